// Giving an answer, and saying so when it was held up or came too late.

/** @import { Option, Prompt, Room } from "/sdk/index.js" */
import { trackMove } from "../connection-status.js";
import { notice } from "../ui.js";

/** @param {Room} room @param {Prompt} prompt @param {Option} option @param {string} [target] */
export async function answer(room, prompt, option, target) {
  const wasHeld = trackMove(option.label);
  try {
    const taken = await room.act(prompt, option, target);
    if (!taken) notice(`“${option.label}” came too late, and was not played.`, "bad");
    else if (wasHeld()) notice(`“${option.label}” went through.`);
  } finally {
    wasHeld();
  }
}
