// An encounter while it is edited: the data of its file, changed in place. What the editor has
// no control for is kept as it came.

/** @import { Json } from "/sdk/index.js" */
/** @import { MapData } from "./painter.js" */
import { asList, freeId } from "./painter.js";

/**
 * @typedef {Json & {map: MapData, objective: Json}} Encounter
 * @typedef {"monsters" | "allies"} Side
 * @typedef {{placed: Json, side: Side, group: Json}} Entry `group` is the encounter, or a wave.
 */

/** Each kind of objective: its label, and where it keeps the squares that it needs. */
export const OBJECTIVES = {
  all: { label: "Defeat all the monsters" },
  defeat: { label: "Defeat one monster, or a few" },
  reach: { label: "Get one of the party to a place", squares: "reach" },
  escape: { label: "Get the whole party to a place", squares: "reach" },
  survive: { label: "Survive some rounds" },
  hold: { label: "Hold a place", squares: "hold" },
  protect: { label: "Protect an ally" },
  escort: { label: "Escort an ally to a place", squares: "to" },
  work: { label: "Work the levers" },
};
/** @typedef {keyof typeof OBJECTIVES} Kind */

/** @returns {Encounter} */
export const blank = () => ({
  name: "A new encounter",
  objective: {},
  map: {
    name: "The field",
    terrain: Array(8).fill(".".repeat(12)).join("\n"),
    starts: { party: ["b3", "b4", "b5", "b6"] },
  },
});

/** @param {Encounter} encounter @param {string | string[] | undefined} place */
export const squaresOf = ({ map }, place) =>
  asList(place).flatMap((name) => map.places?.[name] ?? name);

/** All who are placed on the map. @param {Encounter} encounter @returns {Entry[]} */
export const entriesOf = (encounter) =>
  [encounter, ...(encounter.reinforcements ?? [])].flatMap((group) =>
    /** @type {Side[]} */ (["monsters", "allies"]).flatMap((side) =>
      asList(group[side]).map((placed) => ({ placed, side, group })),
    ),
  );

/** Gives each fighter the square on which it would start, so that it can be drawn. @param {Json} data */
export function editable(data) {
  const encounter = /** @type {Encounter} */ ({ objective: {}, ...data });
  const [party = [], monsters = []] = Object.values(encounter.map.starts ?? {});
  for (const group of [encounter, ...(encounter.reinforcements ?? [])]) {
    for (const [side, starts] of Object.entries({ monsters, allies: party })) {
      group[side] &&= asList(group[side]).map((entry, number) => {
        const placed = typeof entry === "string" ? { kind: entry } : entry;
        const squares = placed.at ? squaresOf(encounter, placed.at) : starts;
        return { ...placed, at: squares[number % squares.length] };
      });
    }
  }
  return encounter;
}

/** JSON is YAML too. @param {Encounter} encounter */
export const fileOf = (encounter) =>
  JSON.stringify({ format: 1, encounters: { encounter } }, (_, value) =>
    value === "" ? undefined : value,
  );

/** Undefined if it has several parts, which only a file can give. @param {Encounter} encounter @returns {Kind | undefined} */
export function kindOf({ objective }) {
  const parts = ["defeat", "reach", "survive", "hold", "protect", "escort", "work"].filter(
    (part) => part in objective && !(part === "defeat" && objective.defeat === "all"),
  );
  if (parts.length > 1 || (parts.length && objective.defeat === "all")) return undefined;
  return objective.everyone ? "escape" : /** @type {Kind} */ (parts[0] ?? "all");
}

/** The key of the objective that holds its squares, if it has any. @param {Encounter} encounter */
export const goalKey = ({ objective }) => ["reach", "hold", "to"].find((key) => key in objective);

/** The squares that were painted stay. @param {Encounter} encounter @param {Kind} kind */
export function setObjective(encounter, kind) {
  const squares = squaresOf(encounter, encounter.objective[goalKey(encounter) ?? ""]);
  encounter.objective = {
    all: {},
    defeat: { defeat: [] },
    reach: { reach: squares },
    escape: { reach: squares, everyone: true },
    survive: { survive: 6 },
    hold: { hold: squares, rounds: 3 },
    protect: { protect: [] },
    escort: { escort: "", to: squares },
    work: { work: [] },
  }[kind];
}

/** The part of the objective that can name a fighter of this side. @param {Encounter} encounter @param {Side} side */
export const namingPart = ({ objective }, side) =>
  (side === "monsters" ? ["defeat"] : ["escort", "protect"]).find(
    (part) => part in objective && objective[part] !== "all",
  );

/** @param {Encounter} encounter @param {Entry} entry */
export const isNamed = (encounter, { placed, side }) =>
  asList(encounter.objective[namingPart(encounter, side) ?? ""]).includes(placed.id);

