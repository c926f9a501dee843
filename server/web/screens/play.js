// `#/play/MODE?seats=N&…` opens a room with bots in the other seats.

import { go } from "../navigation.js";
import { waiting } from "../ui.js";

/** @param {import("../navigation.js").Page} page */
export default async function play({ client, catalog, parts: [mode], query }) {
  const { seats: asked, ruleset, season, pace, bot_level, ...choices } = Object.fromEntries(query);
  const usual = catalog.modes.find(({ id }) => id === mode)?.usual_seats;
  const seats = Number(asked ?? usual ?? 1);
  const room = await client.createRoom(mode, {
    seats,
    bots: seats - 1,
    ruleset,
    season,
    pace: /** @type {"normal" | "quick"} */ (pace),
    bot_level: /** @type {"novice" | "regular" | "champion"} */ (bot_level),
    choices,
  });
  go(`/room/${room.id}`, { replace: true });
  return waiting();
}
