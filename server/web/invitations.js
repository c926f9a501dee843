// Invitations: saying what one is to, and following a code or a link that was pasted.

/** @import { Catalog, Invitation } from "/sdk/index.js" */
import { nameIn } from "./catalog.js";
import { h, listed } from "./dom.js";
import { go } from "./navigation.js";
import { ask } from "./session.js";
import { field, form } from "./ui.js";

/** The codes whose invitation the player has seen or typed, and so need not be asked about. */
export const accepted = new Set();

/** @param {Catalog} catalog @param {Invitation} invitation */
export function describe({ rulesets }, { by, names, room }) {
  const title = `${by} invites you to ${room?.title ?? "their party"}`;
  const facts = room
    ? `${nameIn(rulesets, room.ruleset)} rules. ${names.length} of ${room.seats} seats are taken${names.length ? ", by" : ""}`
    : "In it so far:";
  return h(
    "div",
    { class: "stack invitation" },
    h("h2", null, title),
    h("p", null, room?.text ?? "A party talks, queues and plays on one team."),
    h("small", null, `${facts} ${listed(names)}`.trim(), "."),
  );
}

/** It takes a room's code, a party's, or any of this page's links. @param {string} verb @param {string} label */
export function codeForm(verb, label) {
  /** @param {Record<string, string>} values */
  const follow = async ({ code: typed }) => {
    const path = typed.match(/#(\/[\w/?=&%-]+)/)?.[1];
    const code = path ? path.match(/^\/(?:join|party)\/([\w-]+)/)?.[1] : typed.trim();
    if (!code) return go(path ?? "/");
    await ask("invitation.get", { code });
    accepted.add(code);
    go(`/join/${encodeURIComponent(code)}`);
  };
  const code = h("input", {
    name: "code",
    required: true,
    placeholder: "A code or a link",
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
  });
  return form(verb, follow, field(label, code));
}

/** Whether one more can come in. @param {import("/sdk/index.js").Invitation} invitation */
export const isOpen = ({ room, names }) =>
  !room || (room.status === "waiting" && names.length < room.seats);
