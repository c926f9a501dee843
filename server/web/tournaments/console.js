// The organizer's console.

/** @import { Action, ClaimLink, Client, PairingView, TeamCode, TournamentView } from "/sdk/index.js" */
import { h, listed } from "../dom.js";
import { button, empty, notice, panel, shareLink } from "../ui.js";
import { actionButtons } from "./actions.js";
import { entrantOf, versus } from "./live.js";
import { entrantLine } from "./summary.js";
import { countdown, serverNow, time } from "./times.js";

/** @type {Record<string, string>} */
const STATES = {
  scheduled: "Next",
  waiting: "Waiting for its players",
  playing: "Playing",
  paused: "Paused",
  cancelled: "Not played",
  walkover: ", by walkover",
  ruling: ", by a ruling",
};

/** @param {TournamentView} event @param {Client} client @param {() => Promise<void>} refresh */
export async function consoleOf(event, client, refresh) {
  const about = { event: event.event };
  const [controls, { entries }, { claims, teams }] = await Promise.all([
    client.request("event.controls", about),
    client.request("event.log", about),
    client.request("event.claims", about),
  ]);
  /** Says what was done, in the log's own words. */
  const changed = async () => {
    const log = await client.request("event.log", about);
    const seen = entries.at(-1)?.number ?? 0;
    const own = log.entries.find(({ number, player }) => number > seen && player === client.player);
    if (own) notice(own.text);
    await refresh();
  };
  const buttons = (/** @type {Action[]} */ actions = []) =>
    h("div", { class: "row end" }, actionButtons(client, actions, changed, "small"));
  const met = event.matches.filter(
    (match) => match.entrants.length === 2 && match.status !== "pending",
  );
  const matches = [...met.filter(({ how }) => !how), ...met.filter(({ how }) => how).reverse()].map(
    (match) =>
      h(
        "li",
        { "data-match": match.id },
        matchLine(event, match),
        buttons(controls.matches[match.id]),
      ),
  );
  const entrants = event.entrants
    .toSorted((a, b) => (a.seed ?? 1e6) - (b.seed ?? 1e6))
    .map((each) =>
      h(
        "li",
        { "data-entrant": each.name },
        entrantLine(event, each),
        buttons(controls.entrants[each.id]),
      ),
    );
  const log = entries
    .toReversed()
    .map(({ at, by, text }) =>
      h("li", null, h("span", null, text), h("small", null, `${by ?? "Server"}, ${time(at)}`)),
    );
  const checked = event.entrants.filter((each) => each.checked_in).length;
  return [
    panel(
      null,
      h("div", { class: "row" }, actionButtons(client, controls.event, changed)),
      event.takes_entrants && shareLink("Sign-up link", `/events/${event.event}/join`),
    ),
    h(
      "div",
      { class: "columns" },
      event.matches.length > 0 && panel("Matches", list("Matches", matches)),
      panel(
        `Entrants: ${entrants.length}${event.checking_in ? `, and ${checked} checked in` : ""}`,
        entrants.length
          ? list("Entrants", entrants)
          : empty(event.takes_entrants ? "Share the sign-up link, or import a roster." : "None."),
      ),
    ),
    claims.length > 0 && event.status !== "cancelled" && claimLinks(event, client, claims),
    teams.length > 0 && teamLinks(event, teams),
    panel("Audit log", list("Audit log", log)),
  ];
}

/** @param {string} label @param {HTMLElement[]} items */
const list = (label, items) =>
  h("ul", { class: "list scrolling", tabindex: 0, "aria-label": label }, items);

/** @param {TournamentView} event @param {PairingView} match */
function matchLine(event, match) {
  const { id, winner, how, status, at, score, room, awaited = [] } = match;
  const won = winner
    ? `${entrantOf(event, winner).name} won${STATES[how ?? ""] ?? ""}`
    : "Both forfeited";
  const soon = status === "scheduled" && event.status === "running" && at && at > serverNow();
  const live = room && ["waiting", "playing"].includes(status);
  return h(
    "div",
    null,
    h("strong", null, versus(event, match)),
    h(
      "p",
      { class: "muted" },
      `${id} · `,
      how
        ? won
        : soon
          ? ["Called in ", countdown(at)]
          : awaited.length
            ? `Waiting for ${listed(awaited)}`
            : STATES[status],
      event.settings.best_of > 1 && match.games.length > 0 && ` · ${score.join("–")}`,
      live && [" · ", h("a", { href: `#/watch/${room}` }, "Watch")],
    ),
    lineUps(match),
  );
}

/** Who sat in its latest game. @param {PairingView} match */
function lineUps({ games, status }) {
  const { lineups, absent = [] } = games.at(-1) ?? {};
  const sides = lineups?.map((side) =>
    listed(side.map(({ player, name }) => (absent.includes(player) ? `${name} (absent)` : name))),
  );
  return (
    sides &&
    h(
      "small",
      null,
      `${status === "waiting" ? "Called" : "Seated"}: ${sides.map((side) => side || "bots").join(" v ")}`,
    )
  );
}

/** @param {TournamentView} event @param {TeamCode[]} teams */
function teamLinks({ event }, teams) {
  const links = teams.map(({ name, code }) =>
    shareLink(`${name}: ${code}`, `/events/${event}/join/${code}`),
  );
  const text = "Whoever has a team's link or code can join it. Its captain has them too.";
  return panel("Team links", h("p", { class: "muted" }, text), h("div", { class: "grid" }, links));
}

/** @param {TournamentView} event @param {Client} client @param {ClaimLink[]} claims */
function claimLinks({ event, name }, client, claims) {
  const links = claims.map(({ name, team, code }) =>
    shareLink(team ? `${name}, ${team}` : name, `/claim/${code}`),
  );
  const download = async () => {
    const { csv = "" } = await client.request("event.claims", { event, origin: location.origin });
    const href = URL.createObjectURL(new Blob([csv], { type: "text/csv" }));
    h("a", { href, download: `${name} claim links.csv` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  return panel(
    `Claim links: ${claims.length} unused`,
    h(
      "div",
      { class: "row apart" },
      h("p", { class: "muted" }, "Send each new player their own link. It works once."),
      button("Download them all", download),
    ),
    h(
      "div",
      { class: "grid scrolling", tabindex: 0, role: "group", "aria-label": "Claim links" },
      links,
    ),
  );
}
