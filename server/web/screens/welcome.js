// A newcomer needs only a name. The address that brought them is kept.

import { h } from "../dom.js";
import { otherPlayers, whyUnknown } from "../account-offer.js";
import { redraw } from "../navigation.js";
import { signIn } from "../session.js";
import { field, form } from "../ui.js";

export default function welcome() {
  const invited = location.hash.startsWith("#/join/");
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
    h(
      "p",
      null,
      invited
        ? "A friend has kept you a seat."
        : "Six seconds a turn. One hundred sides to the die.",
    ),
    whyUnknown(),
    h(
      "div",
      { class: "panel stack" },
      form(invited ? "Take my seat" : "Enter the Trials", enter, field("Your name", name)),
      h("small", null, "Been here before? ", h("a", { href: "#/sign-in" }, "Sign in")),
    ),
    otherPlayers(),
    h("small", null, "An unofficial server for Slayers of Rings & Crowns"),
  );
}
