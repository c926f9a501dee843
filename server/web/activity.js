// News that follows a player to any screen: the queue, the party, a rematch and an open turn.

/** @import { Catalog, Client, ModeEntry, Room, Ticket } from "/sdk/index.js" */
import { chime } from "./alerts.js";
import { loadCatalog, nameIn } from "./catalog.js";
import { setParty } from "./chat.js";
import { byId, fill, h } from "./dom.js";
import { go } from "./navigation.js";
import { button, linkButton, notice, unlessOffline } from "./ui.js";

const REMATCH_MS = 5 * 60_000;

/** Each line, with the address at which it would say nothing new. @type {Map<string, [HTMLElement, string]>} */
const lines = new Map();

export function showActivity() {
  const shown = [...lines.values()].filter(([, place]) => location.hash !== `#${place}`);
  const [bar, wanted] = [byId("activity"), shown.map(([line]) => line)];
  if (wanted.length !== bar.children.length || wanted.some((line, n) => line !== bar.children[n]))
    fill(bar, wanted);
}

/** With no text, the line goes. @param {string} key @param {string} place @param {import("./dom.js").Child[]} parts */
function say(key, place = "", ...[text, ...actions]) {
  if (!text) lines.delete(key);
  else if (lines.get(key)?.[0].firstChild?.textContent !== text)
    lines.set(key, [h("div", null, h("span", null, text), actions), place]);
  showActivity();
}

/** @param {ModeEntry} mode @param {number} seats */
export const sizeOf = ({ teams }, seats) =>
  teams.length === 2
    ? `${seats / 2} against ${seats / 2}`
    : seats > 1
      ? `${seats} players`
      : "Alone";

/** @param {Catalog} catalog @param {Ticket} ticket */
export function ticketText({ modes, rulesets }, { mode, seats, ruleset }) {
  const entry = modes.find(({ id }) => id === mode) ?? modes[0];
  return `${entry.name} · ${sizeOf(entry, seats)} · ${nameIn(rulesets, ruleset)}`;
}

/** @param {Client} client @param {Room} room */
async function showTurn(client, room) {
  const [{ modes }, { view, id }] = [await loadCatalog(), room];
  const [path, name] = [`/room/${id}`, view.terms.season?.title ?? nameIn(modes, view.mode)];
  const away = view.status === "playing" && view.seats[client.player]?.away;
  const text = away ? `A bot is playing for you in ${name}.` : `${name} is waiting for you.`;
  const needed = !room.over && (away || room.prompt);
  if (needed && !lines.has(id) && location.hash !== `#${path}`) chime();
  say(id, path, needed && text, linkButton("Return", path, "primary small"));
}

/** @param {Client} client @param {AbortSignal} signal */
export function followActivity(client, signal) {
  let queued = false;
  /** @param {Ticket | null} ticket */
  const showQueue = async (ticket) => {
    queued = !!ticket;
    const text = ticket && `Looking for a match: ${ticketText(await loadCatalog(), ticket)}`;
    say("queue", "/party", queued && text, linkButton("View", "/party", "small"));
  };
  const catchUp = async () => {
    const [{ ticket, room }, { party }] = await Promise.all([
      client.request("queue.get"),
      client.request("party.get"),
    ]);
    if (queued && room) go(`/room/${room}`); // The push was lost with a connection.
    setParty(party?.id);
    await showQueue(ticket);
  };
  client.onState((state) => state === "connected" && catchUp().catch(unlessOffline), signal);
  catchUp().catch(unlessOffline);

  client.onPush("event", ({ text }) => notice(text), signal);
  client.onPush(
    "seated",
    ({ room }) => {
      showQueue(null);
      // Later than wherever signing in was about to lead.
      setTimeout(() => signal.aborted || location.hash === `#/room/${room}` || go(`/room/${room}`));
    },
    signal,
  );
  client.onPush(
    "queue",
    ({ ticket, text }) => {
      if (text) notice(text);
      showQueue(ticket);
    },
    signal,
  );
  client.onPush(
    "party",
    ({ party, text }) => {
      notice(text);
      setParty(party?.id);
    },
    signal,
  );
  client.onPush(
    "rematch",
    ({ room, by }) => {
      const dismiss = () => say("rematch");
      const accept = async () => {
        const opened = await client.request("room.rematch", { room }).finally(dismiss);
        go(`/room/${opened.room}`);
      };
      dismiss();
      say(
        "rematch",
        "",
        `${by} wants a rematch.`,
        button("Play", accept, { class: "primary small" }),
        button("Not now", dismiss, { class: "quiet small" }),
      );
      const offered = lines.get("rematch");
      setTimeout(() => lines.get("rematch") === offered && dismiss(), REMATCH_MS);
    },
    signal,
  );
  client.onRoomUpdate((room) => showTurn(client, room), signal);
  signal.addEventListener("abort", () => {
    lines.clear();
    showActivity();
  });
}

export const forgetRematch = () => say("rematch");
