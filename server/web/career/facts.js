// A sheet's entries, and the figures that a build is judged by.

/** @import { Figure } from "/sdk/index.js" */
import { h } from "../dom.js";

const LONG_VALUE = 10;

/** @param {Record<string, string | number>} sheet */
export const facts = (sheet) =>
  h(
    "dl",
    { class: "facts" },
    Object.entries(sheet).map(([name, value]) =>
      h(
        "div",
        { class: String(value).length > LONG_VALUE && "long" },
        h("dt", null, name),
        h("dd", null, value),
      ),
    ),
  );

/** @param {number} before @param {number} after */
export function difference(before, after) {
  const by = Math.round(10 * (after - before)) / 10;
  return (
    by !== 0 &&
    h("span", { class: by > 0 ? "better" : "worse" }, ` ${by > 0 ? "+" : "−"}${Math.abs(by)}`)
  );
}

/** @param {Figure[]} all @param {Figure[]} [before] Each shows how far it is from this. */
export const figures = (all, before = all) =>
  h(
    "dl",
    { class: "facts figures" },
    all.map(({ label, value, unit, text }, index) =>
      h(
        "div",
        { title: text || null },
        h("dt", null, label),
        h(
          "dd",
          null,
          value,
          h("small", null, unit),
          difference(before[index]?.value ?? value, value),
        ),
      ),
    ),
  );
