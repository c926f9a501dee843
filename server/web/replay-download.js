// A finished match, as the replay and the recap read it.

/** @import { Replay, View } from "/sdk/index.js" */
/** @import { Page } from "./navigation.js" */
import { merged } from "/sdk/index.js";
import { fetchJson } from "./catalog.js";

/** @param {Page} page @returns {Promise<Replay>} */
export function download({ client, parts, query }) {
  const headers = client ? { Authorization: `Bearer ${client.token}` } : undefined;
  return fetchJson(`/api/replays/${encodeURIComponent(parts[0])}?${query}`, { headers });
}

/** The view after each update, with that update's events. @param {Replay} replay */
export function viewsOf({ updates }) {
  let view = /** @type {View} */ ({});
  return updates.map((update) => {
    view = update.type === "snapshot" ? update.view : merged(view, update.patch);
    return { view, events: update.events };
  });
}
