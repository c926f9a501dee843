// A battle as anyone sees it: a player, a spectator or the viewer of a replay.

/** @import { Fighter, View } from "/sdk/index.js" */
/** @import { Child } from "../dom.js" */
/** @import { Glossary } from "../glossary.js" */
import { fill, h, titled } from "../dom.js";
import { Board } from "./board.js";
import { Log } from "./log.js";
import { sheet, turnOrder } from "./sheets.js";
import { kindOf } from "./terrain.js";

/** With more fighters than this, only one's own sheet and the one last pointed at are open. */
const ROOMY = 3;

export class BattleView {
  board = new Board();
  /** Where a screen puts its own controls. */
  actions = h("div", { class: "controls" });
  /** Under the log. */
  aside = h("div", { class: "aside stack" });
  #status = h("div", { class: "status" });
  /** Gives a fighter's sheet a control. @type {(id: string, fighter: Fighter) => Child} */
  toolFor = () => null;
  #objective = h("div", { class: "objective-line" });
  #key = h("div", { class: "key" });
  #sheets = h("section", { class: "sheets", "aria-label": "Fighters", tabindex: 0 });
  #opened = "";
  #me;
  #glossary;

  /** @param {Glossary} glossary @param {string} [me] */
  constructor(glossary, me) {
    this.#me = me;
    this.#glossary = glossary;
    this.log = new Log(glossary);
    this.element = h(
      "div",
      { class: "stage" },
      h("div", { class: "arena" }, this.#status, this.#objective, this.board.element, this.#key),
      h("div", { class: "side" }, this.actions, this.log.element, this.aside),
      this.#sheets,
    );
  }

  /** @param {View} view */
  show(view) {
    this.board.element.hidden = !view.board;
    if (view.board) this.board.show(view, this.#me);
    const sides = Object.entries(view.score ?? {});
    // With more than two sides, each is one player.
    const nameOf = (/** @type {string} */ side) =>
      (sides.length > 2 && Object.values(view.seats).find(({ team }) => team === side)?.name) ||
      titled(side);
    const score = sides.map(([team, points]) =>
      h("span", { "data-team": team }, h("span", null, nameOf(team)), " ", h("b", null, points)),
    );
    fill(
      this.#status,
      h("h2", null, view.round ? `Round ${view.round}` : (view.scene?.title ?? view.board?.name)),
      h("ol", { class: "order", "aria-label": "Turn order" }, turnOrder(view)),
      h("div", { class: "score" }, score),
    );
    this.#showObjective(view);
    const labels = new Map(Object.values(view.markers ?? {}).map((each) => [each.label, each]));
    fill(
      this.#key,
      view.scene &&
        !(view.story && view.board) &&
        !view.objective &&
        !view.lesson &&
        h("span", null, view.scene.text),
      [...labels].map(([label, marker]) =>
        h("span", { class: ["swatch", kindOf(marker)], "data-team": marker.team }, label),
      ),
    );
    this.#showSheets(view);
  }

  /** @param {View} view */
  #showObjective({ objective, table, scene }) {
    if (table?.over) return fill(this.#objective, h("b", null, scene?.text));
    const tasks = objective?.tasks.map(({ text, done }) =>
      h("b", { class: done && "done" }, done && "✓ ", text, " "),
    );
    fill(this.#objective, tasks, objective?.fails.join(" "));
  }

  /** @param {View} view */
  #showSheets(view) {
    const fighters = Object.entries(view.fighters ?? {}).filter(
      ([, each]) => each.condition !== "gone",
    );
    const team = view.seats[this.#me ?? ""]?.team;
    /** @param {(typeof fighters)[0]} entry */
    const rank = ([, { player, team: own }]) =>
      player && player === this.#me ? "" : own === team ? " " : own;
    fighters.sort((a, b) => rank(a).localeCompare(rank(b)));
    const sheets = fighters.map(([id, fighter]) => {
      const [mine, acting] = [!!this.#me && fighter.player === this.#me, view.turn?.fighter === id];
      const always = mine || fighters.length <= ROOMY;
      const full = always || id === this.#opened;
      const onclick = () => {
        this.#opened = full ? "" : id;
        this.#showSheets(view);
      };
      const more = {
        class: "more quiet",
        "data-key": id,
        "aria-label": `Sheet of ${fighter.name}`,
        "aria-expanded": full,
        onclick,
      };
      return h(
        "article",
        { class: ["sheet", fighter.condition, acting && "acting"], "data-team": fighter.team },
        sheet(fighter, this.#glossary, {
          acting,
          full,
          mine,
          away: view.seats[fighter.player ?? ""]?.away,
        }),
        this.toolFor(id, fighter),
        !always && h("button", more, full ? "−" : "+"),
      );
    });
    // A story's fight begins with no page turned, so what led to it stays at hand.
    const prelude = view.story && view.board && h("p", { class: "prelude" }, view.scene?.text);
    fill(this.#sheets, prelude, sheets);
  }
}
