// The Gauntlet between two fights: the path, the party, and the choice of a boon or a door.

/** @import { GauntletView, Prompt, Room, View } from "/sdk/index.js" */
import { h } from "../dom.js";
import { button, panel } from "../ui.js";
import { answer } from "./answer.js";

/** @param {Room} room @param {Prompt} prompt */
export function gauntletChoices(room, prompt) {
  const { path = [], taken = [] } = room.view.gauntlet ?? {};
  const each = prompt.options.map((option) => {
    const door = option.kind === "door" && path[taken.length][Number(option.key.split(":")[1])];
    const face = door
      ? [
          h("span", { class: "eyebrow" }, door.kind),
          h("b", null, door.title),
          h("span", null, door.text),
          h("small", null, door.kind_text),
        ]
      : [h("b", null, option.label), h("span", null, option.text)];
    return button(face, () => answer(room, prompt, option), {
      "data-key": option.key,
      "data-kind": option.kind,
    });
  });
  return h("div", { class: "doors" }, each);
}

/** @param {GauntletView} run */
function pathOf({ path, taken }) {
  const last = taken.at(-1);
  const steps = path.map((doors, step) => {
    const away = step - taken.length + 1;
    const shown = doors.map(({ title, text, kind, kind_text: more }, lane) => {
      const ahead = away > 0 && (last === undefined || !doors[1] || Math.abs(lane - last) <= away);
      const state = taken[step] === lane ? "won" : !ahead ? "closed" : away === 1 && "next";
      return h(
        "li",
        { class: state, title: `${text} ${more}` },
        h("b", null, state === "won" && "✓ ", title),
        h("small", null, kind),
        state === "closed" && h("span", { class: "unseen" }, " Out of reach."),
      );
    });
    return h("li", null, h("ul", null, shown));
  });
  return h("ol", { class: "path" }, steps);
}

/** @param {Record<string, string>} texts */
const explained = (texts) =>
  Object.entries(texts).map(([name, text]) => h("small", null, h("b", null, `${name}. `), text));

/** @param {View} view */
export function gauntletRun({ gauntlet: run, seats }) {
  if (!run) return null;
  const party = Object.entries(run.party).map(([player, { health, boons, vote }]) =>
    h(
      "div",
      { class: "stack runner" },
      h("div", { class: "row apart" }, h("b", null, seats[player].name), `${health}% health`),
      h("progress", { max: 100, value: health, "aria-label": `Health of ${seats[player].name}` }),
      vote !== undefined && h("span", null, `Votes for ${run.path[run.taken.length][vote].title}.`),
      explained(boons),
    ),
  );
  return [
    h(
      "div",
      { class: "columns" },
      panel("The party", party),
      panel(`Tier ${run.tier}`, explained(run.twists)),
    ),
    panel(
      "The path",
      h("small", null, "A door leads straight on, or one to either side."),
      pathOf(run),
    ),
  ];
}
