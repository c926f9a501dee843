// Matches as cards: joined up in a bracket, or round by round for a table.

/** @import { EntrantView, PairingView, TournamentView } from "/sdk/index.js" */
import { h, s } from "../dom.js";
import { entrantOf } from "./live.js";
import { countdown, serverNow } from "./times.js";

const [WIDTH, GAP, ROW, TOP] = [184, 28, 88, 26];
/** @type {Record<string, string>} */
const HOW = { bye: "Bye", walkover: "Walkover", ruling: "Ruling" };

/** A top cut is seeded by the table. @param {TournamentView} event @param {PairingView} match @param {EntrantView} entrant */
function numberOf({ rounds, standings }, { bracket }, { id, seed }) {
  if (!rounds) return seed;
  return bracket !== "table" && standings.find(({ entrant }) => entrant === id)?.table_place;
}

/** @param {TournamentView} event @param {PairingView} match */
function card(event, match, style = {}) {
  const sides = match.slots.map((id, n) => {
    const entrant = id && entrantOf(event, id);
    const [source, who] = match.feeds[n] ?? [];
    const name = entrant ? entrant.name : id === null ? `${who} of ${source}` : "—";
    const result = !entrant ? "unknown" : match.winner === id ? "won" : match.how && "lost";
    const scored = entrant && match.games.length > 0 && !HOW[match.how ?? ""];
    return h(
      "div",
      { class: ["side", result] },
      h("small", null, entrant && numberOf(event, match, entrant)),
      h("span", { title: name }, name),
      h("b", null, scored ? match.score[match.entrants.indexOf(id)] : result === "won" && "✓"),
    );
  });
  const foot = h("div", { class: "foot" }, h("span", null, match.id), links(event, match));
  return h("div", { class: ["match", match.status], "data-match": match.id, style }, sides, foot);
}

/** @param {TournamentView} event @param {PairingView} match */
function links(event, match) {
  /** @param {string} path @param {string} text */
  const link = (path, text) => h("a", { href: `#${path}`, "data-key": path }, text);
  if (match.how === "walkover" && !match.winner) return "Both forfeited";
  if (match.status === "cancelled") return "Not played";
  if (match.status === "scheduled" && event.status === "paused") return "Paused";
  if (match.status === "scheduled")
    return match.at && match.at > serverNow() ? countdown(match.at) : "Next";
  if (match.status === "ended")
    return (
      HOW[match.how ?? ""] ??
      h(
        "span",
        null,
        match.games.map((game, n) => link(`/replay/${game.room}`, n ? `${n + 1}` : "Replay")),
      )
    );
  const text = { waiting: "Gathering", playing: "Watch live" }[String(match.status)] ?? "Paused";
  return match.room ? link(`/watch/${match.room}`, text) : match.status === "paused" && text;
}

/** @param {TournamentView} event @param {PairingView[]} matches @param {(round: number) => number} count */
function tree(event, matches, count) {
  const first = matches[0].round;
  const height = count(first) * ROW;
  /** @type {Map<string, {x: number, y: number}>} */
  const places = new Map();
  const titles = new Map();
  for (const match of matches) {
    const x = (match.round - first) * (WIDTH + GAP);
    const share = (Number(match.id.split("-")[1] ?? 1) - 0.5) / count(match.round);
    const third = match.bracket === "third";
    places.set(match.id, { x, y: TOP + share * height + (third ? ROW : 0) });
    if (!third) titles.set(x, match.title);
  }
  const at = (/** @type {string} */ id) => places.get(id) ?? { x: 0, y: 0 };
  const lines = matches.flatMap((match) =>
    match.feeds
      .filter((/** @type {string[]} */ [id, who]) => who === "winner" && places.has(id))
      .map((/** @type {string[]} */ [id]) => {
        const [from, to] = [at(id), at(match.id)];
        return s("path", { d: `M${from.x + WIDTH} ${from.y}H${to.x - GAP / 2}V${to.y}H${to.x}` });
      }),
  );
  const width = Math.max(...titles.keys()) + WIDTH;
  const tall = Math.max(...[...places.values()].map(({ y }) => y)) + ROW / 2;
  return h(
    "div",
    { class: "tree", style: { width: `${width}px`, height: `${tall}px` } },
    s("svg", { width, height: tall, "aria-hidden": true }, lines),
    [...titles].map(([x, title]) => h("p", { class: "eyebrow", style: { left: `${x}px` } }, title)),
    matches.map((match) =>
      card(event, match, { left: `${at(match.id).x}px`, top: `${at(match.id).y}px` }),
    ),
  );
}

/** The upper bracket with the finals, and then any lower one. @param {TournamentView} event */
export function brackets(event) {
  const all = event.matches.filter((match) => match.bracket !== "table");
  if (!all.length) return [];
  const upper = all.filter((match) => match.bracket !== "lower");
  const lower = all.filter((match) => match.bracket === "lower");
  const opening = upper[0].round;
  const size = upper.filter((match) => match.round === opening).length;
  const trees = [tree(event, upper, (round) => Math.ceil(size / 2 ** (round - opening)))];
  if (lower.length) trees.push(tree(event, lower, (round) => size / 2 ** Math.ceil(round / 2)));
  return trees;
}

/** A table's rounds: the one in play, those to come, then the past. @param {TournamentView} event */
export function rounds(event) {
  const all = event.matches.filter((match) => match.bracket === "table");
  const numbers = [...new Set(all.map((match) => match.round))];
  const now = all.find((match) => !match.how)?.round ?? numbers.length + 1;
  const order = [...numbers.filter((n) => n >= now), ...numbers.filter((n) => n < now).reverse()];
  return order.map((number) =>
    h(
      "div",
      { class: "stack" },
      h("p", { class: "eyebrow" }, `Round ${number} of ${event.rounds}`),
      h(
        "div",
        { class: "cards" },
        all.filter((match) => match.round === number).map((match) => card(event, match)),
      ),
    ),
  );
}
