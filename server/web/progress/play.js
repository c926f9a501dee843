// Reading a player's progress, and opening the rooms that it leads to.

/** @import { Opponent } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { inHand, ownRuleset } from "../career/in-hand.js";
import { go } from "../navigation.js";

/** For the character in hand. @param {Page} page */
export async function readProgress({ client }) {
  const character = inHand((await client.request("character.list")).characters);
  return { ...(await client.request("progress.get", { character: character?.uid })), character };
}

/** @param {Page} page @param {Opponent} opponent @param {string} [rules] */
export async function challenge({ client }, { id, mode }, rules) {
  const ruleset = rules ?? (await ownRuleset(client));
  go(`/room/${(await client.createRoom(mode, { opponent: id, ruleset })).id}`);
}

/** A scored try that is under way is returned to. @param {Page} page */
export async function playDaily({ client }) {
  const { room, score } = (await client.request("progress.get")).daily;
  go(`/room/${room && score === undefined ? room : (await client.createRoom("daily")).id}`);
}
