// Controls that write each change straight into an object. A value at its default is left out.

/** @import { Json } from "/sdk/index.js" */
import { h } from "../dom.js";
import { field, select } from "../ui.js";

/** Whole numbers only, kept within bounds. @param {number} value @param {[least: number, most: number]} bounds @param {(value: number) => void} set */
export function numberInput(value, [min, max], set) {
  const onchange = () => {
    if (!Number.isNaN(input.valueAsNumber))
      value = Math.min(max, Math.max(min, Math.round(input.valueAsNumber)));
    set((input.valueAsNumber = value));
  };
  const input = h("input", { type: "number", min, max, value, onchange });
  return input;
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => void} set @param {string} [hint] */
export function tickField(label, checked, set, hint) {
  const input = h("input", { type: "checkbox", checked, onchange: () => set(input.checked) });
  input.dataset.key = label;
  return field(label, input, hint);
}

/** @param {string} label @param {[string | number, string][]} options @param {unknown} chosen @param {(value: string) => void} set */
export function selectField(label, options, chosen, set) {
  const control = select(label, options, chosen);
  control.dataset.key = label;
  control.addEventListener("change", () => set(control.value));
  return field(label, control);
}

/** @param {Json} object @param {() => void} changed */
export function fieldsOf(object, changed) {
  /** @param {string} key @param {unknown} value @param {unknown} usual */
  const write = (key, value, usual) => {
    if (value === usual) delete object[key];
    else object[key] = value;
    changed();
  };
  return {
    /** @param {string} label @param {string} key @param {"input" | "textarea"} tag @param {Json} attributes */
    text(label, key, tag = "input", attributes = { maxlength: 60 }) {
      const input = h(tag, { ...attributes, oninput: () => write(key, input.value.trim(), "") });
      input.value = object[key] ?? "";
      return field(label, input);
    },
    /** @param {string} label @param {string} key @param {number | undefined} usual @param {[number, number]} bounds @param {string} [hint] */
    number: (label, key, usual, bounds, hint) =>
      field(
        label,
        numberInput(object[key] ?? usual, bounds, (value) => write(key, value, usual)),
        hint,
      ),
    /** @param {string} label @param {string} key @param {string} [hint] */
    tick: (label, key, hint) =>
      tickField(label, !!object[key], (checked) => write(key, checked, false), hint),
  };
}
