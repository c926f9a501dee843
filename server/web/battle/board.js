// The board: drawn from the view, and told by others what to light and what to animate.

/** @import { Fighter, Option, Preview, View } from "/sdk/index.js" */
import { faceOf } from "../art/portrait.js";
import { fill, h, s } from "../dom.js";
import { area, centreOf, MARGIN, onto, outline, placeOf, SIDE, squareAt } from "./squares.js";
import { drawMarker, ground, hatching, shading, terrainAt } from "./terrain.js";

/** @param {Fighter} fighter @param {{mine: boolean, foe: boolean, acting: boolean}} role */
function token(fighter, { mine, foe, acting }) {
  const face = faceOf(fighter);
  for (const [name, value] of Object.entries({ x: -17, y: -17, width: 34, height: 34 })) {
    face.setAttribute(name, String(value));
  }
  const [first] = Object.values(fighter.pools);
  const share = first?.max ? Math.max(0, first.now) / first.max : 1;
  return [
    acting && s("circle", { class: "halo", r: 25 }),
    // An enemy's base has corners, so that sides do not differ by colour alone.
    foe
      ? s("rect", { class: "base", x: -19, y: -19, width: 38, height: 38, rx: 6 })
      : s("circle", { class: "base", r: 20 }),
    s("g", { "clip-path": "url(#round)" }, face),
    s("rect", { class: "gauge", x: -16, y: 15, width: 32, height: 6, rx: 3 }),
    s("rect", {
      class: ["level", share <= 0.5 && "low"],
      x: -15,
      y: 16,
      width: 30 * share,
      height: 4,
      rx: 2,
    }),
    Object.keys(fighter.statuses).length > 0 &&
      s("path", { class: "afflicted", d: "M15-21l6 6-6 6-6-6z" }),
    fighter.condition !== "up" && s("path", { class: "cross", d: "M-10-10l20 20M10-10l-20 20" }),
    mine && s("path", { class: "mine", d: "M-7-30h14l-7 9z" }),
  ];
}

export class Board {
  #ground = s("g");
  #darkness = s("g");
  #markers = s("g");
  #lit = s("g");
  #aim = s("g", { class: "aim" });
  #figures = s("g");
  effects = s("g", { class: "effects" });
  /** @type {Map<string, SVGGElement>} */
  tokens = new Map();
  /** @type {View | undefined} */
  view;
  svg = s(
    "svg",
    { "aria-hidden": true },
    s("defs", null, hatching(), shading(), s("clipPath", { id: "round" }, s("circle", { r: 16 }))),
    [
      this.#ground,
      this.#darkness,
      this.#lit,
      this.#markers,
      this.#figures,
      this.#aim,
      this.effects,
    ],
  );
  element = h("div", { class: "board", role: "img", "aria-label": "The board" }, this.svg);

