// `#/watch/ID`: a spectator's view. An event's match needs no name.

import { connect, Refused } from "/sdk/index.js";
import { watchConnection } from "../connection-status.js";
import { LiveRoom } from "../live-room.js";
import welcome from "./welcome.js";

/** @param {import("../navigation.js").Page} page */
export default async function watch(page) {
  const entry = { room: page.parts[0], code: page.query.get("code") ?? undefined, since: 0 };
  const client = page.client ?? (await nameless(page.signal));
  try {
    return new LiveRoom({ ...page, client }, await client.watch(entry)).element;
  } catch (error) {
    if (error instanceof Refused && error.code === "unauthenticated") return welcome(page);
    throw error;
  }
}

/** @param {AbortSignal} signal */
async function nameless(signal) {
  const client = await connect(location.origin, {
    greeting: { type: "world" },
    patience: Infinity,
  });
  if (signal.aborted) client.close();
  else watchConnection(client, signal);
  signal.addEventListener("abort", () => client.close());
  return client;
}
