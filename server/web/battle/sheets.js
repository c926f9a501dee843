// Fighters' sheets and the turn order, from whatever pools, stats and statuses the view names.

/** @import { Fighter, Gauge, Pool, View } from "/sdk/index.js" */
/** @import { Glossary } from "../glossary.js" */
import { faceOf } from "../art/portrait.js";
import { counted, h, titled } from "../dom.js";
import { badge } from "../ui.js";

const ABBREVIATED = 3;
const CHIPS = 10;
const MOST_PIPS = 12;

/** @param {string} name */
export const poolName = (name) => (name.length <= ABBREVIATED ? name.toUpperCase() : titled(name));

/** A row of Chips, of which the last may be partly spent. @param {string} name @param {Pool} pool @param {Glossary} glossary */
function chips(name, { now, max, color = "gray" }, glossary) {
  const count = Math.min(CHIPS, max);
  const each = Array.from({ length: count }, (_, index) => {
    const share = Math.min(1, Math.max(0, (now / max) * count - index));
    return h("i", { style: { "--share": `${share}turn` } });
  });
  return h(
    "div",
    { class: "pool", style: { "--chip": `var(--chip-${color}, ${color})` } },
    glossary.term(name, poolName(name)),
    h("span", { class: "chips" }, each),
    h("b", null, now, h("small", null, `/${max}`)),
  );
}

/** What is left of a turn. @param {Record<string, Gauge>} budget @param {Glossary} glossary */
export const pips = (budget, glossary) =>
  Object.entries(budget).map(([name, { now, max }]) =>
    h(
      "div",
      { class: "budget" },
      glossary.term(name),
      max <= MOST_PIPS &&
        h(
          "span",
          { class: "pips" },
          Array.from({ length: max }, (_, i) => h("i", { class: i < now && "left" })),
        ),
      h("b", null, now),
    ),
  );

/** @param {Fighter} fighter @param {Glossary} glossary @param {{acting: boolean, full: boolean, mine: boolean, away?: boolean}} role */
export function sheet(fighter, glossary, { acting, full, mine, away }) {
  const { Card: card, ...stats } = fighter.stats;
  const statuses = Object.entries(fighter.statuses).map(([name, { turns, amount }]) => {
    const label = [
      titled(name),
      amount ? ` ${amount}` : "",
      turns ? ` · ${counted(turns, "turn")}` : "",
    ];
    return badge(glossary.term(name, label), "gold");
  });
  if (fighter.condition !== "up") statuses.unshift(badge(titled(fighter.condition), "bad"));
  if (fighter.hidden) statuses.unshift(badge("Hidden", "gold"));
  if (away) statuses.unshift(badge("Away: a bot plays", "bad"));
  const about = [card !== fighter.name && card, titled(fighter.team), fighter.square];
  return [
    h(
      "header",
      null,
      faceOf(fighter),
      h(
        "div",
        null,
        h("b", null, fighter.name, mine && " (you)"),
        h("small", null, about.filter(Boolean).join(" · ")),
      ),
      acting && h("span", { class: "unseen" }, "Acting now"),
    ),
    Object.entries(fighter.pools)
      .slice(0, full ? undefined : 1)
      .map(([name, pool]) => chips(name, pool, glossary)),
    statuses.length > 0 && h("div", { class: "row statuses" }, statuses),
    full &&
      h(
        "dl",
        null,
        Object.entries(stats).map(([name, value]) =>
          h("div", null, h("dt", null, glossary.term(name)), h("dd", null, value)),
        ),
      ),
  ];
}

/** @param {View} view */
export function turnOrder({ turn, order = [], fighters = {} }) {
  const coming = [turn?.fighter ?? "", ...order].filter((id) => id in fighters);
  return coming.map((id) =>
    h(
      "li",
      {
        "data-team": fighters[id].team,
        title: fighters[id].name,
        "aria-current": id === turn?.fighter,
      },
      faceOf(fighters[id]),
      h("span", { class: "unseen" }, fighters[id].name),
    ),
  );
}