  /** @param {View} view @param {string | undefined} me */
  show(view, me) {
    const before = this.view;
    const board = /** @type {NonNullable<View["board"]>} */ (view.board);
    this.view = view;
    if (board !== before?.board) {
      const [width, height] = [board.width, board.height].map((count) => count * SIDE + 2 * MARGIN);
      this.svg.setAttribute("viewBox", `${-MARGIN} ${-MARGIN} ${width} ${height}`);
      this.element.style.setProperty("--shape", String(width / height));
      fill(this.#ground, ground(board));
    }
    if (view.markers !== before?.markers) {
      const markers = Object.values(view.markers ?? {});
      fill(this.#darkness, markers.filter(({ kind }) => kind === "darkness").map(drawMarker));
      fill(this.#markers, markers.filter(({ kind }) => kind !== "darkness").map(drawMarker));
    }
    const fighters = Object.entries(view.fighters ?? {}).filter(([, each]) => each.square);
    const side =
      fighters.find(([, each]) => me && each.player === me)?.[1].team ??
      (view.seats[me ?? ""] ?? Object.values(view.seats)[0])?.team;
    // The fallen lie lowest, and one's own arrow is never covered.
    /** @param {Fighter} fighter */
    const layer = ({ player, condition }) => (me && player === me ? 2 : Number(condition === "up"));
    fighters.sort(([, a], [, b]) => layer(a) - layer(b));
    this.tokens.clear();
    for (const [id, fighter] of fighters) {
      const role = {
        mine: !!me && fighter.player === me,
        foe: fighter.team !== side,
        acting: view.turn?.fighter === id,
      };
      const style = { transform: onto(fighter.square ?? "") };
      const attributes = {
        class: ["token", fighter.condition, fighter.hidden && "concealed"],
        "data-fighter": id,
        "data-team": fighter.team,
        style,
      };
      this.tokens.set(id, s("g", attributes, s("g", null, token(fighter, role))));
    }
    fill(this.#figures, [...this.tokens.values()]);
  }

  /** @param {string} fighter */
  squareOf(fighter) {
    return this.view?.fighters?.[fighter]?.square;
  }

  /** `f2` can be a square or a fighter, but one option's targets are all of one sort. @param {Option} option */
  namesFighters({ kind, targets = [] }) {
    return kind !== "move" && targets.every((target) => this.view?.fighters?.[target]);
  }

  /** @param {MouseEvent} event */
  squareUnder({ clientX, clientY }) {
    const point = new DOMPoint(clientX, clientY).matrixTransform(
      this.svg.getScreenCTM()?.inverse(),
    );
    return this.inside(Math.floor(point.x / SIDE), Math.floor(point.y / SIDE));
  }

  /** @param {number} column @param {number} row */
  inside(column, row) {
    const { width = 0, height = 0 } = this.view?.board ?? {};
    return column >= 0 && row >= 0 && column < width && row < height
      ? squareAt(column, row)
      : undefined;
  }

  /** In words, for those who cannot see it or do not know its signs. @param {string} square */
  describe(square) {
    const { board, fighters = {}, markers = {} } = /** @type {View} */ (this.view);
    const who = Object.values(fighters).filter((each) => each.square === square);
    const marks = Object.values(markers).filter((m) => (m.squares ?? [m.square]).includes(square));
    const things = [
      ...who.map(({ name, team }) => `${name} (${team})`),
      board && terrainAt(board, ...placeOf(square)),
      ...marks.map(({ label }) => label),
    ];
    return `${square}: ${things.join(", ")}.`;
  }

  /** @param {Map<string, string>} squares Each with its manner: `near`, `far` or `target`. */
  light(squares) {
    /** @param {string} manner */
    const those = (manner) =>
      [...squares.keys()].filter((square) => squares.get(square) === manner);
    fill(
      this.#lit,

      s("path", { class: "reach near", d: area(those("near")) }),

      s("path", { class: "border", d: outline(those("near")) }),
      [...squares].map(([square, manner]) =>
        s("circle", {
          class: ["lit", manner],
          "data-square": square,
          r: manner === "target" ? 26 : 3,
          style: { transform: onto(square) },
        }),
      ),
    );
  }

  /** Marks a square, with what choosing it would do. @param {string} [square] @param {Partial<Preview>} preview */
  aim(square, { path, risks = [], reaches = [], odds } = {}) {
    if (!square) return fill(this.#aim);
    const from = this.squareOf(this.view?.turn?.fighter ?? "");
    const steps = from && (path || odds) ? [from, ...(path ?? [square])] : [];
    /** @param {string[]} targets */
    const squares = (targets) => targets.flatMap((target) => this.squareOf(target) ?? []);
    fill(
      this.#aim,
      steps.length > 0 &&
        s("polyline", {
          class: path ? "route" : "route sight",
          points: steps.map(centreOf).join(" "),
        }),
      s("path", { class: "cursor", d: outline([square]) }),
      s("path", { class: "struck", d: area(squares(reaches)) }),
      squares(risks).map((at) =>
        s("text", { class: "risk", y: -16, style: { transform: onto(at) } }, "!"),
      ),
    );
  }
}
