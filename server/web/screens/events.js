// `#/events` lists them, `/new` creates one, and `/ID` is its page, with `/join[/CODE]`, `/console` and `/settings`.

/** @import { Currency, TournamentView } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { counted, h, titled } from "../dom.js";
import { brackets, rounds } from "../tournaments/bracket.js";
import { consoleOf } from "../tournaments/console.js";
import { entry } from "../tournaments/entry.js";
import { entrantLine, news, standings, summary, terms, tiebreak } from "../tournaments/summary.js";
import { follow, readList } from "../tournaments/live.js";
import { settingsForm } from "../tournaments/settings.js";
import { go, redraw } from "../navigation.js";
import { session, showPurse, signIn } from "../session.js";
import {
  button,
  dialog,
  empty,
  field,
  form,
  heading,
  linkButton,
  notice,
  panel,
  select,
  tabs,
} from "../ui.js";
import welcome from "./welcome.js";

/** @param {Page} page */
export default async function events(page) {
  const { client, parts, signal } = page;
  const [id, part = "", code] = parts;
  if (!id) return list(page);
  if (!client && (id === "new" || part)) return welcome(page);
  if (id === "new" || part === "settings") return settings(page, id);
  return follow(id, signal, async (event, refresh) => {
    const own = await client?.request("event.actions", { event: id });
    const path = `/events/${id}`;
    if (event.status === "ended") showPurse();
    return [
      heading(event.name, summary(event), linkButton("Projector", `/projector/${id}`)),
      own?.organizer &&
        tabs(
          "Event",
          [
            [path, "Public page"],
            [`${path}/console`, "Console"],
            [`${path}/settings`, "Settings"],
          ],
          part === "console" ? `${path}/console` : path,
        ),
      news(event, 3),
      part === "console"
        ? await consoleOf(event, client, refresh)
        : [await entry(event, client, own?.actions ?? [], refresh, code), publicPage(event)],
    ];
  });
}

/** @param {TournamentView} event */
function publicPage(event) {
  const [trees, table] = [brackets(event), rounds(event)];
  const address = `/api/events/${event.event}`;
  const downloads = [
    ["standings.csv", "Standings CSV"],
    ["matches.csv", "Matches CSV"],
    ["", "JSON"],
  ].map(([file, label]) =>
    h(
      "a",
      { href: `${address}/${file}`, download: `${event.name} ${file || "results.json"}` },
      label,
    ),
  );
  const entrants = event.entrants.map((e) => h("li", null, entrantLine(event, e)));
  const ties = event.tiebreaks.map(tiebreak).join(", ");
  const ranks =
    event.standings.length > 0 &&
    panel(
      "Standings",
      standings(event),
      ties && h("small", null, `Ties go by ${ties}, then seed.`),
      h("div", { class: "row" }, downloads),
    );
  return [
    trees.length > 0 &&
      panel(
        "Bracket",
        h(
          "div",
          { class: "scroller stack", role: "group", "aria-label": "Bracket", tabindex: 0 },
          trees,
        ),
      ),
    table.length > 0 && [ranks, panel("Rounds", table)],
    h(
      "div",
      { class: "columns" },
      !table.length && ranks,
      (!ranks || event.seats > 2) &&
        panel(
          counted(entrants.length, "entrant"),
          entrants.length ? h("ul", { class: "list" }, entrants) : empty("Be the first."),
        ),
      panel("Terms", h("ul", { class: "terms" }, terms(event))),
    ),
  ];
}

/** @param {Page} page */
async function list({ client }) {
  const lines = (await readList()).events.map((event) =>
    h(
      "li",
      null,
      h(
        "div",
        null,
        h("a", { href: `#/events/${event.event}` }, h("strong", null, event.name)),
        h("p", { class: "muted" }, summary(event)),
      ),
      h("small", null, counted(event.signed_up, "entrant")),
    ),
  );
  const grant = () => {
    const send = async (
      /** @type {{organizer: string, amount: string, currency: Currency}} */ values,
    ) => {
      const budget = await client.request("event.grant", {
        ...values,
        amount: Number(values.amount),
      });
      notice(`The budget now holds ${budget[values.currency]} ${titled(values.currency)}.`);
      box.close();
    };
    const box = dialog(
      "Grant a prize budget",
      form(
        "Grant",
        send,
        field("Organizer's account", h("input", { name: "organizer", required: true })),
        field("Amount", h("input", { name: "amount", type: "number", min: 1, required: true })),
        field(
          "Currency",
          select(
            "currency",
            ["valor", "honor", "auctorati"].map((c) => [c, titled(c)]),
          ),
        ),
      ),
    );
  };
  return [
    heading(
      "Events",
      "Brackets, tables and prizes.",
      !organizes(client?.role) && button("I am an organizer", askForToken, { class: "quiet" }),
      client?.role === "admin" && button("Grant a budget", grant),
      organizes(client?.role) && linkButton("New event", "/events/new", "primary"),
    ),
    panel(
      null,
      lines.length
        ? h("ul", { class: "list" }, lines)
        : empty("No events yet. An organizer's account can create one."),
    ),
  ];
}

function askForToken() {
  const token = h("input", { name: "token", type: "password", required: true });
  const hint =
    "The server's operator gets one from: trialmaster account create NAME --role organizer";
  const enter = async () => {
    await signIn({ token: token.value.trim() });
    await redraw();
  };
  dialog(
    "Sign in as an organizer",
    session && h("p", null, `This browser will stop playing as ${session.client.name}.`),
    form("Sign in", enter, field("Token", token, hint)),
    h("small", null, "Or ", h("a", { href: "#/sign-in?next=/events" }, "use a password"), "."),
  );
}

/** @param {string} [role] */
const organizes = (role) => role === "organizer" || role === "admin";

/** @param {Page} page @param {string} id */
async function settings({ client, catalog }, id) {
  const present = id === "new" ? undefined : await client.request("event.get", { event: id });
  const budget = !present || organizes(client.role) ? await client.request("event.budget") : {};
  const submit = async (/** @type {any} */ chosen) => {
    if (present) await client.request("event.update", { event: id, settings: chosen });
    go(`/events/${present ? id : (await client.request("event.create", chosen)).event}/console`);
  };
  return [
    heading(
      present?.name ?? "New event",
      null,
      linkButton("Back", present ? `/events/${id}/console` : "/events"),
    ),
    h("div", { class: "panel event" }, settingsForm(catalog, budget, submit, present?.settings)),
  ];
}
