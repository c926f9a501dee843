// What leaving a room is called for this viewer, and what they are asked first.

/** @import { View } from "/sdk/index.js" */

/** @param {View} view */
export const canBePutAway = ({ mode }) => ["gauntlet", "daily"].includes(mode);

/** @param {View} view @param {string} me @returns {[verb: string, question?: string, text?: string]} */
export function wayOut({ status, seats, story, mode, terms, game_master: master }, me) {
  if (master?.player === me) {
    const text =
      "It ends for everybody, and its replay shows every secret. To go on another day, pause instead.";
    return [
      "Close the table",
      "Close the table?",
      status === "waiting" ? "Its link stops working." : text,
    ];
  }
  if (!seats[me] || seats[me].conceded || status === "waiting" || mode === "lesson")
    return ["Leave"];
  if (story)
    return [
      "Leave",
      "Leave the run?",
      "Your character will be the next to die. To come back later, pause.",
    ];
  if (mode === "gauntlet" || terms.daily?.scored)
    return [
      "Give up",
      "Give up for good?",
      `${terms.daily ? "It pays nothing" : "It pays only for the fights that you have won"}, and you cannot come back to it. To go on later, put it away.`,
    ];
  if (master)
    return [
      "Leave",
      "Leave the table for good?",
      "To come back later, just close this page. Your seat is kept.",
    ];
  const others = terms.seats > 2 ? " The others fight on." : "";
  return [
    "Concede",
    "Concede the match?",
    `It counts as a loss for you, and pays nothing.${others}`,
  ];
}
