import { LiveRoom } from "../live-room.js";

/** @param {import("../navigation.js").Page} page */
export default async (page) =>
  new LiveRoom(page, await page.client.join({ room: page.parts[0], since: 0 })).element;
