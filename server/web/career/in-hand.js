// The character in hand: the one last opened or fielded in this browser, or else the newest.

/** @import { Client, Outline } from "/sdk/index.js" */
import { recall, remember } from "../storage.js";

/** @param {string} uid */
export const takeInHand = (uid) => remember("character", uid);

/** @param {Outline[]} characters */
export const inHand = (characters) =>
  characters.find(({ uid }) => uid === recall("character")) ?? characters.at(-1);

/** Its rules, in which a match can field it. @param {Client} client */
export const ownRuleset = async (client) =>
  inHand((await client.request("character.list")).characters)?.ruleset;
