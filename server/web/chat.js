// The one chat of a room and a party. It stands in the page where there is room for it, and
// otherwise opens from a button that counts the unread lines.

/** @import { Channel, ChatPush, Client, Room } from "/sdk/index.js" */
import { fill, h } from "./dom.js";
import { report } from "./moderation.js";
import { recall, remember } from "./storage.js";
import { button, complain, dialog, linkButton, notice, unlessOffline } from "./ui.js";

const KEPT_LINES = 200;
const KEPT_READ_MARKS = 10;
const LABELS = { room: "All", team: "Team", party: "Party" };
const wide = matchMedia("(min-width: 861px)");

/** @type {Client | undefined} */
let client;
/** @type {string | undefined} */
let party;
/** @type {{id: string, channels: Channel[]} | undefined} */
let room;
/** Where the screen would have it. @type {Element | undefined} */
let place;
/** @type {ChatPush[]} */
let lines = [];
let inView = false;

const log = h("div", { class: "said", role: "log", "aria-label": "Chat", tabindex: 0 });
const to = h("select", { "aria-label": "Who hears it" });
const input = h("input", {
  "aria-label": "Message",
  placeholder: "Say something",
  maxlength: 500,
  autocomplete: "off",
  enterkeyhint: "send",
});
// Typing here must not work the board's keys.
const onkeydown = (/** @type {KeyboardEvent} */ event) => {
  event.stopPropagation();
  if (event.key === "Escape" && !drawer.hidden) toggle();
};
const form = h("form", { onsubmit: send, onkeydown }, to, input, h("button", null, "Send"));
const chat = h("section", { class: "chat" }, log, form);
const unread = h("span", { class: "unread" });
const opener = button(["Chat", unread], toggle, { id: "chat-button", hidden: true });
const closer = button("Close chat", toggle, { class: "quiet small" });
const drawer = h("aside", { id: "chat-drawer", "aria-label": "Chat", hidden: true }, closer);
document.body.append(opener, drawer);

wide.addEventListener("change", arrange);
document.addEventListener("visibilitychange", count);
new IntersectionObserver((entries) => {
  inView = !!entries.at(-1)?.isIntersecting;
  count();
}).observe(form);

/** @param {Client} player @param {AbortSignal} signal */
export function startChat(player, signal) {
  client = player;
  client.onPush("chat", hear, signal);
  client.onState((state) => state === "connected" && reload(), signal);
  signal.addEventListener("abort", () => {
    client = party = room = undefined;
    reload();
  });
}

/** @param {string | undefined} id */
export function setParty(id) {
  if (id === party) return;
  party = id;
  reload();
}

/** Joins a room's chat until the signal aborts. @param {Room} of @param {Channel[]} channels @param {AbortSignal} signal */
export function chatIn({ id }, channels, signal) {
  const mine = (room = { id, channels });
  reload();
  signal.addEventListener("abort", () => {
    if (room === mine) room = undefined;
    reload();
  });
}

/** @param {Element} parent @param {AbortSignal} signal */
export function placeChat(parent, signal) {
  if (signal.aborted) return;
  place = parent;
  arrange();
  signal.addEventListener("abort", () => {
    if (place === parent) place = undefined;
    arrange();
  });
}

const channels = () => [...(room?.channels ?? []), ...(party ? ["party"] : [])];
/** @param {ChatPush} line */
const placeOf = (line) => (line.channel === "party" ? party : line.room === room?.id && room.id);

function arrange() {
  const parent = (wide.matches && place) || drawer;
  if (chat.parentNode !== parent) parent.append(chat);
  chat.hidden = !channels().length;
  drawer.hidden ||= chat.hidden || parent !== drawer;
  log.scrollTop = log.scrollHeight;
  count();
}

function toggle() {
  if (chat.parentNode !== drawer) return chat.scrollIntoView({ block: "nearest" });
  drawer.hidden = !drawer.hidden;
  arrange();
  (drawer.hidden ? opener : log).focus({ preventScroll: true });
}

