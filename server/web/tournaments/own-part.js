// What the server tells one visitor about an event. Most changes do not concern them, and a hall
// full of phones must not all ask again at each.

/** @import { Client, OwnActions, TournamentView } from "/sdk/index.js" */
import { withoutLists } from "./live.js";

const KEPT_MS = 60_000;

/** @typedef {OwnActions & { room?: string | null, code?: string | null }} OwnPart */

/** @param {TournamentView} event @param {string | undefined} player */
export const ownEntrant = (event, player) =>
  event.entrants.find(({ members }) => members.some((each) => each.player === player));

/** @param {Client} client @param {AbortSignal} signal */
export function ownPart(client, signal) {
  /** @type {{ concern: string, until: number, part: OwnPart } | undefined} */
  let kept;
  const forget = () => void (kept = undefined);
  client.onPush("event", forget, signal);
  /** @param {TournamentView} event */
  const read = async (event) => {
    const mine = ownEntrant(event, client.player);
    const teams = event.seats > 2 && event.status === "open" && event.version;
    const concern = JSON.stringify([
      { ...withoutLists(event), tag: 0, version: 0, signed_up: 0, estimated_end: 0 },
      teams,
      mine,
      mine && event.matches.filter(({ entrants }) => entrants.includes(mine.id)),
      mine && event.standings.find(({ entrant }) => entrant === mine.id)?.alive,
    ]);
    if (kept?.concern !== concern || kept.until < Date.now()) {
      const about = { event: event.event };
      const actions = await client.request("event.actions", about);
      const { room, code } = mine ? await client.request("event.status", about) : {};
      kept = { concern, until: Date.now() + KEPT_MS, part: { ...actions, room, code } };
    }
    return kept.part;
  };
  return { read, forget };
}
