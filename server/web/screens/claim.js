// The link with which a player from an event's roster takes their place.

/** @import { Page } from "../navigation.js" */
import { connect } from "/sdk/index.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { session, signIn } from "../session.js";
import { form } from "../ui.js";

/** @param {Page} page */
export default function claim({ parts: [code] }) {
  const key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  // It waits for a press, so that a preview of the link in a chat does not use it up.
  const take = async () => {
    const asker = await connect(location.origin, { greeting: { type: "event.claim", code, key } });
    const { event, token } = await asker.request("event.claim", { code, key });
    asker.close();
    await signIn({ token });
    go(`/events/${event}`, { replace: true });
  };
  return h(
    "div",
    { class: "welcome stack" },
    h("img", { src: "/web/art/crest.svg", alt: "" }),
    h("h1", null, "You are on the roster"),
    h("p", null, "The link works once, so use it where you will play."),
    session && h("p", null, `You can switch back to ${session.client.name} on your account page.`),
    h("div", { class: "panel" }, form("Claim my place", take)),
  );
}
