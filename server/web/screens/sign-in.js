// Signing in to an account.

import { connect } from "/sdk/index.js";
import { h } from "../dom.js";
import { go } from "../navigation.js";
import { session, signIn } from "../session.js";
import { field, form } from "../ui.js";

/** @param {import("../navigation.js").Page} page */
export default function signInScreen({ query }) {
  const next = query.get("next")?.match(/^\/.*/)?.[0] ?? "/";
  /** @param {Record<string, string>} values */
  const enter = async ({ name, password }) => {
    // This request only gives a token, which then needs a `hello` of its own.
    const greeting = { type: "account.sign_in", name, password };
    const asker = await connect(location.origin, { greeting });
    asker.close();
    await signIn({ token: asker.token });
    go(next, { replace: true });
  };
  const name = h("input", {
    name: "name",
    required: true,
    autofocus: true,
    autocomplete: "username",
  });
  const password = h("input", {
    name: "password",
    type: "password",
    required: true,
    autocomplete: "current-password",
  });
  return h(
    "div",
    { class: "welcome stack" },
    h("img", { src: "/web/art/crest.svg", alt: "" }),
    h("h1", null, "Sign in"),
    session?.client.guest &&
      h(
        "p",
        null,
        `The guest ${session.client.name} stays in this browser. To bring their progress along, `,
        h("a", { href: "#/account" }, "make an account"),
        " instead.",
      ),
    h(
      "div",
      { class: "panel stack" },
      form("Sign in", enter, field("Account name", name), field("Password", password)),
      h("small", null, "Forgotten it? Whoever runs this server can reset it."),
      h(
        "small",
        null,
        "An organizer's token goes under ",
        h("a", { href: "#/events" }, "Events"),
        ".",
      ),
    ),
    !session && h("small", null, "New here? ", h("a", { href: `#${next}` }, "Play as a guest")),
  );
}
