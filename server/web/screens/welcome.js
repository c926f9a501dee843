// A newcomer needs only a name. The address that brought them is kept.

/** @import { Page } from "../navigation.js" */
import { Refused } from "/sdk/index.js";
import { h } from "../dom.js";
import { otherPlayers, whyUnknown } from "../account-offer.js";
import { fetchJson } from "../catalog.js";
import { accepted, describe, isOpen } from "../invitations.js";
import { redraw } from "../navigation.js";
import { ask, signIn } from "../session.js";
import { field, form, when } from "../ui.js";

/** What the address invites to, and the button's words. @param {Page} page @returns {Promise<[HTMLElement?, string?]>} */
async function occasion({ catalog, parts: [first, second, teamCode] }) {
  const screen = location.hash.split("/")[1];
  try {
    if (first && (screen === "join" || screen === "party")) {
      const invitation = await ask("invitation.get", { code: first });
      accepted.add(first);
      const verb = invitation.room ? "Take my seat" : "Join the party";
      return [describe(catalog, invitation), isOpen(invitation) ? verb : "Go on"];
    }
    if (screen === "events" && second === "join") {
      const event = await fetchJson(`/api/events/${encodeURIComponent(first)}`);
      const page = h("a", { href: `#/events/${event.event}` }, "See the event");
      if (!event.takes_entrants)
        return [h("p", null, h("b", null, event.name), " takes no more entrants. ", page)];
      const lead = teamCode ? "You are invited to a team in" : "Sign up for";
      const start = event.status === "open" && event.starts_at > Date.now();
      const about = h("p", null, start && `It starts ${when(event.starts_at)}. `, page);
      const verb = teamCode ? "Join the team" : event.seats > 2 ? "Go on" : "Sign up";
      return [h("div", null, h("h2", null, `${lead} ${event.name}`), about), verb];
    }
  } catch (error) {
    if (!(error instanceof Refused)) throw error;
    return [h("p", { class: "problem" }, error.message)];
  }
  return [];
}

/** @param {Page} page */
export default async function welcome(page) {
  const [invitation, verb = "Enter the Trials"] = await occasion(page);
  const signInPath = `#/sign-in?${new URLSearchParams({ next: location.hash.slice(1) })}`;
  const name = h("input", {
    name: "name",
    required: true,
    autofocus: true,
    maxlength: 32,
    autocomplete: "nickname",
  });
  /** @param {Record<string, string>} values */
  const enter = async (values) => {
    await signIn({ name: values.name });
    await redraw();
  };
  return h(
    "div",
    { class: "welcome stack" },
    h("img", { src: "/web/art/crest.svg", alt: "" }),
    h("h1", null, "Trialmaster"),
    !invitation && h("p", null, "Six seconds a turn. One hundred sides to the die."),
    whyUnknown(),
    h(
      "div",
      { class: "panel stack" },
      invitation,
      form(verb, enter, field("Your name", name)),
      h("small", null, "Been here before? ", h("a", { href: signInPath }, "Sign in")),
    ),
    otherPlayers(),
    !invitation &&
      h(
        "p",
        null,
        h("a", { href: "#/events" }, "Events"),
        " can be followed and watched with no name.",
      ),
    h("small", null, "An unofficial server for Slayers of Rings & Crowns"),
  );
}