/** Makes the objective name a fighter, or not. @param {Encounter} encounter @param {Entry} entry @param {boolean} named */
export function setNamed(encounter, { placed, side }, named) {
  const [{ objective }, part] = [encounter, namingPart(encounter, side)];
  if (!part) return;
  const listed = asList(objective[part]);
  if (!named) {
    // An id that others share stays in the objective, and this one gives it up.
    const shared = entriesOf(encounter).some(
      (e) => e.placed !== placed && e.placed.id === placed.id,
    );
    if (shared) delete placed.id;
    else objective[part] = part === "escort" ? "" : listed.filter((id) => id !== placed.id);
    return;
  }
  const ids = entriesOf(encounter).map((each) => each.placed.id);
  placed.id ??= listed[0] ?? freeId(side === "monsters" ? "target" : "ward", ids);
  objective[part] = part === "escort" ? placed.id : [...new Set([...listed, placed.id])];
}

/** @param {Entry} entry */
export function remove({ placed, side, group }) {
  group[side] = asList(group[side]).filter((each) => each !== placed);
}

/** Round 1 is from the start. @param {Encounter} encounter @param {Entry} entry @param {number} round */
export function setRound(encounter, entry, round) {
  remove(entry);
  /** @type {Json[]} */
  const waves = (encounter.reinforcements ??= []);
  let group = round > 1 ? waves.find((w) => w.round === round && !w.every && !w.after) : encounter;
  if (!group) waves.push((group = { round }));
  (group[entry.side] ??= []).push(entry.placed);
}

/** After any change: drops what names nothing now, and fills in what has one answer. @param {Encounter} encounter @param {Encounter} before */
export function tidy(encounter, before) {
  const { objective, map } = encounter;
  const [entries, levers] = [entriesOf(encounter), Object.keys(map.levers ?? {})];
  encounter.reinforcements &&= asList(encounter.reinforcements).filter(
    (wave) =>
      ["monsters", "extra", "allies"].some((side) => wave[side]?.length) ||
      (wave.text && (!wave.after || levers.includes(wave.after))),
  );
  const ids = [encounter, ...(encounter.reinforcements ?? [])]
    .flatMap((group) => [group.monsters, group.extra, group.allies].flatMap(asList))
    .map((placed) => placed.id);
  for (const { placed } of entries) if (!ids.includes(placed.prey)) delete placed.prey;
  for (const part of ["defeat", "protect", "escort"].filter((each) => objective[each])) {
    const left = asList(objective[part]).filter((id) => id === "all" || ids.includes(id));
    objective[part] = left.length === 1 || part === "escort" ? (left[0] ?? "") : left;
  }
  for (const side of /** @type {Side[]} */ (["monsters", "allies"])) {
    const [part, own] = [namingPart(encounter, side), entries.filter((e) => e.side === side)];
    if (part && !objective[part].length && own.length === 1) setNamed(encounter, own[0], true);
  }
  const doors = Object.keys(map.doors ?? {});
  const paired = (/** @type {Encounter["map"]} */ each) =>
    [each.doors, each.levers].every((things) => Object.keys(things ?? {}).length === 1);
  if (
    paired(map) &&
    !paired(before.map) &&
    map.levers &&
    !asList(map.levers[levers[0]].opens).length
  )
    map.levers[levers[0]].opens = doors[0];
  if ("work" in objective) {
    const left = asList(objective.work).filter((key) => levers.includes(key));
    const placed = levers.filter((key) => !before.map.levers?.[key]);
    objective.work = left.length ? [...new Set([...left, ...placed])] : levers;
  }
}

/** What it still needs, in the editor's words. The server's check finds the rest. @param {Encounter} encounter */
export function needs(encounter) {
  const { objective, map } = encounter;
  const [entries, goal] = [entriesOf(encounter), goalKey(encounter)];
  /** @param {Side} side */
  const has = (side) => entries.some((entry) => entry.side === side);
  /** @param {Side} side */
  const unnamed = (side) => objective[namingPart(encounter, side) ?? ""]?.length === 0;
  const fights = ["all", "defeat", "protect"].includes(kindOf(encounter) ?? "");
  return [
    !encounter.name && "Give it a name.",
    !Object.values(map.starts ?? {})[0]?.length && "Mark a start for the party.",
    fights && !has("monsters") && "Place a monster.",
    unnamed("monsters") && has("monsters") && "Open a monster, and tick that it must be defeated.",
    unnamed("allies") &&
      (has("allies") ? "Open an ally, and tick that it is in the party’s care." : "Place an ally."),
    goal && !squaresOf(encounter, objective[goal]).length && "Paint the squares of the goal.",
    asList(encounter.reinforcements).some(({ after }) => after && !map.levers?.[after]) &&
      "Some come after a lever that is gone. Undo, or remove them.",
    objective.work?.length === 0 && "Place a lever.",
  ].filter((line) => typeof line === "string");
}
