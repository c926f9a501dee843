// The story so far, set as a book's page from the events.

/** @import { GameEvent } from "/sdk/index.js" */
/** @import { Glossary } from "../glossary.js" */
import { logLine } from "../battle/log.js";
import { h } from "../dom.js";

const PROSE = new Set(["narration", "scene", "ending"]);
const UNTOLD = new Set(["joined", "started", "entered", "recap", "ended"]);

/** @param {string} text */
const paragraphs = (text) => text.split(/\n\s*\n/).map((part) => h("p", { class: "prose" }, part));

export class Transcript {
  element = h("div", { class: "manuscript", role: "log", "aria-label": "The story" });
  /** A fight is told on the board, blow by blow, and here only as having happened. */
  #fighting = false;
  /** @type {HTMLElement | undefined} */
  #unread;
  #glossary;

  /** @param {Glossary} glossary */
  constructor(glossary) {
    this.#glossary = glossary;
  }

  /** @param {GameEvent[]} events */
  add(events) {
    for (const event of events) {
      const ruled = "by" in event && event.type === "narration";
      if (event.type === "fight_ended") this.#fighting = false;
      if ((!this.#fighting || PROSE.has(event.type)) && !UNTOLD.has(event.type)) {
        const passage = ruled ? logLine(event, this.#glossary) : this.#set(event);
        this.element.append(passage);
        this.#unread ??= passage;
      }
      if (event.type === "fight_began") this.#fighting = true;
    }
  }

  /** Brings the first passage that is new into view, and not the last: it has yet to be read. */
  turnPage() {
    if (!this.element.isConnected) return;
    this.#unread?.scrollIntoView({ block: "start" });
    this.#unread = undefined;
  }

  /** For one who comes back: only the latest scene counts as new. */
  catchUp() {
    const starts = this.element.querySelectorAll(":scope > :is(.chapter, section:has(h3))");
    this.#unread = /** @type {HTMLElement | undefined} */ ([...starts].at(-1));
  }

  /** @param {GameEvent} event */
  #set(event) {
    if (event.type === "episode_began") return h("h2", { class: "chapter" }, event.text);
    if (!PROSE.has(event.type)) return logLine(event, this.#glossary);
    const [title, text] = ["title" in event && event.title, event.text];
    return h("section", null, title && h("h3", null, title), text !== title && paragraphs(text));
  }
}
