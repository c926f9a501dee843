// The ground and the markers on it.

/** @import { Board, Marker } from "/sdk/index.js" */
import { hash } from "../art/portrait.js";
import { s } from "../dom.js";
import { area, MARGIN, onto, outline, SIDE, squareAt } from "./squares.js";

/**
 * What is painted on each square of a terrain, lowest first. Paths start at its top left corner.
 * @type {Record<string, [fill: string, path: string][]>}
 */
const TILES = {
  water: [
    ["#3f7f9c", "h40v40h-40z"],
    ["#8cc6d8", "m5 13q4-5 8 0 4-5 8 0-4-2-8 2-4-4-8-2m14 15q4-5 8 0 4-5 8 0-4-2-8 2-4-4-8-2"],
  ],
  rough: [
    ["#94784e", "m2 5l16-4 20 3 1 17-2 17-19 1-16-3z"],
    ["#64513a", "m6 16l3-7 7 1 2 6zm15 15l3-8 8 1 2 7zm-14 2l2-4 5 1v3zm19-19l2-5 5 2v3z"],
  ],
  climb: [
    ["#8c7a68", "h40v40h-40z"],
    ["#5c4e46", "m4 34l12-22 7 12 4-6 9 16z"],
    ["#cdbda4", "m4 34l12-22 1 22zm19-10l4-6 1 16z"],
  ],
  cover: [
    ["#0004", "m9 12h28v26h-28z"],
    ["#4a301c", "m6 6h28v28h-28z"],
    ["#a06c3a", "m11 8h18l-9 9zm0 24h18l-9-9zm-3-21v18l9-9zm24 0v18l-9-9z"],
  ],
  wall: [
    ["#0004", "m4 6h40v40h-40z"],
    ["#2f2a3a", "h40v40h-40z"],
    ["#5d566b", "m1 1h23v15h-23zm13 17h25v15h-25z"],
    ["#514a5f", "m26 1h13v15h-13zm-25 17h11v15h-11z"],
  ],
};
const SAND = ["#bfa070", "#b99a6a", "#c4a676"];

/** @param {Board} board @param {number} column @param {number} row */
export const terrainAt = (board, column, row) => board.legend[board.terrain[row][column]];

/** @param {Board} board */
export function ground(board) {
  const [columns, rows] = [board.width, board.height].map((count) => [...Array(count).keys()]);
  const all = rows.flatMap((y) =>
    columns.map((x) => ({ x, y, square: squareAt(x, y), kind: terrainAt(board, x, y) })),
  );
  const sand = SAND.map((fill, shade) => {
    const own = all.filter(({ square }) => (hash(square) >>> 9) % SAND.length === shade);
    return s("path", { fill, d: area(own.map(({ square }) => square)) });
  });
  const lines = s("path", { class: "lines", d: area(all.map(({ square }) => square)) });
  const tiles = Object.entries(TILES).flatMap(([terrain, layers]) => {
    const own = all.filter(({ kind }) => kind === terrain);
    return layers.map(([fill, path]) =>
      s("path", { fill, d: own.map(({ x, y }) => `M${x * SIDE} ${y * SIDE}${path}`).join("") }),
    );
  });
  const labels = [
    columns.map((x) => s("text", { x: (x + 0.5) * SIDE, y: -5 }, squareAt(x, 0)[0])),
    rows.map((y) => s("text", { x: -9, y: (y + 0.6) * SIDE }, y + 1)),
  ];
  const size = { width: board.width * SIDE + 2 * MARGIN, height: board.height * SIDE + 2 * MARGIN };
  const frame = s("rect", { class: "frame", x: -MARGIN, y: -MARGIN, rx: 10, ...size });
  return [
    frame,
    sand,
    lines,
    tiles,
    s("rect", { class: "shade", width: board.width * SIDE, height: board.height * SIDE }),
    s("g", { class: "coordinates" }, labels),
  ];
}

/** Each kind differs in pattern or sign as well as in colour. @type {Record<string, string>} */
const SIGNS = {
  objective: "M-7 14v-28h3v2l17 6-17 7v13z",
  warning: "M0-12l13 23h-26zM0-4v7M0 6v1",
  lever: "M-11 13h22v-6h-22zM-2 7l-9-15a4 4 0 1 1 4-2l10 17z",
  trap: "M-13 9l3-15 5 11 5-17 5 17 5-11 3 15z",
};

/** @param {Marker} marker */
export const kindOf = ({ kind }) =>
  kind in SIGNS || ["hazard", "darkness", "door"].includes(kind) ? kind : "objective";

/** @param {Marker} marker */
export function drawMarker(marker) {
  const [kind, squares] = [kindOf(marker), marker.squares ?? [marker.square]];
  const style = { transform: onto(marker.square) };
  if (kind === "door") return drawDoor(marker);
  // Objectives that come in an order show their number.
  const number = kind === "objective" && marker.label.match(/\b\d\b/)?.[0];
  return s(
    "g",
    { class: ["marker", kind, marker.on && "on"], "data-team": marker.team },
    s("path", { class: "tint", d: area(squares) }),
    s("path", { class: "edge", d: outline(squares) }),
    number
      ? s("text", { class: "sign", y: 11, style }, number)
      : SIGNS[kind] && s("path", { class: "sign", d: SIGNS[kind], style }),
  );
}

/** @param {Marker} marker */
function drawDoor({ squares, on }) {
  const leaf = on
    ? "M-19-19h6v38h-6zM13-19h6v38h-6z"
    : "M-19-19h38v38h-38zM-7-19v38M7-19v38M-19-8h38M-19 8h38";
  const leaves = squares.map((square) =>
    s("path", { d: leaf, style: { transform: onto(square) } }),
  );
  return s("g", { class: ["marker door", on && "on"] }, leaves);
}

export const hatching = () =>
  s(
    "pattern",
    {
      id: "hatching",
      width: 10,
      height: 10,
      patternUnits: "userSpaceOnUse",
      patternTransform: "rotate(45)",
    },
    s("rect", { width: 10, height: 10, fill: "#4a1018", opacity: 0.55 }),
    s("rect", { width: 3, height: 10, fill: "#e2482f", opacity: 0.45 }),
  );

export const shading = () =>
  s(
    "radialGradient",
    { id: "shade", r: 0.72 },
    s("stop", { offset: 0.35, "stop-color": "#2a120800" }),
    s("stop", { offset: 1, "stop-color": "#2a120870" }),
  );
