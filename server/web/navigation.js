// Going from screen to screen. router.js draws them.

/** @import { Catalog, Client } from "/sdk/index.js" */

/**
 * @typedef {object} Page
 * @property {Client} client
 * @property {Catalog} catalog
 * @property {string[]} parts The path after the screen's name.
 * @property {URLSearchParams} query
 * @property {AbortSignal} signal Aborts when the player leaves the screen.
 */

export const NAVIGATION = [
  ["", "Play"],
  ["party", "Party"],
  ["career", "Career"],
  ["leaderboards", "Ranks"],
  ["events", "Events"],
  ["table", "Table"],
];

let draw = async () => {};

/** @param {() => Promise<void>} drawScreen */
export function onRedraw(drawScreen) {
  draw = drawScreen;
}

/** Draws the present screen afresh. */
export const redraw = () => draw();

/** @param {string} path */
export function go(path, { replace = false } = {}) {
  if (location.hash === `#${path}`) redraw();
  else if (replace) location.replace(`#${path}`);
  else location.hash = path;
}

/** @param {string} [text] */
export function setTitle(text) {
  document.title = text ? `${text} · Trialmaster` : "Trialmaster";
}
