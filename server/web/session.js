// Who is playing in this tab: the connection, the catalog and the purse.

/** @import { Catalog, Client, ConnectOptions } from "/sdk/index.js" */
import { connect, Displaced, Refused } from "/sdk/index.js";
import { byId, fill, h } from "./dom.js";
import { forgetPlayer, playersOf, savedPlayers, savePlayer } from "./saved-players.js";
import { go, NAVIGATION, redraw } from "./navigation.js";
import { button, notice, points } from "./ui.js";

/** @type {{client: Client, catalog: Catalog} | undefined} */
export let session;

/** Connects, in place of whoever was playing here. @param {ConnectOptions} who */
export async function signIn(who) {
  const client = await connect(location.origin, { ...who, patience: Infinity });
  savePlayer(client);
  world = client.world;
  const catalog = await client.request("catalog");
  const before = session;
  session = { client, catalog };
  before?.client.close();
  fill(byId("connection"));
  client.onState((state, error) => session?.client === client && showState(state, error));
  client.onPush("event", ({ text }) => notice(text));
  client.onPush("seated", ({ room }) => go(`/room/${room}`));
}

/** Stops playing as the player, whom this browser still remembers. */
function disconnect() {
  const before = session;
  session = undefined;
  before?.client.close();
  fill(byId("connection"));
  redraw();
}

/** Forgets the player in this browser. @param {Client} client */
export function signOut({ token }) {
  forgetPlayer(token);
  disconnect();
}

/** The world that was served here when the page last looked. */
export let world = "";

/** Comes back as the player whom this browser remembers for this world, if any. */
export async function resume() {
  if (session || !savedPlayers().length) return;
  const asker = await connect(location.origin, { greeting: { type: "world" } });
  asker.close();
  world = asker.world;
  for (const { token } of playersOf(world).filter(({ current }) => current)) {
    try {
      return await signIn({ token });
    } catch (error) {
      if (!(error instanceof Refused && error.code === "unauthenticated")) throw error;
    }
  }
}

/** @param {string} state @param {Error} [error] */
function showState(state, error) {
  const bar = byId("connection");
  if (state === "connected") return fill(bar);
  if (state === "reconnecting") return fill(bar, "The connection dropped. Reconnecting…");
  if (error instanceof Refused && error.code === "unauthenticated") {
    notice("You have been signed out.", "bad");
    return disconnect();
  }
  const why = error instanceof Displaced ? "You are playing somewhere else." : error?.message;
  fill(
    bar,
    why,
    button("Play here", () => location.reload()),
  );
}

/** Draws the masthead again. Call it after anything that pays or spends. */
export async function showPurse() {
  if (!session) return [byId("navigation"), byId("purse")].forEach((part) => fill(part));
  const { client } = session;
  const screen = location.hash.split(/[/?]/)[1] ?? "";
  const here = ["vendor", "boneyard", "statement", "discoveries"].includes(screen)
    ? "career"
    : screen;
  const links = NAVIGATION.map(([name, label]) =>
    h("a", { href: `#/${name}`, "aria-current": name === here ? "page" : null }, label),
  );
  fill(byId("navigation"), links);
  // A lost connection has a notice of its own.
  const wallet = await client.request("wallet").catch(() => undefined);
  if (!wallet || client !== session?.client) return;
  const purse = Object.entries(wallet).map(([currency, amount]) => points(amount, currency));
  fill(byId("purse"), purse, h("a", { class: "who", href: "#/account" }, client.name));
}
