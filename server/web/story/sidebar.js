// Beside the story: the doom clock, the party, and what they know and carry.

/** @import { UnlockView, View } from "/sdk/index.js" */
import { faceOf } from "../art/portrait.js";
import { counted, h, s, titled } from "../dom.js";
import { badge, panel } from "../ui.js";

/** @param {{now: number, max: number}} doom */
export function doomClock({ now, max }) {
  const wedges = Array.from({ length: max }, (_, index) =>
    s("circle", {
      class: index < now && "struck-hour",
      r: 15,
      pathLength: max,
      "stroke-dasharray": `0.88 ${max}`,
      "stroke-dashoffset": -index,
    }),
  );
  const hand = s("path", { d: "M0 0h13", transform: `rotate(${(360 * now) / max})` });
  return h(
    "div",
    { class: "doom" },
    s("svg", { viewBox: "-20 -20 40 40", "aria-hidden": true }, wedges, hand),
    h("p", null, h("span", { class: "eyebrow" }, "Doom"), h("b", null, `${now} of ${max}`)),
  );
}

/** @param {string} title @param {Record<string, UnlockView>} unlocks @param {string} [none] */
function finds(title, unlocks, none) {
  const rows = Object.values(unlocks).map(({ name, kind, text }) =>
    h(
      "li",
      null,
      h("div", null, h("b", null, name), " ", badge(titled(kind)), h("br"), h("small", null, text)),
    ),
  );
  if (rows.length) return panel(title, h("ul", { class: "list" }, rows));
  return none && panel(title, h("small", null, none));
}

/** @param {View} view @param {string} me */
export function sidebar({ story, seats, fighters = {}, secrets = {} }, me) {
  if (!story) return null;
  const members = Object.entries(story.party).map(([player, { ghost, card, holds }]) => {
    const fighter = Object.values(fighters).find((each) => each.player === player);
    const [[pool, health] = []] = Object.entries(fighter?.pools ?? {});
    const held = Object.values(holds).map(({ name }) => name);
    return h(
      "li",
      { class: ghost && "ghost" },
      fighter
        ? faceOf(fighter)
        : h("span", { class: "portrait blank", "aria-hidden": true }, ghost ? "†" : "?"),
      h(
        "div",
        null,
        h("b", null, seats[player].name, player === me && " (you)"),
        h(
          "small",
          null,
          ghost ? "A ghost" : card,
          !ghost && pool && health && ` · ${titled(pool)} ${health.now}/${health.max}`,
        ),
        player !== me && held.length > 0 && h("small", null, `Has ${held.join(", ")}`),
      ),
      story.waiting.includes(player) && badge("Deciding"),
    );
  });
  const { compass } = story;
  return [
    panel("The party", h("ul", { class: "list party" }, members)),
    me in story.party && finds("You carry", story.party[me].holds, "Nothing yet."),
    finds("Your secrets", secrets),
    finds("Clues", story.clues, "The party has learnt nothing yet."),
    compass &&
      panel(
        "The Compass",
        h(
          "small",
          null,
          compass.cooldown
            ? `It settles in ${counted(compass.cooldown, "scene")}.`
            : "It is ready.",
        ),
      ),
  ];
}

/** Who fell and how. Who voted for it is known only at the end. @param {View} view */
export function fallen({ story, seats, status }) {
  if (!story) return null;
  const graves = story.boneyard.map(({ player, card, episode, by, text, votes = {} }) => {
    const against = Object.keys(votes).filter((voter) => votes[voter] === player);
    return h(
      "li",
      null,
      h(
        "div",
        null,
        h("b", null, `† ${seats[player].name}`),
        h("small", null, ` as ${card}, in ${episode} (${by})`),
        status === "ended" && h("p", null, text),
        against.length > 0 &&
          h("small", null, `Named by ${against.map((voter) => seats[voter].name).join(", ")}.`),
      ),
    );
  });
  return (
    graves.length > 0 &&
    panel(
      status === "ended" ? "How they fell" : "The fallen",
      h("ul", { class: "list fallen" }, graves),
    )
  );
}
