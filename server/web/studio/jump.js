// A new run, from the beginning or from any scene, with a chosen party and state.

/** @import { Json } from "/sdk/index.js" */
/** @import { Link } from "./link.js" */
import { fill, h } from "../dom.js";
import { tickField } from "../encounters/inputs.js";
import { dialog, field, form, select } from "../ui.js";
import { stateFields, stepsTo } from "./state.js";

/** @param {Link} link @param {string} [start] `episode.scene` */
export function showJump(link, start) {
  const { season, run } = link.shown;
  const episode = season.episodes.find((/** @type {Json} */ { id }) => id === start?.split(".")[0]);
  /** @type {number[]} */
  const sizes = season.sizes.filter((/** @type {number} */ size) => size >= (episode?.least ?? 0));
  const now = Object.keys(run.view.seats).length;
  const party = select(
    "party",
    sizes.map((size) => [size, String(size)]),
    Math.max(now, sizes[0]),
  );
  const state = h("div", { class: "stack" });
  /** @type {Json[]} */
  let changes = [];
  /** @type {Set<number>} */
  const dead = new Set(run.dead);
  const players = () => Array.from({ length: Number(party.value) }, (_, n) => `p${n + 1}`);
  const draw = () => {
    changes = [];
    const deaths = players().map((player, n) =>
      tickField(run.view.seats[player]?.name ?? `Player ${n + 1}`, dead.has(n + 1), (dies) =>
        dies ? dead.add(n + 1) : dead.delete(n + 1),
      ),
    );
    const hint = "As many as the story needs. If too few are ticked, the last seats.";
    fill(
      state,
      start && [
        stateFields(season, run, players(), (step) => changes.push(step)),
        h(
          "details",
          null,
          h("summary", null, "Who has died"),
          h("small", null, hint),
          h("div", { class: "pairs" }, deaths),
        ),
      ],
    );
  };
  party.addEventListener("change", draw);
  draw();
  const go = async (/** @type {Json} */ { seed }) => {
    const size = Number(party.value);
    // What is taken must be gone before it is given to another.
    const given = start
      ? [...stepsTo(run, players()), ...changes, ...changes.filter(isLastWord)]
      : [];
    const header = {
      party: size,
      seed: Number(seed),
      start,
      given,
      dead: [...dead].filter((n) => start && n <= size),
    };
    await link.ask("start", { header });
    box.close();
  };
  /** @param {Json} step @param {number} index */
  const isLastWord = ({ give, by }, index) =>
    give && !changes.slice(index).some((later) => later.take === give && later.by === by);
  const seed = h("input", {
    type: "number",
    name: "seed",
    min: 0,
    max: 1e9,
    required: true,
    value: run.seed + (start ? 0 : 1),
  });
  const box = dialog(
    start ? `Jump to ${start}` : "A new run",
    form(
      start ? "Jump" : "Start",
      go,
      h("div", { class: "pairs" }, field("Players", party), field("Seed of the dice", seed)),
      state,
    ),
  );
}
