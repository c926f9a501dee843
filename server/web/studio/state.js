// The variables and unlocks of a run, to be read and changed.

/** @import { Json } from "/sdk/index.js" */
import { h } from "../dom.js";
import { numberInput, selectField, tickField } from "../encounters/inputs.js";
import { field } from "../ui.js";

const SHARED = ["clue", "upgrade"];

/** @param {Json} variable @param {string} label @param {string} value @param {(value: string) => void} set */
function variableField({ values, least, most }, label, value, set) {
  if (values)
    return selectField(
      label,
      values.map((/** @type {string} */ each) => [each, each]),
      value,
      set,
    );
  const input = numberInput(Number(value), [least, most], (number) => set(String(number)));
  input.dataset.key = label;
  return field(label, input);
}

/**
 * Each change is given to `take` as a step.
 * @param {Json} season @param {Json} run @param {string[]} players @param {(step: Json) => void} take
 */
export function stateFields(season, run, players, take) {
  /** @type {Json[][]} */
  const [variables, unlocks] = [season.variables, season.unlocks];
  /** @param {Json} unlock @param {string[]} held @param {number} [by] */
  const tick = ({ id, name }, held, by) =>
    tickField(name, held.includes(id), (has) => take({ by, [has ? "give" : "take"]: id }));
  const own = players.map((player, index) => {
    const [by, name] = [index + 1, run.view.seats[player]?.name ?? `Player ${index + 1}`];
    const held = run.holdings[player] ?? [];
    return h(
      "details",
      { "data-player": player },
      h("summary", null, `${by}. ${name}`, h("small", null, ` ${held.join(", ")}`)),
      h(
        "div",
        { class: "pairs" },
        variables
          .filter((each) => each.own)
          .map((each) =>
            variableField(
              each,
              `${each.name} of ${name}`,
              run.own_values[player]?.[each.name] ?? run.own_values.p1[each.name],
              (value) => take({ by, set: { [each.name]: value } }),
            ),
          ),
        unlocks.filter(({ kind }) => !SHARED.includes(kind)).map((each) => tick(each, held, by)),
      ),
    );
  });
  return [
    h(
      "div",
      { class: "pairs" },
      variables
        .filter((each) => !each.own)
        .map((each) =>
          variableField(each, each.name, run.values[each.name], (value) =>
            take({ set: { [each.name]: value } }),
          ),
        ),
      unlocks.filter(({ kind }) => SHARED.includes(kind)).map((each) => tick(each, run.shared)),
    ),
    own,
  ];
}

/** The steps that give a new run this one's state. @param {Json} run @param {string[]} players @returns {Json[]} */
export const stepsTo = (run, players) => [
  { set: run.values, give: run.shared },
  ...players.map((player, index) => ({
    by: index + 1,
    set: run.own_values[player],
    give: run.holdings[player],
  })),
];
