// The map painter. It edits a map as a content file holds it, and knows nothing of encounters:
// whoever uses it adds tools of their own, and what is drawn on top.

/** @import { Fighter, Marker, View } from "/sdk/index.js" */
import { Board } from "../battle/board.js";
import { placeOf, squareAt } from "../battle/squares.js";
import { ground } from "../battle/terrain.js";
import { fill, h, s, titled } from "../dom.js";
import { button, field, notice } from "../ui.js";

/**
 * @typedef {object} MapData
 * @property {string} name
 * @property {string} terrain
 * @property {Record<string, string[]>} [starts]
 * @property {Record<string, string[]>} [places]
 * @property {Record<string, {at: string | string[], name?: string, open?: boolean}>} [doors]
 * @property {Record<string, {at: string, name?: string, pulls?: number, opens?: string | string[]}>} [levers]
 *
 * @typedef {object} Tool
 * @property {string} label
 * @property {string} hint
 * @property {(square: string, first: boolean) => void} apply `first` is false later in a drag.
 * @property {boolean} [drags]
 * @property {Element} [icon]
 * @property {Element} [settings] Shown while the tool is in hand.
 *
 * @typedef {object} Owner
 * @property {() => MapData} map The painter changes it in place.
 * @property {() => {fighters: Record<string, Fighter>, markers: Record<string, Marker>}} overlay
 * @property {(square: string) => void} clear Takes the owner's things off a square.
 * @property {() => void} changed After each whole stroke.
 */

/** @type {Record<string, import("/sdk/index.js").Board["legend"][string]>} */
const LEGEND = { ".": "floor", "#": "wall", ",": "rough", "~": "water", "^": "climb", o: "cover" };
/** @type {Record<string, string>} */
const GROUND = {
  floor: "Plain ground.",
  wall: "Nobody walks or sees through it.",
  rough: "Slower and more tiring.",
  water: "Much slower.",
  climb: "The slowest of all.",
  cover: "Shields from shots whoever is in it, or just behind it.",
};
const [LEAST_SIDE, MOST_SIDE, MOST_STARTS] = [2, 26, 8];
/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** A value that a file may give alone or as a list. @template T @param {T | T[] | undefined} value @returns {T[]} */
export const asList = (value) => (Array.isArray(value) ? value : value ? [value] : []);

/** @param {MapData} map */
const rowsOf = ({ terrain }) => terrain.split("\n").filter(Boolean);

/** @param {string[]} terrain */
const boardOf = (terrain) => ({
  name: "",
  width: terrain[0].length,
  height: terrain.length,
  terrain,
  legend: LEGEND,
});

/** @param {Marker["kind"]} kind @param {string} label @param {string[]} squares @returns {Marker} */
export const markerOf = (kind, label, squares) => ({ kind, label, squares, square: squares[0] });

/** The first of `door`, `door-2`… that is free. @param {string} stem @param {string[]} taken */
export function freeId(stem, taken) {
  for (let n = 1; ; n++) {
    const id = n > 1 ? `${stem}-${n}` : stem;
    if (!taken.includes(id)) return id;
  }
}

export class Painter {
  #board = new Board();
  #palette = h("div", { class: "palette", role: "group", "aria-label": "Tools" });
  #hint = h("div", { class: "hint stack" });
  #where = h("small", { "aria-live": "polite" });
  #width = this.#sideField();
  #height = this.#sideField();
  #cursor = "a1";
  /** The last square of a stroke that is under way. @type {string | undefined} */
  #stroke;
  #terrain = "";
  #drawn = boardOf(["..", ".."]);
  #owner;
  #tools;
  #tool;

