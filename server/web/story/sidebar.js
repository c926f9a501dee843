// Beside the story: the doom clock, the party, and what they know and carry.

/** @import { DeathCause, StoryView, UnlockView, View } from "/sdk/index.js" */
import { faceOf } from "../art/portrait.js";
import { poolName } from "../battle/sheets.js";
import { counted, h, listed, s, titled } from "../dom.js";
import { pictureOf } from "./picture.js";
import { badge, button, panel } from "../ui.js";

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
export function finds(title, unlocks, none) {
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

/** @param {StoryView["compass"] & {}} compass */
function compassText({ cooldown, places = [] }) {
  if (cooldown) return `It settles in ${counted(cooldown, "scene")}.`;
  if (!places.length) return "It knows no place to lead back to yet.";
  return `At a vote, it can lead back to ${listed(places)}.`;
}

/** @param {View} view @param {string} me @param {(player: string) => void} showSheet */
export function sidebar({ story, seats, fighters = {}, secrets = {} }, me, showSheet) {
  if (!story) return null;
  const members = Object.entries(story.party).map(([player, { ghost, card, holds, image }]) => {
    const fighter = Object.values(fighters).find((each) => each.player === player);
    const [[pool, health] = []] = Object.entries(fighter?.pools ?? {});
    const [held, seat] = [Object.values(holds).map(({ name }) => name), seats[player]];
    const name = [seat.name, player === me && " (you)", seat.bot && " (bot)"];
    const opener = { class: "speaker", "data-key": player, "aria-label": `Sheet of ${seat.name}` };
    return h(
      "li",
      { class: ghost && "ghost" },
      fighter
        ? image
          ? pictureOf(image, "portrait")
          : faceOf(fighter)
        : h("span", { class: "portrait blank", "aria-hidden": true }, ghost ? "†" : "?"),
      h(
        "div",
        null,
        fighter && !ghost ? button(name, () => showSheet(player), opener) : h("b", null, name),
        h(
          "small",
          null,
          ghost ? "A ghost" : card,
          !ghost && pool && health && ` · ${poolName(pool)} ${health.now}/${health.max}`,
        ),
        player !== me && held.length > 0 && h("small", null, `Has ${held.join(", ")}`),
      ),
      seat.conceded
        ? badge("Has left", "bad")
        : seat.away
          ? badge("Away", "bad")
          : story.waiting.includes(player) && badge("Deciding"),
    );
  });
  return [
    panel("The party", h("ul", { class: "list party" }, members)),
    me in story.party && finds("You carry", story.party[me].holds, "Nothing yet."),
    finds("Known to you alone", secrets),
    finds("Clues", story.clues, "The party has learnt nothing yet."),
    story.compass && panel("The Compass", h("small", null, compassText(story.compass))),
  ];
}

/** @type {Record<DeathCause, string>} */
const CAUSES = {
  fight: "in a fight",
  ballot: "by ballot",
  sacrifice: "as a volunteer",
  ordeal: "in an ordeal",
  story: "as the story would have it",
  doom: "when the doom clock struck",
  left: "having left the run",
  ending: "at the very end",
};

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
        h("small", null, ` as ${card}, fell in ${episode}, ${CAUSES[by]}.`),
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
