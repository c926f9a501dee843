// An admin's view of players: finding one, and their role, points and budget.

/** @import { Client, Currency, PlayerEntry, Role, Wallet } from "/sdk/index.js" */
import { h, titled } from "../dom.js";
import { moderate } from "../moderation.js";
import { go, redraw } from "../navigation.js";
import { pagedTable } from "../paging.js";
import { button, dialog, empty, field, form, linkButton, notice } from "../ui.js";
import { panel, points, select, when } from "../ui.js";

/** @param {string[]} words @returns {[string, string][]} */
const options = (words) => words.map((word) => [word, titled(word)]);

/** @param {Wallet} wallet */
const purse = (wallet) =>
  Object.entries(wallet).flatMap(([currency, amount]) =>
    amount ? [points(amount, currency), " "] : [],
  );

/** @param {{player: string, name: string}} whom */
export const playerLink = ({ player, name }) => h("a", { href: `#/admin/players/${player}` }, name);

/** @param {string} title @param {(values: any) => Promise<unknown>} send @param {HTMLElement[]} fields */
function change(title, send, ...fields) {
  const submit = async (/** @type {any} */ values) => {
    await send(values);
    notice("Done.");
    await redraw();
  };
  dialog(title, form("Apply", submit, fields));
}

const reasonField = () =>
  field(
    "Reason",
    h("input", { name: "reason", required: true, maxlength: 200 }),
    "The player sees it.",
  );

const amountFields = () => [
  field("Amount", h("input", { name: "amount", type: "number", min: 1, required: true })),
  field("Currency", select("currency", options(["valor", "honor", "auctorati"]))),
];

/** @param {Client} client @param {string} search */
export async function playerList(client, search) {
  const find = (/** @type {Record<string, string>} */ values) =>
    go(`/admin/players?${new URLSearchParams(values)}`);
  const found = await pagedTable(
    {
      label: "Players",
      columns: ["Name", "Role", "Since", "Budget"],
      none: "Nobody has such a name.",
    },
    (after) => client.request("admin.players", { search, after }),
    ({ players }) =>
      players.map((each) => [
        playerLink(each),
        titled(each.guest ? "guest" : each.role),
        when(each.created),
        purse(each.budget),
      ]),
  );
  const name = h("input", { name: "search", type: "search", value: search, maxlength: 64 });
  return [
    panel(null, form("Find", find, field("A part of a name", name))),
    panel(search ? "Found" : "Authors, organizers and admins", found),
  ];
}

/** @param {Client} client @param {PlayerEntry} entry */
function buttons(client, entry) {
  const { player, name, role, guest } = entry;
  const giveRole = () =>
    change(
      `The role of ${name}`,
      (/** @type {{role: Role}} */ values) => client.request("admin.role", { player, ...values }),
      field(
        "Role",
        select("role", options(["player", "author", "organizer", "admin"]), role),
        "Only the server's operator can take the role of admin away again.",
      ),
    );
  /** @typedef {{amount: string, currency: Currency, reason: string}} Typed */
  const grant = () =>
    change(
      `Grant points to ${name}`,
      (/** @type {Typed} */ values) =>
        client.request("ledger.grant", { player, ...values, amount: Number(values.amount) }),
      ...amountFields(),
      reasonField(),
    );
  const budget = () =>
    change(
      `Add to the prize budget of ${name}`,
      (/** @type {Typed} */ { amount, currency }) =>
        client.request("event.grant", { organizer: player, amount: Number(amount), currency }),
      ...amountFields(),
    );
  return h(
    "div",
    { class: "row" },
    role !== "admin" && button("Moderate", () => moderate(client, entry)),
    role !== "admin" && !guest && button("Change the role", giveRole),
    button("Grant points", grant),
    (role === "organizer" || role === "admin") && button("Grant a budget", budget),
    linkButton("Profile", `/profile/${player}`),
  );
}

/** @param {Client} client @param {string} player */
export async function playerPage(client, player) {
  const { players } = await client.request("admin.players", { search: player, limit: 100 });
  const entry = players.find((each) => each.player === player);
  if (!entry) return empty("There is no such player.");
  const reverse = (/** @type {number} */ transfer, /** @type {string} */ cause) =>
    change(
      `Reverse “${cause}”`,
      ({ reason }) => client.request("ledger.reverse", { transfer, reason }),
      reasonField(),
    );
  const statement = await pagedTable(
    { label: "Statement", columns: ["For", "Amount", "Undo"], none: "No transfers." },
    async (after) => {
      const page = await client.request("statement", {
        player,
        before: Number(after) || undefined,
      });
      return { ...page, next: page.next ? String(page.next) : null };
    },
    ({ lines }) =>
      lines.map(({ transfer, at, cause, amount, currency }) => [
        [cause, h("br"), h("small", null, when(at))],
        points(amount, currency),
        button("Reverse", () => reverse(transfer, cause), { class: "small", "data-key": transfer }),
      ]),
  );
  const [wallet, budget] = [purse(entry.wallet), purse(entry.budget)];
  return [
    panel(
      entry.name,
      h(
        "p",
        null,
        entry.guest ? "A guest, who needs an account before any role" : titled(entry.role),
        `, since ${when(entry.created)}`,
      ),
      h("p", null, "Wallet: ", wallet.length ? wallet : "empty"),
      budget.length > 0 && h("p", null, "Prize budget: ", budget),
      buttons(client, entry),
    ),
    panel("Statement", statement),
  ];
}
