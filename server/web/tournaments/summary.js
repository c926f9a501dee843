// What the public page, the console and the projector all say of an event.

/** @import { EntrantView, TournamentListing, TournamentView } from "/sdk/index.js" */
import { h, listed, titled } from "../dom.js";
import { limitsText } from "../room-settings.js";
import { badge } from "../ui.js";
import { countdown, duration, serverNow, time } from "./times.js";

/** @type {Record<string, [string, string]>} */
const STATUS = {
  open: ["Sign-up open", "good"],
  late: ["Waiting for the organizer to start", "gold"],
  running: ["Live", "gold live"],
  paused: ["Paused", "bad"],
  ended: ["Ended", ""],
  cancelled: ["Cancelled", "bad"],
};

/** @param {Pick<TournamentListing, "status" | "starts_at">} event */
const isLate = ({ status, starts_at }) =>
  status === "open" && (starts_at ?? Infinity) < serverNow();

/** @param {Pick<TournamentListing, "status" | "starts_at">} event */
export const statusBadge = (event) => badge(...STATUS[isLate(event) ? "late" : event.status]);

/** As in `Round 2 of 5`. @param {TournamentView} event */
export function stage({ status, round, rounds, matches }) {
  if (status !== "running" && status !== "paused") return "";
  const open = matches.filter(({ how, entrants }) => !how && entrants.length === 2);
  if (rounds && open.every(({ bracket }) => bracket === "table"))
    return `Round ${round} of ${rounds}`;
  return listed([...new Set(open.map(({ title }) => title))].slice(0, 2));
}

/** @param {TournamentListing | TournamentView} event */
export function summary(event) {
  const whole = "settings" in event ? event : undefined;
  const { status, starts_at: starts } = event;
  const timed = status === "running" || (status === "open" && starts && !isLate(event));
  return [
    statusBadge(event),
    event.rehearsal && [" ", badge("Rehearsal")],
    " ",
    [
      whole && stage(whole),
      titled(event.format),
      `${titled(event.mode)} ${event.seats / 2}v${event.seats / 2}`,
      whole && whole.settings.best_of > 1 && `best of ${whole.settings.best_of}`,
      status === "open" && starts && `${isLate(event) ? "was due" : "starts"} at ${time(starts)}`,
      timed && whole?.estimated_end && `should end by ${time(whole.estimated_end)}`,
    ]
      .filter(Boolean)
      .join(" · "),
  ];
}

/** The champion, a break, and the latest announcements. @param {TournamentView} event @param {number} count */
export function news(event, count) {
  const due = event.matches.flatMap(({ status, at }) =>
    status === "scheduled" && at && at > serverNow() ? at : [],
  );
  return [
    event.status === "ended" &&
      event.standings[0].place === 1 &&
      h("p", { class: "champion" }, h("small", null, "Champion"), event.standings[0].name),
    event.status === "cancelled" &&
      h("p", { class: "announcement" }, "The organizer has called this event off."),
    event.status === "running" &&
      due.length > 0 &&
      h(
        "p",
        { class: "announcement break" },
        "The next match is called in ",
        countdown(Math.min(...due)),
      ),
    event.announcements
      .slice(-count)
      .reverse()
      .map(({ at, text }) =>
        h("p", { class: "announcement" }, h("small", null, time(at)), " ", text),
      ),
  ];
}

/** @param {EntrantView} entrant */
export function mark({ status, absent }) {
  const text = status === "in" ? absent && "Absent" : titled(status);
  return text && [" ", badge(status === "waiting" ? "Waiting list" : text, "bad")];
}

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
export function terms({ settings, status, organizers, league, check_in_opens: opens, scoring }) {
  const prizes = settings.rehearsal || status === "cancelled" ? [] : settings.prizes;
  return [
    `Run by ${listed(organizers.map(({ name }) => name))}`,
    league && ["Part of ", h("a", { href: `#/leagues/${league.league}` }, league.name)],
    prizes.length && `Prizes by place: ${prizes.join(", ")} ${titled(settings.currency)}`,
    status === "open" &&
      opens !== null &&
      (opens > serverNow() ? `Check-in opens at ${time(opens)}` : "Check-in is open"),
    status === "open" && scoring,
    `${titled(settings.ruleset ?? "")} rules, ${limitsText(settings) || "own characters too"}`,
    `${duration(settings.turn_seconds)} a turn`,
    settings.time_cap_seconds && `Games end after ${duration(settings.time_cap_seconds)}`,
    `No-shows lose after ${duration(settings.grace_seconds)}`,
    settings.top_cut && `The top ${settings.top_cut} go on to a bracket`,
    settings.cap && `${settings.cap} places, then a waiting list`,
    settings.delay_seconds && `Spectators are ${duration(settings.delay_seconds)} behind`,
    "A bot stands in for one who stops answering. One who never plays wins nothing",
    "No wear, and nobody goes to the Boneyard",
  ]
    .filter(Boolean)
    .map((text) => h("li", null, text));
}
