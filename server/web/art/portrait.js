// A face for every Card. One that has no drawing of its own is put together from its id.

/** @import { Fighter } from "/sdk/index.js" */
import { s } from "../dom.js";
import { ARMS, BEASTS, BUST, HEADS } from "./figures.js";

/** @typedef {[parts: string, backdrop: string, cloth: string, skin: string, hair?: string]} Look */

const DROWNED = "#9cc4b8";

/** @type {Map<string, Look>} */
const LOOKS = new Map([
  ["gatewarden", ["helm shield", "#44639e", "#59627a", "#e3b58f"]],
  ["quarryman", ["beard maul", "#a8642e", "#5a4030", "#aeb4b8", "#4a4550"]],
  ["fowler", ["hood bow", "#a3b56a", "#35633c", "#c9c48e", "#7a4522"]],
  ["cardsharp", ["plume sword", "#a84468", "#3a2a44", "#efc7a4", "#26202c"]],
  ["kilnwitch", ["cone flame", "#dd9a45", "#7c2a2a", "#c88f66", "#e9e2d6"]],
  ["lamplighter", ["coif lantern", "#3c8c88", "#e6dcc2", "#c9c48e"]],
  ["ferryman", ["band fists", "#5fa3c4", "#2c4a5e", "#9fa8b2", "#26202c"]],
  ["sapper", ["kettle pike", "#7d6aa8", "#6b6238", "#9a6544", "#d5d0c8"]],
  ["master:proving-grounds", ["locks pike", "#6fa89c", "#2c4a5e", "#c88f66", "#d5d0c8"]],
  ["master:arena", ["crop sword", "#c85a50", "#5a3a5e", "#e3b58f", "#b5562c"]],
  ["master:coliseum", ["hood lantern", "#6a3c6a", "#3a3644", "#9a6544", "#d5d0c8"]],
  ["Dyke hound", ["hound", "#6fa89c", "", "#a8743e"]],
  ["Marsh harrier", ["bird", "#6fa89c", "#6e4c2e", "#b98a52"]],
  ["Quarry boar", ["boar", "#6fa89c", "", "#8a8f98"]],
  ["sand-boar", ["boar", "#c9a05c", "", "#7a5238"]],
  ["cistern-adder", ["serpent", "#24525c", "", "#4f9d5c"]],
  ["bellows-toad", ["toad", "#5c3c66", "", "#8a9a3c"]],
  ["gallows-hound", ["hound", "#77839c", "", "#3c3848"]],
  ["kiln-drake", ["drake", "#e09a48", "#6e2020", "#b93c2a"]],
  ["bramble-hulk", ["tree", "#a9b878", "", "#6e4c2e"]],
  ["pale-mourner", ["ghost", "#2e3358", "", "#dfe6f0"]],
  ["cairn-giant", ["giant", "#52704c", "#62666e", "#989ca4"]],
  ["brood-mother", ["spider", "#a06a9c", "#3a2c44", "#4a3558"]],
  ["broodling", ["spider", "#c9c08e", "#6b5a3c", "#8a7448"]],
  ["storm-roc", ["bird", "#8fb0cc", "#2c3c66", "#50659c"]],
  ["unbeaten", ["champion", "#8a2430", "#3a3644", "#6a6c7c"]],
  ["weir-eel", ["eel", "#5fa3c4", "#b5562c", "#4a5a30"]],
  ["belfry-warden", ["bell", "#2e3358", "", "#b98a42"]],
  ["grey-mourner", ["skull", "#8a7f9c", "#55585f", "#c9ccd2"]],
  ["scrap-hound", ["jaws", "#3c8c88", "", "#a8642e"]],
  ["stray-loader", ["loader", "#44506a", "", "#dcae3c"]],
  ["relay-choir", ["mast", "#c47a6a", "", "#4a4550"]],
  ["marsh-stilt", ["heron", "#a9b878", "#5a4030", "#b98a52"]],
  ["fen-cat", ["hound", "#52704c", "", "#c9a05c"]],
  ["thorn-archer", ["tree", "#8a7f9c", "", "#35633c"]],
  ["mill-wight", ["ghost", "#52708c", "", "#e6dcc2"]],
  ["hull-crab", ["spider", "#3c8c88", "#4a4f5a", "#c8642e"]],
  ["duct-stalker", ["spider", "#44506a", "#26202c", "#989ca4"]],
  ["sentry-gun", ["mast", "#52708c", "", "#26303c"]],
  ["smelter", ["loader", "#6e2020", "", "#e09a48"]],
  ["cur", ["hound", "#a9b878", "", "#8a6a48"]],
  ["cutthroat", ["band sword", "#8a2430", "#3a3644", "#c88f66", "#26202c"]],
  ["slinger", ["hood bow", "#a8642e", "#5a4030", "#e3b58f", "#7a4522"]],
  ["ogre", ["giant", "#a8642e", "#5a4030", "#8a9a5c"]],
  ["warlord", ["helm maul", "#8a2430", "#26202c", "#c88f66"]],
  ["wraith", ["ghost", "#24303c", "", "#9cc4b8"]],
  ["shambler", ["hood fists", "#52704c", "#3c4a44", DROWNED, "#55705c"]],
  ["hexer", ["locks bell", "#5c3c66", "#26202c", "#c88f66", "#26202c"]],
  ["drake", ["drake", "#6e2020", "", "#c8642e"]],
  ["totem", ["skull", "#e09a48", "#6e2020", "#f1e9da"]],
  ["carter", ["coif bundle", "#6fa89c", "#6b6238", "#e3b58f"]],
  ["guard", ["kettle shield", "#44639e", "#59627a", "#9a6544", "#26202c"]],
  ["straw-man", ["hood fists", "#8fb0cc", "#a8843e", "#e6c86e", "#d9b45c"]],
  ["lock-hand", ["kettle pike", "#24525c", "#3c4a44", DROWNED, "#55705c"]],
  ["mistress", ["locks bell", "#5c3c66", "#26202c", DROWNED, "#d5d0c8"]],
  ["infant", ["crop fists", "#44506a", "#c9ccd2", DROWNED, "#d9b45c"]],
  ["villager", ["hood bundle", "#52704c", "#5a4030", DROWNED, "#55705c"]],
  ["guest", ["plume goblet", "#8a2430", "#2c3c66", DROWNED, "#55705c"]],
  ["counterweight", ["weight", "#c9a05c", "", "#4a4f5a"]],
  ["tunnel-eel", ["eel", "#26303c", "#c49aa0", "#e9e2d6"]],
  ["heron", ["heron", "#52708c", "#7d8797", "#dfe6f0"]],
  ["lock-dog", ["hound", "#24525c", "", "#7f9488"]],
  ["undertow", ["wave", "#8fb0cc", "#24525c", DROWNED]],
  ["great-undertow", ["wave", "#8a2430", "#16303c", DROWNED]],
  ["salt-ghoul", ["skull", "#c9a05c", "#5a4030", "#f1e9da"]],
]);

