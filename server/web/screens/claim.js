// The link with which a player from an event's roster takes their place.

/** @import { Page } from "../navigation.js" */
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { ask, session, signIn } from "../session.js";
import { form, linkButton } from "../ui.js";

/** @param {Page} page */
export default async function claim({ parts: [code = ""] }) {
  const { event, event_name, player, name, team, usable, note } = await ask("event.read_claim", {
    code,
  });
  const mine = session?.client.player === player;
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  // It waits for a press, so that a preview of the link in a chat does not use it up.
  const take = async () => {
    const { token } = await ask("event.claim", { code, key });
    await signIn({ token });
    go(`/events/${event}`, { replace: true });
  };
  return h(
    "div",
    { class: "welcome stack" },
    h("img", { src: "/web/art/crest.svg", alt: "" }),
    h("h1", null, name),
    h(
      "div",
      { class: "panel stack" },
      h(
        "p",
        null,
        `This link is for ${name}${team && `, of ${team},`} in `,
        h("b", null, event_name),
        ".",
      ),
      mine
        ? h("p", null, "You have claimed this place.")
        : note && h("p", { class: "problem" }, note),
      usable
        ? [
            h(
              "p",
              null,
              "It works once, so use it where you will play. If you are somebody else, close this page.",
            ),
            session &&
              h(
                "small",
                null,
                `You can switch back to ${session.client.name} on your account page.`,
              ),
            form(`I am ${name}`, take),
          ]
        : linkButton("See the event", `/events/${event}`, "primary"),
    ),
  );
}
