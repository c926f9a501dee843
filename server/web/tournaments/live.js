// Following an event. It reads the public documents, so it needs no name.

/** @import { EntrantView, PairingView, TournamentList, TournamentView } from "/sdk/index.js" */
/** @import { Child } from "../dom.js" */
import { fetchJson } from "../catalog.js";
import { fill, h } from "../dom.js";

const POLL_SECONDS = 2;

/** @param {string} path */
const read = (path) => fetchJson(`/api/events${path}`);

/** @returns {Promise<TournamentList>} */
export const readList = () => read("");

/**
 * An element that is drawn again whenever the event changes.
 * @param {string} id @param {AbortSignal} signal
 * @param {(event: TournamentView, refresh: () => Promise<void>) => Child | Promise<Child>} draw
 */
export async function follow(id, signal, draw) {
  const element = h("div", { class: "event" });
  let [shown, asked] = ["", 0];
  const refresh = async () => {
    const turn = ++asked;
    /** @type {TournamentView} */
    const event = await read(`/${encodeURIComponent(id)}`);
    const state = JSON.stringify({ ...event, estimated_end: clock(event.estimated_end ?? 0) });
    if (state === shown) return;
    const content = await draw(event, refresh);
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
    if (!document.hidden) await refresh().catch(() => {});
    setTimeout(again, POLL_SECONDS * 1000);
  };
  await refresh();
  setTimeout(again, POLL_SECONDS * 1000);
  return element;
}

/** @param {number} at Milliseconds since 1970. */
export const clock = (at) => new Date(at).toLocaleTimeString([], { timeStyle: "short" });

/** @param {TournamentView} event @param {string} id */
export const entrantOf = (event, id) =>
  /** @type {EntrantView} */ (event.entrants.find((entrant) => entrant.id === id));

/** @param {TournamentView} event @param {PairingView} match */
export const versus = (event, match) =>
  match.entrants.map((id) => entrantOf(event, id).name).join(" v ");