  /** @param {Owner} owner @param {Tool[]} tools The owner's own. */
  constructor(owner, tools) {
    this.#owner = owner;
    this.#tools = [...this.#terrainTools(), ...this.#mapTools(), ...tools, this.#eraser()];
    this.#tool = this.#tools[1];
    const { element } = this.#board;
    Object.assign(element, { role: "application", tabIndex: 0 });
    element.ariaLabel = "The map. Arrows move the cursor, and Enter uses the tool.";
    element.addEventListener("pointerdown", (event) => {
      if (event.button) return;
      element.setPointerCapture(event.pointerId);
      this.#paint(this.#board.squareUnder(event));
    });
    element.addEventListener("pointermove", (event) => this.#drag(this.#board.squareUnder(event)));
    for (const end of ["pointerup", "pointercancel"])
      element.addEventListener(end, () => this.#finish());
    element.addEventListener("keydown", (event) => this.#press(event));
    const size = [field("Columns", this.#width), field("Rows", this.#height)];
    this.element = h(
      "div",
      { class: "painter stack" },
      this.#palette,
      this.#hint,
      element,
      h("div", { class: "row apart" }, this.#where, h("div", { class: "row size" }, size)),
    );
    this.take(this.#tool);
  }

  /** @param {Tool} tool */
  take(tool) {
    this.#tool = tool;
    fill(
      this.#palette,
      this.#tools.map((each) =>
        button([each.icon, each.label], () => this.take(each), {
          class: "small",
          "data-key": each.label,
          "aria-pressed": each === tool,
        }),
      ),
    );
    fill(this.#hint, tool.settings, h("small", null, tool.hint));
  }

  /** Call it after changing the map from outside. */
  draw() {
    const map = this.#owner.map();
    if (map.terrain !== this.#terrain) this.#drawn = boardOf(rowsOf(map));
    this.#terrain = map.terrain;
    const { fighters, markers } = this.#owner.overlay();
    const own = [
      ...this.#party().map((at) => ({
        ...markerOf("objective", "Party start", [at]),
        team: "party",
      })),
      ...Object.values(map.doors ?? {}).map(({ at, name = "Door", open }) => ({
        ...markerOf("door", name, asList(at)),
        on: open,
      })),
      ...Object.values(map.levers ?? {}).map(({ at, name = "Lever" }) =>
        markerOf("lever", name, [at]),
      ),
    ];
    const view = {
      board: this.#drawn,
      fighters,
      markers: { ...own, ...markers },
      seats: { party: { team: "party" } },
    };
    this.#board.show(/** @type {View} */ (/** @type {unknown} */ (view)), undefined);
    this.#width.valueAsNumber = this.#drawn.width;
    this.#height.valueAsNumber = this.#drawn.height;
  }

  /** Takes all that stands on a square off it, and turns a wall into floor. @param {string} square */
  makeRoom(square) {
    this.#clear(square);
    if (this.isWall(square)) this.#setTerrain(square, ".");
  }

  /** @param {string} square */
  isWall(square) {
    const [x, y] = placeOf(square);
    return rowsOf(this.#owner.map())[y][x] === "#";
  }

  // Strokes

  /** @param {string | undefined} square */
  #paint(square) {
    if (!square) return;
    this.#tool.apply(square, !this.#stroke);
    this.#stroke = square;
    this.draw();
    this.#point(square);
  }

  /** A quick hand skips squares, which are filled in. @param {string | undefined} square */
  #drag(square) {
    if (!square) return;
    if (!this.#stroke || !this.#tool.drags) return this.#point(square);
    while (this.#stroke !== square) {
      const [[x, y], [toX, toY]] = [placeOf(this.#stroke), placeOf(square)];
      this.#paint(squareAt(x + Math.sign(toX - x), y + Math.sign(toY - y)));
    }
  }

  #finish() {
    if (!this.#stroke) return;
    this.#stroke = undefined;
    this.#owner.changed();
  }

  /** @param {string} square */
  #point(square) {
    this.#cursor = square;
    this.#board.aim(square);
    const words = this.#board.describe(square);
    if (this.#where.textContent !== words) fill(this.#where, words);
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const [x, y] = placeOf(this.#cursor);
    if (event.key in ARROWS) {
      const [across, down] = ARROWS[event.key];
      this.#point(this.#board.inside(x + across, y + down) ?? this.#board.inside(x, y) ?? "a1");
    } else if (event.key === "Enter" || event.key === " ") {
      this.#paint(this.#board.inside(x, y));
      this.#finish();
    } else return;
    event.preventDefault();
  }

  // The map's own tools

  /** @returns {Tool[]} */
  #terrainTools() {
    return Object.entries(LEGEND).map(([sign, terrain]) => ({
      label: titled(terrain),
      hint: `${GROUND[terrain]} Drag to paint.`,
      icon: s(
        "svg",
        { viewBox: "0 0 40 40", "aria-hidden": true },
        ground(boardOf([sign])).slice(1, 4),
      ),
      drags: true,
      apply: (square) => {
        if (terrain === "wall") this.#clear(square);
        this.#setTerrain(square, sign);
      },
    }));
  }

  /** @returns {Tool[]} */
  #mapTools() {
    /** @param {"doors" | "levers"} section @param {string} square */
    const add = (section, square) => {
      this.makeRoom(square);
      const things = (this.#owner.map()[section] ??= {});
      things[freeId(section.slice(0, -1), Object.keys(things))] = { at: square };
    };
    return [
      {
        label: "Party start",
        hint: "Where the players begin. If there are too few, the rest begin nearby.",
        apply: (square) => {
          const had = this.#party().includes(square);
          if (!had && this.#party().length >= MOST_STARTS)
            return notice(`A party has ${MOST_STARTS} starts at most. Erase one first.`, "bad");
          this.makeRoom(square);
          if (!had) this.#party().push(square);
        },
      },
      {
        label: "Door",
        hint: "Shut, it is a wall. Anybody beside it can open it, unless you tie it to a lever.",
        apply: (square) => add("doors", square),
      },
      {
        label: "Lever",
        hint: "The party works it from beside it. It can open doors, or be the objective.",
        apply: (square) => add("levers", square),
      },
    ];
  }

  /** @returns {Tool} */
  #eraser() {
    return {
      label: "Erase",
      hint: "Takes away what stands on a square. Floor paints over terrain.",
      drags: true,
      apply: (square) => this.#clear(square),
    };
  }

  /** The first group of starts is the party's. */
  #party() {
    const starts = (this.#owner.map().starts ??= {});
    return Object.values(starts)[0] ?? (starts.party = []);
  }

  /** @param {string} square @param {string} sign */
  #setTerrain(square, sign) {
    const [map, [x, y]] = [this.#owner.map(), placeOf(square)];
    const rows = rowsOf(map);
    rows[y] = rows[y].slice(0, x) + sign + rows[y].slice(x + 1);
    map.terrain = rows.join("\n");
  }

  /** @param {string} square */
  #clear(square) {
    const { starts = {}, places = {}, doors = {}, levers = {} } = this.#owner.map();
    /** @param {string | string[] | undefined} all @param {string} gone */
    const without = (all, gone) => asList(all).filter((each) => each !== gone);
    this.#owner.clear(square);
    for (const groups of [starts, places])
      for (const key in groups) groups[key] = without(groups[key], square);
    for (const [key, door] of Object.entries(doors)) {
      if (asList(door.at).includes(square)) door.at = without(door.at, square);
      if (door.at.length) continue;
      delete doors[key];
      for (const lever of Object.values(levers)) lever.opens = without(lever.opens, key);
    }
    for (const key in levers) if (levers[key].at === square) delete levers[key];
  }

  #sideField() {
    const onchange = () => this.#resize(this.#width.valueAsNumber, this.#height.valueAsNumber);
    return h("input", { type: "number", min: LEAST_SIDE, max: MOST_SIDE, onchange });
  }

  /** @param {number[]} asked */
  #resize(...asked) {
    const [map, before] = [this.#owner.map(), this.#drawn];
    const [width, height] = asked.map((side, axis) =>
      Number.isInteger(side)
        ? Math.min(MOST_SIDE, Math.max(LEAST_SIDE, side))
        : [before.width, before.height][axis],
    );
    for (let y = 0; y < before.height; y++)
      for (let x = 0; x < before.width; x++)
        if (x >= width || y >= height) this.#clear(squareAt(x, y));
    const rows = Array.from({ length: height }, (_, y) => before.terrain[y] ?? "");
    map.terrain = rows.map((row) => row.slice(0, width).padEnd(width, ".")).join("\n");
    this.draw();
    this.#owner.changed();
  }
}
