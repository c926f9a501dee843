// An invitation. Its code expires, so the address becomes the room's own.

import { Refused } from "/sdk/index.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { button, empty, waiting } from "../ui.js";

/** @param {import("../navigation.js").Page} page */
export default async function join({ client, parts: [code] }) {
  try {
    go(`/room/${(await client.join({ code })).id}`, { replace: true });
    return waiting();
  } catch (error) {
    if (!(error instanceof Refused && error.code === "room_full")) throw error;
    const watch = async () => go(`/watch/${(await client.watch({ code })).id}?code=${code}`);
    return empty(
      h("h1", null, "No seat is free"),
      error.message,
      button("Watch instead", watch, { class: "primary" }),
    );
  }
}