/** Marks what is in view as read, and shows how much is not. */
function count() {
  /** @type {Record<string, number>} */
  const read = JSON.parse(recall("chat-read") ?? "{}");
  const fresh = lines.filter(
    (line) => line.player !== client?.player && line.at > (read[placeOf(line) || ""] ?? 0),
  );
  if (inView && !document.hidden && fresh.length) {
    for (const line of fresh.splice(0)) read[placeOf(line) || ""] = line.at;
    const latest = Object.entries(read).sort(([, a], [, b]) => b - a);
    remember("chat-read", JSON.stringify(Object.fromEntries(latest.slice(0, KEPT_READ_MARKS))));
  }
  fill(unread, fresh.length > 0 && [fresh.length, h("span", { class: "unseen" }, " unread")]);
  opener.hidden = chat.hidden || !drawer.hidden || (chat.parentNode !== drawer && !fresh.length);
}

async function reload() {
  const [asker, wanted] = [client, [party, room]];
  const labels = /** @type {Channel[]} */ (channels());
  if (String([...to.options].map(({ value }) => value)) !== String(labels))
    fill(
      to,
      labels.map((value) => h("option", { value }, LABELS[value])),
    );
  to.hidden = labels.length < 2;
  draw(lines.filter(placeOf));
  const asked = [party && {}, room && { room: room.id }].flatMap((fields) =>
    asker && fields ? asker.request("chat.history", fields).catch(unlessOffline) : [],
  );
  const kept = (await Promise.all(asked)).flatMap((reply) =>
    reply && reply !== true ? reply.messages : [],
  );
  if (asker !== client || wanted[0] !== party || wanted[1] !== room) return;
  const since = Math.max(0, ...kept.map(({ at }) => at));
  draw([...kept, ...lines.filter(({ at }) => at > since)].sort((a, b) => a.at - b.at));
}

/** @param {ChatPush[]} all */
function draw(all) {
  lines = all;
  fill(log, lines.map(paragraph));
  arrange();
}

/** @param {ChatPush} line */
function hear(line) {
  const same = (/** @type {ChatPush} */ { at, player, text }) =>
    at === line.at && player === line.player && text === line.text;
  if (!placeOf(line) || lines.some(same)) return;
  const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
  lines = [...lines, line].slice(-KEPT_LINES);
  log.append(paragraph(line));
  if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
  if (following) log.scrollTop = log.scrollHeight;
  count();
}

/** @param {SubmitEvent} event */
async function send(event) {
  event.preventDefault();
  const [text, channel] = [input.value, /** @type {Channel} */ (to.value)];
  if (!text.trim()) return;
  input.value = "";
  try {
    await client?.request("chat.send", { text, channel, room: room?.id });
  } catch (error) {
    input.value ||= text;
    complain(error);
  }
}

/** @param {ChatPush} line */
function paragraph(line) {
  const tag = line.spectator ? "watching" : line.channel !== channels()[0] && line.channel;
  const speaker =
    line.player === client?.player
      ? h("b", null, line.name)
      : button(line.name, () => showSpeaker(line), { class: "speaker" });
  return h(
    "p",
    null,
    tag && h("small", null, `[${tag}] `),
    speaker,
    " ",
    h("bdi", null, line.text),
  );
}

/** @param {ChatPush} speaker */
function showSpeaker({ player, name, guest }) {
  const mute = async () => {
    await client?.request("chat.mute", { player });
    box.close();
    draw(lines.filter((line) => line.player !== player));
    notice(`You no longer hear ${name}. Undo it on your account's page.`);
  };
  const tell = () => {
    box.close();
    if (client) report(client, { player, name }, room?.id);
  };
  const box = dialog(
    guest ? `${name} (guest)` : name,
    h(
      "div",
      { class: "row" },
      button("Mute", mute),
      button("Report", tell),
      linkButton("Profile", `/profile/${player}`),
    ),
  );
}
