// Following an event. It reads the public documents, so it needs no name.

/** @import { EntrantView, PairingView, TournamentList, TournamentView } from "/sdk/index.js" */
/** @import { Child } from "../dom.js" */
import { Disconnected, Refused } from "/sdk/index.js";
import { fill, h } from "../dom.js";
import { serverNow, setServerTime, time } from "./times.js";

const PATIENCE_SECONDS = 8;
const LISTS = /** @type {const} */ (["entrants", "matches", "standings"]);
const SCROLLERS = ".scroller, .scrolling";

/** The server lengthens it when very many follow. */
let pollSeconds = 2;

/** @param {string} path */
async function read(path) {
  const signal = AbortSignal.timeout(PATIENCE_SECONDS * 1000);
  let response, body;
  try {
    response = await fetch(`/api/events${path}`, { signal });
    body = await response.json();
  } catch {
    throw new Disconnected("The server does not answer.");
  }
  if (!response.ok) throw new Refused(body.code, body.message);
  setServerTime(Date.parse(response.headers.get("Date") ?? ""));
  pollSeconds = Number(response.headers.get("Poll-After")) || pollSeconds;
  return body;
}

/** @returns {Promise<TournamentList>} */
export const readList = () => read("");

/** @typedef {TournamentView & { tag: string }} Edition */

/** With the edition that it has, it asks only for what has changed since.
 * @param {string} id @param {Edition} [known] @returns {Promise<Edition>} */
async function readEvent(id, known) {
  const path = `/${encodeURIComponent(id)}`;
  const { changes, ...event } = await read(known ? `${path}?since=${known.tag}` : path);
  if (!known) return event;
  for (const name of changes ? LISTS : []) {
    const { length, rows } = changes[name];
    event[name] = Array.from({ length }, (_, n) => rows[n] ?? known[name][n]);
  }
  return event.version < known.version ? known : event; // Another node may be a moment behind.
}

/**
 * An element that is drawn again whenever the event changes.
 * @param {string} id @param {AbortSignal} signal
 * @param {(event: TournamentView, refresh: () => Promise<void>) => Child | Promise<Child>} draw
 */
export async function follow(id, signal, draw) {
  const content = h("div", { class: "event" });
  const warning = h("p", { class: "stale", role: "status" });
  const element = h("div", { class: "following" }, warning, content);
  let [shown, asked, heard, pressing] = ["", 0, 0, false];
  /** @type {Edition | undefined} */
  let latest;
  const refresh = () => show(undefined);
  const show = async (/** @type {Edition | undefined} */ known) => {
    const turn = ++asked;
    const event = (latest = await readEvent(id, known));
    heard = serverNow();
    fill(warning);
    const late = (event.starts_at ?? Infinity) < heard;
    const end = time(event.estimated_end ?? 0);
    const state = JSON.stringify({ ...withoutLists(event), late, estimated_end: end });
    if (state === shown) return;
    const drawn = await draw(event, refresh);
    // A button that is replaced in mid-click loses the click.
    if (turn !== asked || pressing) return;
    shown = state;
    replace(content, drawn);
  };
  const lost = () =>
    fill(warning, `The server does not answer. This is how things stood at ${time(heard)}.`);
  const again = async () => {
    if (signal.aborted) return;
    if (!document.hidden) await show(latest).catch(lost);
    setTimeout(again, pollSeconds * 1000);
  };
  content.addEventListener("pointerdown", () => (pressing = true));
  for (const type of ["pointerup", "pointercancel", "contextmenu"])
    addEventListener(type, () => (pressing = false), { signal });
  await refresh();
  setTimeout(again, pollSeconds * 1000);
  return element;
}

/** @param {TournamentView} event */
export const withoutLists = (event) => ({ ...event, entrants: 0, matches: 0, standings: 0 });

/** A log grows at its top, so a reader's place is kept from its bottom. @param {Element} parent @param {Child} children */
function replace(parent, children) {
  const scrollers = () => [...parent.querySelectorAll(SCROLLERS)];
  const places = new Map(
    scrollers().map((each) => [
      each.ariaLabel,
      [each.scrollLeft, each.scrollTop && each.scrollHeight - each.scrollTop],
    ]),
  );
  fill(parent, children);
  for (const each of scrollers()) {
    const [left = 0, fromBottom = 0] = places.get(each.ariaLabel) ?? [];
    each.scrollTo(left, fromBottom && each.scrollHeight - fromBottom);
  }
}

/** @type {WeakMap<TournamentView, Map<string, EntrantView>>} */
const entrants = new WeakMap();

/** @param {TournamentView} event @param {string} id */
export function entrantOf(event, id) {
  if (!entrants.has(event)) entrants.set(event, new Map(event.entrants.map((e) => [e.id, e])));
  return /** @type {EntrantView} */ (entrants.get(event)?.get(id));
}

/** @param {TournamentView} event @param {PairingView} match */
export const versus = (event, match) =>
  match.entrants.map((id) => entrantOf(event, id).name).join(" v ");
