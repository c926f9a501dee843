// An event for a wall: large type, no controls, and lists that turn their own pages.

/** @import { PairingView, TournamentView } from "/sdk/index.js" */
/** @import { Child } from "../dom.js" */
/** @import { Page } from "../navigation.js" */
import { fill, h } from "../dom.js";
import { entrantOf, follow } from "../tournaments/live.js";
import { placeOf } from "../tournaments/standings.js";
import { mark, news, summary } from "../tournaments/summary.js";

const PAGE_SECONDS = 8;
const LATEST_RESULTS = 8;
/** @type {Record<string, string>} */
const STATES = { playing: "Live", waiting: "Called", scheduled: "Next", paused: "Paused" };

/** A list that shows as many rows as fit, a page at a time. */
class Pager {
  #title = h("h2");
  #place = h("span", { class: "muted" });
  #list = h("ol");
  element = h(
    "section",
    { class: "pager" },
    h("header", null, this.#title, this.#place),
    this.#list,
  );
  /** @type {HTMLElement[]} */
  #rows = [];
  #page = 0;

  /** @param {AbortSignal} signal */
  constructor(signal) {
    const sizer = new ResizeObserver(() => this.turn(0));
    sizer.observe(this.#list);
    signal.addEventListener("abort", () => sizer.disconnect());
  }

  /** It stays on its page, or a busy event would never get to the last. @param {string} title @param {HTMLElement[]} rows */
  show(title, rows) {
    fill(this.#title, title);
    this.#rows = rows;
    this.turn(0);
    return rows.length > 0 && this.element;
  }

  /** @param {number} by */
  turn(by) {
    const [rows, list] = [this.#rows, this.#list];
    fill(list, rows[0]);
    const fitting = Math.max(
      1,
      Math.floor(list.clientHeight / (rows[0]?.offsetHeight || Infinity)),
    );
    const pages = Math.ceil(rows.length / fitting) || 1;
    this.#page = (this.#page + by + pages) % pages;
    const shown = rows.slice(this.#page * fitting, (this.#page + 1) * fitting);
    fill(list, shown);
    const first = this.#page * fitting;
    fill(this.#place, pages > 1 && `${first + 1}–${first + shown.length} of ${rows.length}`);
  }
}

/** @param {Page} page */
export default async function projector({ parts: [id], signal }) {
  const [left, right] = [new Pager(signal), new Pager(signal)];
  let timer = 0;
  const turn = (/** @type {number} */ by) => {
    for (const pager of [left, right]) pager.turn(by);
    clearTimeout(timer);
    timer = setTimeout(() => signal.aborted || turn(1), PAGE_SECONDS * 1000);
  };
  addEventListener(
    "keydown",
    ({ key }) => ["ArrowLeft", "ArrowRight"].includes(key) && turn(key === "ArrowLeft" ? -1 : 1),
    { signal },
  );
  turn(0);
  return follow(id, signal, (event) => {
    const parts = halves(event, left, right);
    // The pagers are measured where they stand, which is known only once this is drawn.
    requestAnimationFrame(() => [left, right].forEach((pager) => pager.turn(0)));
    return [
      h("div", null, h("h1", null, event.name), h("p", { class: "muted" }, summary(event))),
      news(event, 1),
      parts,
    ];
  });
}

/** @param {TournamentView} event @param {Pager} left @param {Pager} right */
function halves(event, left, right) {
  if (event.status === "cancelled") return null;
  const parts =
    event.status === "open"
      ? [invitation(event), right.show(`Signed up: ${event.entrants.length}`, entrantRows(event))]
      : [left.show(...matchRows(event)), right.show(...standingRows(event))];
  return h("div", { class: "halves" }, parts);
}

/** @param {TournamentView} event */
const invitation = (event) =>
  h(
    "section",
    { class: "invitation" },
    h("img", { src: `/api/events/${event.event}/qr.svg`, alt: "A QR code of the sign-up link" }),
    h(
      "h2",
      null,
      event.checking_in ? "Check in or sign up at" : "Sign up at",
      h("br"),
      `${location.host}/#/events`,
    ),
  );

/** @param {Child} lead @param {Child} middle @param {Child} end */
const row = (lead, middle, end, attributes = {}) =>
  h(
    "li",
    attributes,
    h("span", { class: "muted" }, lead),
    h("div", null, middle),
    h("span", null, end),
  );

/** @param {TournamentView} event */
const entrantRows = (event) =>
  event.entrants.map((entrant, n) =>
    row(
      n + 1,
      h("span", null, entrant.name),
      mark(entrant) || (entrant.checked_in && "Checked in"),
    ),
  );

/** @param {TournamentView} event @returns {[string, HTMLElement[]]} */
function standingRows(event) {
  const rows = event.standings.map((each) => {
    const record = `${each.wins}–${each.losses}`;
    const tie =
      event.tiebreaks.length > 0 && h("span", { class: "muted" }, each[event.tiebreaks[0]]);
    const figures = event.rounds ? [h("b", null, each.points), tie] : record;
    const name = [h("span", null, each.name), mark(entrantOf(event, each.entrant))];
    return row(placeOf(event, each), name, figures);
  });
  const first = event.settings.format === "swiss" ? "Buchholz" : "head-to-head";
  return [event.rounds ? `Points, and ${first}` : "Standings", rows];
}

/** Those in play, those to come, and then the latest results. @param {TournamentView} event @returns {[string, HTMLElement[]]} */
function matchRows(event) {
  const inTable = event.matches.every(({ bracket }) => bracket === "table");
  const present = event.matches.filter((match) =>
    inTable ? match.round === event.round : match.bracket !== "table",
  );
  const open = present.filter(({ how, entrants }) => !how && entrants.length > 0);
  open.sort((a, b) => b.entrants.length - a.entrants.length);
  const over = present.filter(({ how }) => how && (inTable || how !== "bye"));
  over.sort((a, b) => (b.at ?? 0) - (a.at ?? 0));
  const shown = [...open, ...(inTable ? over : over.slice(0, LATEST_RESULTS))];
  const title = inTable
    ? `Round ${event.round} of ${event.rounds}`
    : open.length
      ? "Matches"
      : "The last matches";
  return [title, shown.map((match) => matchRow(event, match))];
}

/** @param {TournamentView} event @param {PairingView} match */
function matchRow(event, { id, slots, feeds, winner, how, status, score, games }) {
  const sides = slots.flatMap((slot, n) => {
    const name = slot
      ? entrantOf(event, slot).name
      : `${feeds[n]?.[1] ?? "one"} of ${feeds[n]?.[0] ?? "the table"}`;
    const tone = !slot || (how && slot !== winner) ? "muted" : how && "won";
    return slot === "" ? [] : h("span", { class: tone }, name);
  });
  const tally = event.settings.best_of > 1 && games.length > 0 && score.join("–");
  const ended = {
    bye: "Bye",
    walkover: winner ? "Walkover" : "Both forfeited",
    ruling: "Ruling",
    played: tally || "Over",
  };
  const waits = event.status === "paused" ? "Paused" : STATES[status];
  return row(
    id,
    [sides[0], sides[1] && [h("i", { class: "muted" }, "v"), sides[1]]],
    how ? ended[how] : [tally && `${tally} `, waits],
    { "data-match": id, class: status === "waiting" ? "called" : status },
  );
}
