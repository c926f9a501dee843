// The organizer's console.

/** @import { Action, ClaimLink, Client, PairingView, TeamCode, TournamentView } from "/sdk/index.js" */
import { h, titled } from "../dom.js";
import { empty, panel, shareLink } from "../ui.js";
import { actionButtons } from "./actions.js";
import { entrantLine } from "./summary.js";
import { clock, entrantOf, versus } from "./live.js";

/** @param {TournamentView} event @param {Client} client @param {() => Promise<void>} refresh */
export async function consoleOf(event, client, refresh) {
  const about = { event: event.event };
  const [controls, { entries }, { claims, teams }] = await Promise.all([
    client.request("event.controls", about),
    client.request("event.log", about),
    client.request("event.claims", about),
  ]);
  const buttons = (/** @type {Action[]} */ actions = []) =>
    h("div", { class: "row end" }, actionButtons(client, actions, refresh, "small"));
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
    .map((each) => h("li", null, entrantLine(event, each), buttons(controls.entrants[each.id])));
  const log = entries
    .reverse()
    .map(({ at, by, text }) =>
      h("li", null, h("span", null, text), h("small", null, `${by ?? "Server"}, ${clock(at)}`)),
    );
  return [
    panel(
      null,
      h("div", { class: "row" }, actionButtons(client, controls.event, refresh)),
      event.status === "open" && shareLink("Sign-up link", `/events/${event.event}/join`),
    ),
    h(
      "div",
      { class: "columns" },
      event.matches.length > 0 && panel("Matches", h("ul", { class: "list" }, matches)),
      panel(
        "Entrants",
        entrants.length
          ? h("ul", { class: "list" }, entrants)
          : empty("Share the sign-up link, or import a roster."),
      ),
    ),
    claims.length > 0 && claimLinks(claims),
    teams.length > 0 && teamLinks(event, teams),
    panel("Audit log", h("ul", { class: "list log", tabindex: 0, "aria-label": "Audit log" }, log)),
  ];
}

/** @param {TournamentView} event @param {PairingView} match */
function matchLine(event, match) {
  const won = match.winner ? `${entrantOf(event, match.winner).name} won` : "Nobody came";
  const state = h(
    "p",
    { class: "muted" },
    `${match.id} · `,
    match.how ? won : titled(match.status),
  );
  return h("div", null, h("strong", null, versus(event, match)), state);
}

/** @param {TournamentView} event @param {TeamCode[]} teams */
function teamLinks({ event }, teams) {
  const links = teams.map(({ name, code }) =>
    shareLink(`${name}: ${code}`, `/events/${event}/join/${code}`),
  );
  const text = "Whoever has a team's link or code can join it. Its captain has them too.";
  return panel("Team links", h("p", { class: "muted" }, text), h("div", { class: "grid" }, links));
}

/** @param {ClaimLink[]} claims */
function claimLinks(claims) {
  const links = claims.map(({ name, team, code }) =>
    shareLink(team ? `${name}, ${team}` : name, `/claim/${code}`),
  );
  const text = "Send each new player their own link. It works once.";
  return panel("Claim links", h("p", { class: "muted" }, text), h("div", { class: "grid" }, links));
}
