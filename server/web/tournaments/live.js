// Following an event. It reads the public documents, so it needs no name.

/** @import { Json } from "/sdk/index.js" */
/** @import { Child } from "../dom.js" */
import { Refused } from "/sdk/index.js";
import { fill, h } from "../dom.js";

const LOOK_SECONDS = 2;

/** @param {string} path @returns {Promise<Json>} */
export async function read(path) {
  const response = await fetch(`/api/events${path}`);
  const body = await response.json();
  if (!response.ok) throw new Refused(body.code, body.message);
  return body;
}

/**
 * An element that is drawn again whenever the event changes.
 * @param {string} id @param {AbortSignal} signal
 * @param {(event: Json, look: () => Promise<void>) => Child | Promise<Child>} draw
 */
export async function follow(id, signal, draw) {
  const element = h("div", { class: "event" });
  let [shown, asked] = ["", 0];
  const look = async () => {
    const turn = ++asked;
    const event = await read(`/${encodeURIComponent(id)}`);
    const due = event.check_in_opens < Date.now();
    const state = JSON.stringify([due, { ...event, estimated_end: clock(event.estimated_end) }]);
    if (state === shown) return;
    const content = await draw(event, look);
    if (turn !== asked) return;
    shown = state;
    const scrollers = () => [...element.querySelectorAll(".scroller")];
    const scrolled = scrollers().map((each) => each.scrollLeft);
    fill(element, content);
    scrollers().forEach((each, n) => (each.scrollLeft = scrolled[n] ?? 0));
  };
  const again = async () => {
    if (signal.aborted) return;
    // While the server is away, the last that was known stays in view.
    if (!document.hidden) await look().catch(() => {});
    setTimeout(again, LOOK_SECONDS * 1000);
  };
  await look();
  setTimeout(again, LOOK_SECONDS * 1000);
  return element;
}

/** @param {number} at Milliseconds since 1970. */
export const clock = (at) => new Date(at).toLocaleTimeString([], { timeStyle: "short" });

/** @param {Json} event @param {string} id @returns {Json} */
export const entrantOf = (event, id) =>
  event.entrants.find((/** @type {Json} */ entrant) => entrant.id === id);

/** @param {Json} event @param {Json} match */
export const versus = (event, match) =>
  match.entrants.map((/** @type {string} */ id) => entrantOf(event, id).name).join(" v ");
