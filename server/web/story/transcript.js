// The story so far, set as a book's page from the events.

/** @import { GameEvent, NarrationEvent, Paragraph } from "/sdk/index.js" */
/** @import { Glossary } from "../glossary.js" */
import { logLine } from "../battle/log.js";
import { h } from "../dom.js";
import { pictureOf } from "./picture.js";

const PROSE = new Set(["narration", "scene", "ending"]);
const UNTOLD = new Set(["joined", "started", "entered", "recap", "ended", "chance"]);

/** @param {string} text */
const plain = (text) => text.split(/\n\s*\n/).map((part) => ({ spans: [part] }));

/** @param {Paragraph} paragraph */
const paragraphOf = ({ speaker, spans }) =>
  h(
    "p",
    { class: ["prose", speaker && "spoken"] },
    speaker && h("span", { class: "eyebrow" }, speaker, " "),
    spans.map((span, index) => (index % 2 ? h("em", null, span) : span)),
  );

/** @param {NarrationEvent} event @param {string} [to] The one who alone was told it. */
function passageOf({ type, title, text, image, paragraphs }, to) {
  return h(
    "section",
    { class: [to && "private", (title || (type === "scene" && text)) && "begins"] },
    title && h("h3", null, title),
    image && pictureOf(image, "illustration"),
    to && h("p", { class: "eyebrow" }, `For ${to} alone`),
    text && text !== title && (paragraphs ?? plain(text)).map(paragraphOf),
  );
}

export class Transcript {
  element = h("div", { class: "manuscript", role: "log", "aria-label": "The story" });
  /** A fight is told on the board, blow by blow, and here only as having happened. */
  #fighting = false;
  /** @type {HTMLElement | undefined} */
  #unread;
  /** @type {string | undefined} */
  #episode;
  #glossary;
  #nameOf;

  /** @param {Glossary} glossary @param {(player: string) => string} nameOf */
  constructor(glossary, nameOf) {
    this.#nameOf = nameOf;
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
    const starts = this.element.querySelectorAll(":scope > :is(.chapter, .begins)");
    this.#unread = /** @type {HTMLElement | undefined} */ ([...starts].at(-1));
  }

  /** @param {GameEvent} event */
  #set(event) {
    if (event.type === "episode_began") {
      this.#episode = event.title;
      return h("h2", { class: "chapter" }, event.text);
    }
    // A scene with no title of its own carries its episode's.
    if (event.type === "scene" && event.title === this.#episode)
      return passageOf({ ...event, title: "", text: event.text === event.title ? "" : event.text });
    if (event.type === "narration" || event.type === "scene" || event.type === "ending")
      return passageOf(event, event.to && this.#nameOf(event.to));
    return logLine(event, this.#glossary);
  }
}
