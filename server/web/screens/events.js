// `#/events` lists them, `/new` creates one, and `/ID` is its page, with `/join[/CODE]`, `/console` and `/settings`.

/** @import { TournamentView } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { counted, h } from "../dom.js";
import { go, redraw } from "../navigation.js";
import { ask, session, showPurse, signIn } from "../session.js";
import { brackets, rounds } from "../tournaments/bracket.js";
import { consoleOf } from "../tournaments/console.js";
import { entry, followLink } from "../tournaments/entry.js";
import { leagueDialog } from "../tournaments/league-form.js";
import { follow, readList } from "../tournaments/live.js";
import { settingsForm } from "../tournaments/settings.js";
import { standings } from "../tournaments/standings.js";
import { ownPart } from "../tournaments/own-part.js";
import { entrantLine, news, summary, terms } from "../tournaments/summary.js";
import { button, complain, dialog, empty, field, form, heading } from "../ui.js";
import { linkButton, panel, tabs } from "../ui.js";
import welcome from "./welcome.js";

/** @param {Page} page */
export default async function events(page) {
  const { client, parts, signal } = page;
  const [id, part = "", code] = parts;
  if (!id) return list(page);
  if (!client && (id === "new" || part)) return welcome(page);
  if (id === "new" || part === "settings") return settings(page, id);
  // Or a reload would sign up again one who has since withdrawn.
  if (part === "join" && (await followLink(client, id, code).catch(refused)))
    history.replaceState(null, "", `#/events/${id}`);
  const visitor = client && ownPart(client, signal);
  return follow(id, signal, async (event, readAgain) => {
    const own = await visitor?.read(event);
    const refresh = () => {
      visitor?.forget();
      return readAgain();
    };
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
        : [entry(event, client, own, refresh, code), publicPage(event)],
    ];
  });
}

/** @param {unknown} error */
function refused(error) {
  complain(error);
  return false;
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
  const ranks =
    event.standings.length > 0 &&
    panel("Standings", standings(event), h("div", { class: "row" }, downloads));
  return [
    trees.length > 0 &&
      panel(
        table.length ? "Top cut" : "Bracket",
        h(
          "div",
          { class: "scroller stack bracket", role: "group", "aria-label": "Bracket", tabindex: 0 },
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
          entrants.length
            ? h("ul", { class: "list" }, entrants)
            : empty(event.takes_entrants ? "Be the first." : "None."),
        ),
      panel("Terms", h("ul", { class: "terms" }, terms(event))),
    ),
  ];
}

/** @param {Page} page */
async function list({ client }) {
  const [{ events }, { leagues }] = await Promise.all([readList(), ask("league.list")]);
  const lines = events.map((event) =>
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
  const tables = leagues.map(({ league, name }) =>
    h("li", null, h("a", { href: `#/leagues/${league}` }, h("strong", null, name))),
  );
  return [
    heading(
      "Events",
      "Brackets, tables and prizes.",
      organizes(client?.role)
        ? [
            button("New league", () => leagueDialog(client)),
            linkButton("New event", "/events/new", "primary"),
          ]
        : button("I am an organizer", askForToken, { class: "quiet" }),
    ),
    panel(
      null,
      lines.length
        ? h("ul", { class: "list" }, lines)
        : empty("No events yet. An organizer's account can create one."),
    ),
    tables.length > 0 && panel("Leagues", h("ul", { class: "list" }, tables)),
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
async function settings({ client, catalog, query }, id) {
  const present = id === "new" ? undefined : await client.request("event.get", { event: id });
  const budget = present
    ? (await client.request("event.controls", { event: id })).budget
    : await client.request("event.budget");
  const payer =
    present && present.owner !== client.player ? `${present.organizers[0].name}'s` : "Your";
  const leagues = (await client.request("league.list")).leagues.filter(
    ({ owner, league }) =>
      owner === client.player || client.role === "admin" || league === present?.settings.league,
  );
  const submit = async (/** @type {any} */ chosen) => {
    if (present) await client.request("event.update", { event: id, settings: chosen });
    go(`/events/${present ? id : (await client.request("event.create", chosen)).event}/console`);
  };
  const fields = settingsForm(catalog, submit, { budget, payer, leagues }, present);
  const league = fields.querySelector("select[name=league]");
  if (league instanceof HTMLSelectElement && query.has("league"))
    league.value = query.get("league") ?? "";
  return [
    heading(
      present?.name ?? "New event",
      null,
      linkButton("Back", present ? `/events/${id}/console` : "/events"),
    ),
    h("div", { class: "panel event" }, fields),
  ];
}
