// Who is playing in this tab: the connection and the purse.

/** @import { Client, ConnectOptions } from "/sdk/index.js" */
import { connect, Refused } from "/sdk/index.js";
import { followActivity } from "./activity.js";
import { startChat } from "./chat.js";
import { watchConnection } from "./connection-status.js";
import { byId, fill, h } from "./dom.js";
import { forgetPlayer, playersOf, savedPlayers, savePlayer } from "./saved-players.js";
import { NAVIGATION, redraw } from "./navigation.js";
import { notice, points } from "./ui.js";

/** @type {{client: Client} | undefined} */
export let session;
let playing = new AbortController();

/** Connects, in place of whoever was playing here. @param {ConnectOptions} who */
export async function signIn(who) {
  const client = await connect(location.origin, { ...who, patience: Infinity });
  savePlayer(client);
  world = client.world;
  stopPlaying();
  session = { client };
  const { signal } = playing;
  watchConnection(client, signal);
  startChat(client, signal);
  followActivity(client, signal);
  client.onPush("event", showPurse, signal); // It may have paid a prize, or taken one back.
  client.onState((_, error) => {
    if (!(error instanceof Refused && error.code === "unauthenticated")) return;
    notice("You have been signed out.", "bad");
    disconnect();
  }, signal);
}

function stopPlaying() {
  playing.abort();
  playing = new AbortController();
  session?.client.close();
  session = undefined;
}

/** Stops playing as the player, whom this browser still remembers. */
function disconnect() {
  stopPlaying();
  worldIsCurrent = false;
  redraw();
}

/** Sends a request that needs no name, on a connection of its own if need be. @type {Client["request"]} */
export async function ask(type, ...fields) {
  if (session) return session.client.request(type, ...fields);
  const asker = await connect(location.origin, { greeting: { type: "world" } });
  return asker.request(type, ...fields).finally(() => asker.close());
}

/** Forgets the player in this browser. @param {Client} client */
export function signOut({ token }) {
  forgetPlayer(token);
  disconnect();
}

/** The world that was served here when the page last looked. */
export let world = document.querySelector("meta[name=world]")?.getAttribute("content") ?? "";
let worldIsCurrent = true;
/** @type {Promise<void> | undefined} */
let resuming;

/** Comes back as the player whom this browser remembers for this world, if any. */
export const resume = () => (resuming ??= comeBack().finally(() => (resuming = undefined)));

async function comeBack() {
  if (session || !savedPlayers().length) return;
  if (!worldIsCurrent) ({ world } = await ask("world"));
  worldIsCurrent = false;
  for (const { token } of playersOf(world).filter(({ current }) => current)) {
    try {
      return await signIn({ token });
    } catch (error) {
      if (!(error instanceof Refused && error.code === "unauthenticated")) throw error;
    }
  }
}

/** Draws the masthead again. Call it after anything that pays or spends. */
export async function showPurse() {
  const client = session?.client;
  const screen = location.hash.split(/[/?]/)[1] ?? "";
  const here = ["vendor", "boneyard", "statement", "discoveries"].includes(screen)
    ? "career"
    : screen.replace("prepare", "table");
  const screens = NAVIGATION.filter(([name]) => client || ["", "events"].includes(name));
  if (client?.role === "author" || client?.role === "admin") screens.push(["author", "Author"]);
  if (client?.role === "admin") screens.push(["admin", "Admin"]);
  const links = screens.map(([name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": name === here ? "page" : null }, label),
  );
  fill(byId("navigation"), links);
  if (!client) return fill(byId("purse"));
  const who = h("a", { class: "who", href: "#/account" }, client.name);
  if (!byId("purse").firstChild) fill(byId("purse"), who);
  // A lost connection has a notice of its own.
  const wallet = await client.request("wallet").catch(() => undefined);
  if (!wallet || client !== session?.client) return;
  const purse = Object.entries(wallet).map(([currency, amount]) => points(amount, currency));
  fill(byId("purse"), purse, who);
}
