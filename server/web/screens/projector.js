// An event for a wall: no controls, and everything scaled to fit the screen.

/** @import { TournamentView } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
import { h } from "../dom.js";
import { brackets, rounds } from "../tournaments/bracket.js";
import { entrantLine, news, standings, summary } from "../tournaments/summary.js";
import { follow } from "../tournaments/live.js";

const LARGEST_SCALE = 2.2;

/** @param {Page} page */
export default function projector({ parts: [id], signal }) {
  const fitter = new ResizeObserver(([{ target }]) => {
    const stage = target.closest(".stage");
    const board = stage?.firstElementChild;
    if (!stage || !(board instanceof HTMLElement)) return;
    const scaleIn = (/** @type {string} */ direction) => {
      board.style.flexDirection = direction;
      const wide = stage.clientWidth / board.offsetWidth;
      return Math.min(wide, stage.clientHeight / board.offsetHeight, LARGEST_SCALE);
    };
    board.style.scale = String(scaleIn(scaleIn("row") > scaleIn("column") ? "row" : "column"));
  });
  signal.addEventListener("abort", () => fitter.disconnect());
  return follow(id, signal, (event) => {
    const stage = h("div", { class: "stage" }, h("div", { class: "exhibit" }, exhibit(event)));
    fitter.disconnect();
    fitter.observe(stage);
    return [
      h("div", null, h("h1", null, event.name), h("p", { class: "muted" }, summary(event))),
      news(event, 1),
      stage,
    ];
  });
}

/** @param {TournamentView} event */
function exhibit(event) {
  const trees = brackets(event, { brief: true });
  if (trees.length) return trees;
  if (event.standings.length) return [standings(event, { brief: true }), rounds(event)[0]];
  return h(
    "div",
    { class: "stack" },
    h("h2", null, `Sign up at ${location.host}/#/events`),
    h(
      "div",
      { class: "cards" },
      event.entrants.map((e) => entrantLine(event, e)),
    ),
  );
}
