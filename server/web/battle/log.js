// The log, which a screen reader follows. A roll opens into its sum.

/** @import { GameEvent } from "/sdk/index.js" */
/** @import { Glossary } from "../glossary.js" */
import { h } from "../dom.js";

const KEPT_LINES = 300;

/** @param {Record<string, Record<string, number>>} sums @param {Glossary} glossary */
export const workings = (sums, glossary) =>
  Object.entries(sums).map(([name, terms]) => {
    const parts = Object.entries(terms).map(
      ([term, value], index) => `${value < 0 ? "− " : index ? "+ " : ""}${Math.abs(value)} ${term}`,
    );
    const total = Object.values(terms).reduce((sum, value) => sum + value, 0);
    return h(
      "p",
      { class: "sum" },
      glossary.term(name, name, -1),
      " ",
      h("b", null, total),
      parts.length > 0 && ` = ${parts.join(" ")}`,
    );
  });

/** @param {GameEvent} event @param {Glossary} glossary */
export function logLine(event, glossary) {
  const result = event.type === "attack" ? event.result : null;
  const attributes = { class: "line", "data-type": event.type, "data-result": result };
  if (event.type === "narration" && event.by)
    return h("p", attributes, h("b", null, `${event.title}: `), event.text);
  const text = glossary.annotate(event.text);
  if (!event.dice && !("sums" in event)) return h("p", attributes, text);
  const dice = (event.dice ?? []).map(([sides, face]) =>
    h("span", { class: "die" }, h("small", null, `d${sides} `), face),
  );
  return h(
    "details",
    attributes,
    h("summary", null, event.text),
    workings("sums" in event ? event.sums : {}, glossary),
    h("p", { class: "row" }, dice),
  );
}

export class Log {
  element = h("div", { class: "log", role: "log", "aria-label": "What has happened", tabindex: 0 });
  #following = true;

  /** @param {Glossary} glossary */
  constructor(glossary) {
    this.glossary = glossary;
    const { element } = this;
    let top = 0;
    element.addEventListener("scroll", () => {
      const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < 40;
      // Only a reader scrolls up. New lines can also put the end out of view.
      if (atEnd || element.scrollTop < top) this.#following = atEnd;
      top = element.scrollTop;
    });
    new ResizeObserver(() => this.#follow()).observe(element);
  }

  /** @param {GameEvent[]} events */
  add(events) {
    this.element.append(...events.slice(-KEPT_LINES).map((event) => logLine(event, this.glossary)));
    while (this.element.childElementCount > KEPT_LINES) this.element.firstElementChild?.remove();
    requestAnimationFrame(() => this.#follow());
  }

  #follow() {
    if (this.#following) this.element.scrollTop = this.element.scrollHeight;
  }
}
