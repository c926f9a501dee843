// Keeping a guest's career under a password, signing out, and whom one has muted.

/** @import { Page } from "../navigation.js" */
import { h, titled } from "../dom.js";
import { otherPlayers } from "../account-offer.js";
import { go, redraw } from "../navigation.js";
import { signIn, signOut } from "../session.js";
import { pronounsField } from "../story/pronouns.js";
import { button, empty, field, form, heading, linkButton, notice, panel } from "../ui.js";

const newPassword = () =>
  field(
    "New password",
    h("input", {
      name: "password",
      type: "password",
      required: true,
      minlength: 8,
      maxlength: 200,
      autocomplete: "new-password",
    }),
    "8 characters or more.",
  );

/** @param {Page} page */
function register({ client }) {
  /** @param {any} values */
  const submit = async (values) => {
    await client.request("account.register", values);
    await signIn({ token: client.token }); // A client learns its name on connecting.
    notice("Your account is ready. You can now sign in anywhere.");
    await redraw();
  };
  const name = h("input", {
    name: "name",
    value: client.name,
    required: true,
    maxlength: 32,
    autocomplete: "username",
  });
  return panel(
    "Make an account",
    h("p", null, "Only this browser knows you. An account keeps all that you have, on any device."),
    form("Make my account", submit, field("Account name", name), newPassword()),
    h("small", null, "Have one already? ", h("a", { href: "#/sign-in" }, "Sign in")),
  );
}

/** @param {Page} page */
function password({ client }) {
  /** @param {any} values */
  const submit = async (values) => {
    await client.request("account.password", values);
    notice("Your password is changed, and you are signed out everywhere else.");
    await redraw();
  };
  const old = h("input", { name: "old", type: "password", autocomplete: "current-password" });
  return panel(
    "Password",
    form("Change password", submit, field("Present password", old), newPassword()),
  );
}

/** @param {Page} page */
function leaving({ client }) {
  /** @param {boolean} everywhere */
  const leave = async (everywhere) => {
    await client.request("account.sign_out", { everywhere });
    signOut(client);
    go("/");
  };
  return panel(
    "Sign out",
    h("p", null, "Lost a device, or left one signed in? Sign out everywhere."),
    h(
      "div",
      { class: "row" },
      button("Sign out", () => leave(false)),
      button("Sign out everywhere", () => leave(true), { class: "danger" }),
    ),
  );
}

/** @param {Page} page */
async function muted({ client }) {
  const players = (await client.request("chat.muted")).players;
  const rows = players.map(({ player, name }) => {
    const unmute = () => client.request("chat.unmute", { player }).then(redraw);
    return h("li", null, h("span", null, name), button("Unmute", unmute, { class: "small" }));
  });
  return panel(
    "Muted players",
    rows.length ? h("ul", { class: "list" }, rows) : empty("Choose a name in chat to mute it."),
  );
}

/** @param {Page} page */
export default async function account(page) {
  const { name, guest, role } = page.client;
  return [
    heading(name, titled(guest ? "guest" : role), linkButton("Profile and matches", "/profile")),
    h(
      "div",
      { class: "columns" },
      guest ? register(page) : [password(page), leaving(page)],
      panel("In stories", await pronounsField(page.client)),
      await muted(page),
      otherPlayers(),
    ),
  ];
}
