// The game's words, each with the catalog's explanation on hover, focus or tap.

/** @import { Catalog } from "/sdk/index.js" */
/** @import { Child } from "./dom.js" */
import { h } from "./dom.js";

const tooltip = h("div", { id: "tooltip", role: "tooltip" });
const hide = () => tooltip.remove();
addEventListener("keydown", (event) => event.key === "Escape" && hide());
addEventListener("scroll", hide, true);

class Term extends HTMLElement {
  constructor() {
    super();
    for (const type of ["pointerenter", "focus", "click"])
      this.addEventListener(type, this.explain);
    for (const type of ["mouseleave", "blur"]) this.addEventListener(type, hide);
  }

  explain() {
    tooltip.textContent = this.getAttribute("aria-description");
    document.body.append(tooltip);
    const { left, top, bottom } = this.getBoundingClientRect();
    const { offsetWidth: width, offsetHeight: height } = tooltip;
    tooltip.style.left = `${Math.max(8, Math.min(left, innerWidth - width - 8))}px`;
    tooltip.style.top = `${top > height + 12 ? top - height - 6 : bottom + 6}px`;
  }

  disconnectedCallback() {
    if (tooltip.textContent === this.getAttribute("aria-description")) hide();
  }
}
customElements.define("game-term", Term);

/** @param {string} name @param {string} text */
export const entry = (name, text) => h("p", null, h("b", null, `${name}. `), text);

export class Glossary {
  /** @param {Catalog | undefined} catalog @param {string} ruleset */
  constructor(catalog, ruleset) {
    const rules = catalog?.rulesets.find((each) => each.id === ruleset);
    /** @type {Map<string, string>} */
    this.meanings = new Map(Object.entries(rules?.glossary ?? {}));
  }

  /** @param {string} word @param {Child} shown */
  term(word, shown = word, tabindex = 0) {
    const meaning = this.meanings.get(word);
    if (!meaning) return h("span", null, shown);
    const attributes = { class: "term", tabindex, "aria-description": meaning };
    return h(/** @type {"span"} */ ("game-term"), attributes, shown);
  }

  listing() {
    const entries = [...this.meanings].map(([word, text]) => entry(word, text));
    return h("details", { class: "glossary" }, h("summary", null, "Glossary"), entries);
  }

  /** A sentence with its abbreviations explained. They are no stops for the Tab key. @param {string} text */
  annotate(text) {
    return text
      .split(/\b([A-Z]{2,})\b/)
      .map((part, i) => (i % 2 ? this.term(part, part, -1) : part));
  }
}
