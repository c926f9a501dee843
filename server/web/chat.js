// Chat in a room or a party, and muting.

/** @import { Channel, ChatPush, Room } from "/sdk/index.js" */
/** @import { Page } from "./navigation.js" */
import { h, styles } from "./dom.js";
import { button, complain, dialog, linkButton, notice, select } from "./ui.js";

await styles("chat");

const KEPT_LINES = 200;

/** @param {Page} page @param {Room} room */
export function roomChat(page, room) {
  const { seats } = room.view;
  const team = seats[page.client.player]?.team;
  const mates = Object.values(seats).filter((seat) => seat.team === team && !seat.bot);
  const withTeam = team && (mates.length > 1 || room.view.status === "waiting");
  return chat(page, withTeam ? ["room", "team"] : ["room"], room.id);
}

/** @param {Page} page */
export const partyChat = (page) => chat(page, ["party"], null);

/** @param {Page} page @param {string[]} channels @param {string | null} room */
function chat(page, channels, room) {
  const { client, signal } = page;
  const log = h("div", { class: "said", role: "log", "aria-label": "Chat", tabindex: 0 });
  client.onPush(
    "chat",
    (push) => {
      if (push.room !== room && push.channel !== "party") return;
      const following = log.scrollHeight - log.scrollTop - log.clientHeight < 40;
      log.append(line(page, push, channels[0]));
      if (log.childElementCount > KEPT_LINES) log.firstElementChild?.remove();
      if (following) log.scrollTop = log.scrollHeight;
    },
    signal,
  );
  const to = select(
    "channel",
    channels.map((channel) => [channel, channel === "team" ? "Team" : "All"]),
  );
  to.ariaLabel = "Who hears it";
  const input = h("input", {
    "aria-label": "Message",
    placeholder: "Say something",
    maxlength: 500,
    autocomplete: "off",
  });
  /** @param {SubmitEvent} event */
  const send = async (event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    input.value = "";
    try {
      await client.request("chat.send", { text, room, channel: /** @type {Channel} */ (to.value) });
    } catch (error) {
      input.value ||= text;
      complain(error);
    }
  };
  // Typing here must not work the board's keys.
  const onkeydown = (/** @type {Event} */ event) => event.stopPropagation();
  return h(
    "section",
    { class: "chat", "aria-label": room ? "Room chat" : "Party chat" },
    log,
    h("form", { onsubmit: send, onkeydown }, channels[1] && to, input, h("button", null, "Send")),
  );
}

/** @param {Page} page @param {ChatPush} push @param {string} usual */
function line(page, push, usual) {
  const tag = push.spectator ? "watching" : push.channel !== usual && push.channel;
  const speaker =
    push.player === page.client.player
      ? h("b", null, push.name)
      : button(push.name, () => showSpeaker(page, push), { class: "speaker" });
  return h(
    "p",
    null,
    tag && h("small", null, `[${tag}] `),
    speaker,
    " ",
    h("bdi", null, push.text),
  );
}

/** @param {Page} page @param {ChatPush} speaker */
function showSpeaker({ client }, { player, name, guest }) {
  const mute = async () => {
    await client.request("chat.mute", { player });
    box.close();
    notice(`You no longer hear ${name}. Undo it on your account's page.`);
  };
  const box = dialog(
    guest ? `${name} (guest)` : name,
    h("div", { class: "row" }, button("Mute", mute), linkButton("Profile", `/profile/${player}`)),
  );
}
