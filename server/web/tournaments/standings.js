// An event's standings, and the working behind each figure.

/** @import { StandingView, Tiebreak, TournamentView, WorkingTerm } from "/sdk/index.js" */
import { h, listed, titled } from "../dom.js";
import { ask } from "../session.js";
import { button, dialog, points, table } from "../ui.js";
import { entrantOf } from "./live.js";
import { mark } from "./summary.js";

/** @param {string} name */
export const tiebreak = (name) => (name === "sonneborn_berger" ? "Sonneborn-Berger" : titled(name));

/** In a bracket, those who are still in have no place yet. @param {TournamentView} event @param {StandingView} row */
export const placeOf = (event, row) => (row.alive && !event.rounds ? "In" : row.place);

/** @param {string} title @param {number} total @param {WorkingTerm[]} terms @param {string} [text] */
const sum = (title, total, terms, text) =>
  h(
    "section",
    { class: "working" },
    h("h3", null, `${title}: ${total}`),
    text && h("p", { class: "muted" }, text),
    h(
      "ul",
      { class: "list" },
      terms.map(({ text, value }) => h("li", null, h("span", null, text), h("b", null, value))),
    ),
  );

/** @param {TournamentView} event @param {StandingView} row @param {Tiebreak} [first] */
async function showWorking(event, row, first) {
  const working = await ask("event.standing", { event: event.event, entrant: row.entrant });
  const total = working.points.reduce((all, { value }) => all + value, 0);
  const sums = working.tiebreaks.map(({ name, value, terms, text }) => ({
    name,
    element: sum(tiebreak(name), value, terms, text),
  }));
  dialog(
    working.name,
    working.order.map((line) => h("p", null, line)),
    row.table_place &&
      h("p", null, `Number ${row.table_place} of the table. The cut decides the top places.`),
    sums.find(({ name }) => name === first)?.element,
    sum("Points", total, working.points, event.scoring),
    sums.filter(({ name }) => name !== first).map(({ element }) => element),
  );
}

/** @param {TournamentView} event */
export function standings(event) {
  const rows = event.standings;
  const [paid, cut] = [rows.some((row) => row.prize), rows.some((row) => row.table_place)];
  /** @param {StandingView} row @param {Tiebreak} [name] */
  const figure = (row, name) =>
    button(String(row[name ?? "points"]), () => showWorking(event, row, name), {
      class: "figure",
      "data-key": `${row.entrant} ${name}`,
      "aria-label": `${name ? tiebreak(name) : "Points"} of ${row.name}: ${row[name ?? "points"]}`,
    });
  /** @type {[string, unknown, (row: StandingView) => import("../dom.js").Child][]} */
  const columns = [
    ["Place", true, (row) => placeOf(event, row)],
    ["Entrant", true, (row) => [row.name, mark(entrantOf(event, row.entrant))]],
    ["Top cut", cut, (row) => row.table_place && `${row.cut_wins}–${row.cut_losses}`],
    ["Points", event.rounds, (row) => figure(row)],
    ["W–L", true, (row) => `${row.wins}–${row.losses}`],
  ];
  for (const name of event.tiebreaks)
    columns.push([tiebreak(name), true, (row) => figure(row, name)]);
  columns.push([
    "Prize",
    paid,
    (row) => row.prize > 0 && points(row.prize, event.settings.currency),
  ]);
  const shown = columns.filter(([, wanted]) => wanted);
  const ties = `Equal points go by ${listed([...event.tiebreaks.map(tiebreak), "seed"])}, in that order.`;
  return [
    event.entrants.some(({ absent }) => absent) &&
      h(
        "p",
        { class: "muted" },
        "The absent have not come to any match. They make no cut, and win no prize or league points.",
      ),
    event.rounds > 0 &&
      h(
        "p",
        { class: "muted" },
        `${event.scoring} ${ties} Press a figure for its working.`,
        cut && " The top cut decides the first places, and its games count in no other column.",
      ),
    h(
      "div",
      { class: "standings" },
      table(
        "Standings",
        shown.map(([title]) => title),
        rows.map((row) => shown.map(([, , cell]) => cell(row))),
      ),
    ),
  ];
}
