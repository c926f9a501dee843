// Says when the server cannot be heard, and what becomes of a move that was made meanwhile.

/** @import { Client } from "/sdk/index.js" */
import { Displaced } from "/sdk/index.js";
import { byId, fill } from "./dom.js";
import { button } from "./ui.js";

export let offline = false;
/** @type {Set<{label: string, held: boolean}>} */
const moves = new Set();
const changes = new EventTarget();

/** Its controls are disabled while the server cannot be heard. @param {HTMLFieldSetElement} fieldset @param {AbortSignal} signal */
export function needsServer(fieldset, signal) {
  const follow = () => (fieldset.disabled = offline);
  changes.addEventListener("change", follow, { signal });
  follow();
}

/** Returns a function to call on the reply, which says if the move was held up. @param {string} label */
export function trackMove(label) {
  const move = { label, held: false };
  moves.add(move);
  if (offline) show(true);
  return () => moves.delete(move) && move.held;
}

/** @param {boolean} down */
function show(down) {
  offline = down;
  document.body.classList.toggle("offline", down);
  changes.dispatchEvent(new Event("change"));
  for (const move of moves) move.held ||= down;
  const held = [...moves].map(({ label }) => ` “${label}” will be sent when it is back.`);
  fill(byId("connection"), down && ["The connection is lost. Reconnecting…", held].flat().join(""));
}

/** Whether the server now has other files than those that this page is made of. */
export async function isOutdated() {
  const response = await fetch(import.meta.url, { method: "HEAD", cache: "no-store" }).catch(
    () => undefined,
  );
  return response?.status === 404;
}

/** @param {Client} client @param {AbortSignal} signal */
export function watchConnection(client, signal) {
  const reload = (/** @type {string} */ label) => button(label, () => location.reload());
  show(false);
  signal.addEventListener("abort", () => show(false));
  client.onDelay((late) => client.state === "connected" && show(late), signal);
  client.onState(async (state, error) => {
    if (signal.aborted) return;
    show(state !== "connected");
    if (state === "closed") {
      const why = error instanceof Displaced ? "You are playing somewhere else." : error?.message;
      fill(byId("connection"), why, reload("Play here"));
    } else if (state === "connected" && (await isOutdated())) {
      location.reload();
    }
  }, signal);
}
