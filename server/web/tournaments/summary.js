// What the public page and the projector both say of an event.

/** @import { EntrantView, TournamentListing, TournamentView } from "/sdk/index.js" */
import { h, titled } from "../dom.js";
import { badge, points, table, when } from "../ui.js";
import { clock, entrantOf } from "./live.js";

/** @type {Record<string, [string, string]>} */
const STATUS = {
  open: ["Sign-up open", "good"],
  running: ["Live", "gold"],
  paused: ["Paused", "bad"],
  ended: ["Ended", ""],
  cancelled: ["Cancelled", "bad"],
};

/** @param {string} name */
export const tiebreak = (name) => (name === "sonneborn_berger" ? "Sonneborn-Berger" : titled(name));

/** @param {TournamentListing & Partial<TournamentView>} event A listing or a whole event. */
export const summary = (event) => [
  badge(...STATUS[event.status]),
  event.rehearsal && [" ", badge("Rehearsal")],
  " ",
  [
    titled(event.format),
    `${titled(event.mode)} ${event.seats / 2}v${event.seats / 2}`,
    event.settings && event.settings.best_of > 1 && `best of ${event.settings.best_of}`,
    event.status === "open" && event.starts_at && `starts ${when(event.starts_at)}`,
    event.estimated_end && `should end by ${clock(event.estimated_end)}`,
  ]
    .filter(Boolean)
    .join(" · "),
];

/** The champion, and the latest announcements. @param {TournamentView} event @param {number} count */
export const news = (event, count) => [
  event.status === "ended" &&
    event.standings[0].place === 1 &&
    h("p", { class: "champion" }, h("small", null, "Champion"), event.standings[0].name),
  event.announcements
    .slice(-count)
    .reverse()
    .map(({ at, text }) =>
      h("p", { class: "announcement" }, h("small", null, clock(at)), " ", text),
    ),
];

/** @param {TournamentView} event */
export function standings(event, { brief = false } = {}) {
  const rows = brief ? event.standings.slice(0, 16) : event.standings;
  const figures = event.tiebreaks.length && !brief ? event.tiebreaks : [];
  const paid = rows.some((row) => row.prize);
  return table(
    "Standings",
    ["Place", "Entrant", "W–L", ...figures.map(tiebreak), ...(paid ? ["Prize"] : [])],
    rows.map((row) => [
      row.place,
      [row.name, mark(entrantOf(event, row.entrant))],
      `${row.wins}–${row.losses}`,
      ...figures.map((name) => row[name]),
      ...(paid ? [row.prize > 0 && points(row.prize, event.settings.currency)] : []),
    ]),
  );
}

/** @param {EntrantView} entrant */
const mark = ({ status }) =>
  status !== "in" && [" ", badge(status === "waiting" ? "Waiting list" : titled(status), "bad")];

/** @param {TournamentView} event @param {EntrantView} entrant */
export const entrantLine = (event, entrant) =>
  h(
    "div",
    null,
    entrant.seed && h("small", null, `${entrant.seed} `),
    h("strong", null, entrant.name),
    mark(entrant),
    event.status === "open" && entrant.checked_in && [" ", badge("Checked in", "good")],
    event.seats > 2 &&
      h(
        "p",
        { class: "muted" },
        entrant.members
          .map(({ player, name }, n) => {
            const roles = [player === entrant.captain && "captain", n >= event.seats / 2 && "sub"];
            return roles.some(Boolean) ? `${name} (${roles.filter(Boolean).join(", ")})` : name;
          })
          .join(", "),
      ),
  );

/** @param {TournamentView} event */
export function terms({ settings }) {
  const prizes = settings.rehearsal ? [] : settings.prizes;
  return [
    prizes.length && `Prizes by place: ${prizes.join(", ")} ${titled(settings.currency)}`,
    `${settings.ruleset} rules, ${settings.house_cards ? "house Cards only" : "own characters too"}`,
    `${settings.turn_seconds} seconds a turn`,
    settings.time_cap_seconds && `Games end after ${settings.time_cap_seconds / 60} minutes`,
    `No-shows lose after ${settings.grace_seconds} seconds`,
    settings.top_cut && `The top ${settings.top_cut} go on to a bracket`,
    settings.cap && `${settings.cap} places, then a waiting list`,
    settings.delay_seconds && `Spectators are ${settings.delay_seconds} seconds behind`,
    "No wear, and nobody goes to the Boneyard",
  ]
    .filter(Boolean)
    .map((text) => h("li", null, text));
}
