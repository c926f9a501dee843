import { LiveRoom } from "../live-room.js";

/** @param {import("../navigation.js").Page} page */
export default async function watch(page) {
  const entry = { room: page.parts[0], code: page.query.get("code") ?? undefined, since: 0 };
  return new LiveRoom(page, await page.client.watch(entry)).element;
}
