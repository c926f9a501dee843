// Everybody who has played in this browser, by world. A guest has nothing but a token, so one is
// forgotten only when its player asks.

/** @import { Client } from "/sdk/index.js" */
import { recall, remember } from "./storage.js";

/**
 * @typedef {object} Saved
 * @property {string} token
 * @property {string} [world] A token from 0.1.0 has only itself until a world knows it.
 * @property {string} [player]
 * @property {string} [name]
 * @property {boolean} [guest]
 * @property {boolean} current Whether the page comes back as this player.
 */

const FORMAT = 1;

/** @param {Saved[]} players */
const store = (players) => remember("players", JSON.stringify({ format: FORMAT, players }));

/** The latest to play comes first. @returns {Saved[]} */
export function savedPlayers() {
  /** @type {Saved[]} */
  const players = JSON.parse(recall("players") ?? "{}").players ?? [];
  const token = recall("token");
  if (!token) return players;
  if (!players.some((each) => each.token === token)) players.unshift({ token, current: true });
  if (store(players)) remember("token", null);
  return players;
}

/** Those who may belong to this world. @param {string} world */
export const playersOf = (world) =>
  savedPlayers().filter((each) => (each.world ?? world) === world);

/** @param {Client} client */
export function savePlayer({ token, world, player, name, guest }) {
  const others = savedPlayers()
    .filter((each) => each.token !== token && (each.player !== player || each.world !== world))
    .map((each) => (each.world === world ? { ...each, current: false } : each));
  store([{ token, world, player, name, guest, current: true }, ...others]);
}

/** @param {string} token */
export function forgetPlayer(token) {
  store(savedPlayers().filter((each) => each.token !== token));
}