/** Cards whose shapes are chosen, and whose colours are left to their ids. */
const SHAPES = new Map(
  Object.entries({
    tollkeeper: "helm shield",
    fencer: "plume sword",
    woodcutter: "beard maul",
    poacher: "hood bow",
    pilgrim: "crop pike",
    cantor: "locks lantern",
    gaffer: "coif pike",
    apothecary: "cone goblet",
    farrier: "band maul",
    juggler: "plume fists",
    breaker: "band maul",
    surveyor: "kettle rifle",
    courier: "hood sword",
    splicer: "crop flame",
    marshal: "plume rifle",
    riveter: "coif rifle",
    bosun: "beard pike",
    surgeon: "locks goblet",
    welder: "helm flame",
    pilot: "band rifle",
    bailiff: "locks shield",
    navvy: "beard pike",
    "packet-sharp": "plume sword",
    "lime-burner": "cone flame",
    midwife: "coif lantern",
    legger: "band fists",
    bargee: "band pike",
    diver: "helm lantern",
    "eel-wife": "locks bow",
    curate: "crop lantern",
    smith: "locks maul",
    stoker: "band flame",
    "number-one": "kettle pike",
    widow: "hood sword",
    inspector: "kettle shield",
    "ice-breaker": "hood fists",
  }),
);
/** Nothing is known of a stranger, so it gets no beard. */
const ANYONES_HEADS = Object.keys(HEADS).filter((head) => head !== "beard" && head !== "kettle");
const ANYONES_ARMS = ["shield", "maul", "bow", "sword", "flame", "lantern", "fists", "pike"];
const SKINS = ["#efc7a4", "#e3b58f", "#c88f66", "#9a6544", "#7a4e36"];
const HAIRS = ["#26202c", "#7a4522", "#b5562c", "#d9b45c", "#d5d0c8"];

/** FNV-1a. @param {string} text */
export function hash(text) {
  return [...text].reduce((sum, c) => Math.imul(sum ^ c.charCodeAt(0), 16777619) >>> 0, 2166136261);
}

/** @param {string} card @param {boolean} beast @returns {Look} */
function invent(card, beast) {
  /** @param {string[]} among */
  const pick = (among) => among[(hash(among[0] + card) >>> 8) % among.length];
  const hue = hash(card) % 360;
  const [backdrop, cloth] = [`hsl(${hue} 36% 54%)`, `hsl(${hue + 150} 32% 32%)`];
  if (beast) {
    const named = Object.keys(BEASTS).find((shape) => card.includes(shape));
    return [named ?? pick(Object.keys(BEASTS)), backdrop, cloth, `hsl(${hue + 170} 24% 48%)`];
  }
  const parts = SHAPES.get(card) ?? `${pick(ANYONES_HEADS)} ${pick(ANYONES_ARMS)}`;
  return [parts, backdrop, cloth, pick(SKINS), pick(HAIRS)];
}

/** @param {string} card Its id. @param {boolean} beast Whether an unknown one is a monster. */
export function portrait(card, beast = false) {
  const [parts, backdrop, cloth, skin, hair] = LOOKS.get(card) ?? invent(card, beast);
  const [head, arm] = parts.split(" ");
  const layers = BEASTS[head] ?? [...BUST, ...HEADS[head], ...ARMS[arm]];
  /** @type {Record<string, string | undefined>} */
  const own = { cloth, skin, hair };
  return s(
    "svg",
    { class: "portrait", viewBox: "0 0 100 100", "aria-hidden": true },
    s("rect", { width: 100, height: 100, fill: backdrop, stroke: "none" }),
    s("circle", { cx: 50, cy: 46, r: 40, fill: "#fff2", stroke: "none" }),
    layers.map(([fill, d]) => s("path", { d, fill: own[fill] ?? fill })),
  );
}

/** Every Companion has the one `card`, so it goes by its name. @param {Fighter} fighter */
export const faceOf = ({ card, name, player }) =>
  portrait(card === "companion" ? name : card, !player);
