// A story's options, as buttons.

/** @import { Option, Prompt, Room } from "/sdk/index.js" */
import { h } from "../dom.js";
import { answer } from "../room/answer.js";
import { button } from "../ui.js";

/** These do not answer the question, which stays open. */
const ASIDES = new Set(["use", "hand_over", "reveal", "mark", "boost"]);

/** @param {Room} room @param {Prompt} prompt @param {Option} option */
function choice(room, prompt, option) {
  const { seats, fighters = {} } = room.view;
  const { label, text, targets, kind, key, chances = {}, taken } = option;
  if (!targets) {
    const note = [text, taken && "✓ You have gone this way before."].filter(Boolean).join(" ");
    return button([label, note && h("small", null, note)], () => answer(room, prompt, option), {
      "data-kind": kind,
      "data-key": `${prompt.text} ${key} ${label}`,
    });
  }
  const each = targets.map((target) => {
    const name = (seats[target] ?? fighters[target])?.name ?? target;
    const said = `${label}${kind === "hand_over" ? " to" : ""} ${name}`;
    const chance = target in chances && h("small", null, `${chances[target]}% to pass.`);
    return button([said, chance], () => answer(room, prompt, option, target), {
      "data-kind": kind,
      "data-key": said,
    });
  });
  return [text && h("small", null, text), each];
}

/** Those that answer the question, and those that leave it open. @param {Room} room @param {Prompt} prompt */
export function choices(room, prompt) {
  const [answers, asides] = [false, true].map((aside) =>
    prompt.options
      .filter(({ kind }) => ASIDES.has(kind) === aside)
      .map((option) => choice(room, prompt, option)),
  );
  return [
    h("div", { class: "choices stack" }, answers),
    asides.length > 0 &&
      h(
        "details",
        null,
        h("summary", null, "First, with what you carry…"),
        h("div", { class: "row asides" }, asides),
      ),
  ];
}
