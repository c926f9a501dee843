// What keeps a career from being lost: the offer of an account, and the way back to other players.

/** @import { Client } from "/sdk/index.js" */
/** @import { Saved } from "./saved-players.js" */
import { Refused } from "/sdk/index.js";
import { h } from "./dom.js";
import { forgetPlayer, playersOf, savedPlayers } from "./saved-players.js";
import { redraw } from "./navigation.js";
import { session, signIn, world } from "./session.js";
import { button, confirm, linkButton, panel } from "./ui.js";

/** Some browsers clear a site's storage after a week away. */
export const accountOffer = () =>
  h(
    "div",
    { class: "row keep" },
    h("small", null, "Only this browser knows you, and it may forget you after a week away."),
    linkButton("Keep my progress", "/account", "small"),
  );

/** @param {Client} client */
export async function hasSomethingToLose(client) {
  if (!client.guest) return false;
  const [{ modes }, { characters }, wallet] = await Promise.all(
    ["profile.get", "character.list", "wallet"].map((type) => client.request(type)),
  );
  return (
    [modes, characters].some((all) => Object.keys(all).length) ||
    Object.values(wallet).some(Boolean)
  );
}

/** @param {Saved} saved */
function savedLine({ token, name = "An earlier player", guest }) {
  const play = async () => {
    try {
      await signIn({ token });
    } catch (error) {
      if (!(error instanceof Refused && error.code === "unauthenticated")) throw error;
      const remedy = guest === false ? "Sign in again." : "Ask whoever runs it.";
      throw new Refused(error.code, `This server does not know ${name} now. ${remedy}`);
    }
    await redraw();
  };
  const forget = async () => {
    const text = guest === false ? "You can sign in again." : "A guest has no other way back.";
    if (!(await confirm(`Forget ${name}?`, text, "Forget"))) return;
    forgetPlayer(token);
    await redraw();
  };
  return h(
    "li",
    null,
    h("span", null, name, guest && h("small", null, " guest")),
    h(
      "div",
      { class: "row end" },
      button("Play", play, { class: "small", "aria-label": `Play as ${name}` }),
      button("Forget", forget, { class: "quiet small", "aria-label": `Forget ${name}` }),
    ),
  );
}

/** Those whom this browser remembers for this world, but for the one who is playing. */
export function otherPlayers() {
  const others = playersOf(world).filter(({ token }) => token !== session?.client.token);
  if (!others.length) return null;
  return panel("Played here before", h("ul", { class: "list" }, others.map(savedLine)));
}

/** Why somebody who has played at this address is being asked for a name. */
export function whyUnknown() {
  const missed = savedPlayers().find(({ current }) => current);
  if (!missed) return null;
  const name = missed.name ?? "your earlier player";
  const text =
    missed.world && missed.world !== world
      ? `This is another world than the one where you played as ${name}. This browser keeps ${name} for when that world is served here again.`
      : `This server does not know ${name} now. You were signed out, or it has other data than before. This browser has forgotten nobody.`;
  return h("p", { class: "panel", role: "status" }, text);
}
