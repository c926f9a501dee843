// An update as the page shows it, with its seconds turned into deadlines.

/** @import { Update } from "/sdk/index.js" */
import { clock } from "../alerts.js";
import { h } from "../dom.js";

/** @typedef {Update & {deadline: number, deadlines: [player: string, deadline: number][]}} Step */

/** One for whom a bot stands in is shown no prompt. @param {Update} update @param {string} me @param {number} at @returns {Step} */
export const timed = (update, me, at) => ({
  ...update,
  prompt: update.view.seats[me]?.away ? null : update.prompt,
  deadline: at + 1000 * (update.prompt?.seconds_left ?? 0),
  deadlines: Object.entries(update.clocks).map(([player, left]) => [player, at + 1000 * left]),
});

/** The others whom the room waits for, each with their clock. @param {Step} step @param {string} me */
export function waitingFor({ view, deadlines }, me) {
  const others = deadlines
    .filter(([player]) => player !== me)
    .map(([player, deadline]) =>
      h("span", null, h("b", null, view.seats[player].name), " ", clock(deadline)),
    );
  return others.length > 0 && h("p", { class: "row awaited" }, "Waiting for ", others);
}
