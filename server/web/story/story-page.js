// A story between its fights: a page made for reading, with the open question under it.

/** @import { Option, Prompt, Room, View } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
/** @import { Glossary } from "../glossary.js" */
import { clock } from "../alerts.js";
import { fill, h } from "../dom.js";
import { draft, isDraft } from "../room/waiting-room.js";
import { resultPanel } from "../room/result.js";
import { button } from "../ui.js";
import { Transcript } from "./transcript.js";
import { doomClock, fallen, sidebar } from "./sidebar.js";

/** These do not answer the question, which stays open. */
const ASIDES = new Set(["use", "hand_over", "reveal", "mark"]);

/** @param {Room} room @param {Prompt} prompt @param {Option} option */
function choice(room, prompt, option) {
  const { seats, fighters = {} } = room.view;
  const { label, text, targets, kind, key } = option;
  if (!targets) {
    return button([label, text && h("small", null, text)], () => room.act(prompt, option), {
      "data-kind": kind,
      "data-key": `${prompt.text} ${key} ${label}`,
    });
  }
  const each = targets.map((target) =>
    button(
      `${label}${kind === "hand_over" ? " to" : ""} ${(seats[target] ?? fighters[target])?.name ?? target}`,
      () => room.act(prompt, option, target),
      { "data-kind": kind },
    ),
  );
  return [text && h("small", null, text), each];
}

export class StoryPage {
  #head = h("header", { class: "episode" });
  #question = h("div", { class: "question stack", tabindex: -1 });
  #margin = h("div", { class: "stack" });
  aside = h("div", { class: "stack" });
  #asked = "";
  #page;
  #room;
  #glossary;

  /** @param {Page} page @param {Room} room @param {Glossary} glossary */
  constructor(page, room, glossary) {
    this.#page = page;
    this.#room = room;
    this.#glossary = glossary;
    this.transcript = new Transcript(glossary);
    this.transcript.add(room.events);
    this.transcript.catchUp();
    this.element = h(
      "div",
      { class: "reading" },
      h("div", { class: "leaf" }, this.#head, this.transcript.element, this.#question),
      h(
        "div",
        { class: "margin stack", tabindex: 0, role: "group", "aria-label": "The party" },
        this.#margin,
        this.aside,
      ),
    );
  }

  /** @param {View} view @param {Prompt | null} prompt @param {number} deadline */
  show(view, prompt, deadline) {
    if (!view.story) return;
    const { season, episode, doom, party } = view.story;
    const me = this.#page.client.player;
    const ended = view.status === "ended";
    this.element.classList.toggle("haunting", !!party[me]?.ghost && !ended);
    fill(
      this.#head,
      h(
        "div",
        null,
        h(
          "p",
          { class: "eyebrow" },
          season.title,
          " · ",
          episode.escape ? "The escape" : `Episode ${episode.number}`,
          party[me]?.ghost && " · You are a ghost",
        ),
        h("h2", null, episode.title),
      ),
      doomClock(doom),
    );
    fill(this.#margin, sidebar(view, me), !ended && fallen(view));
    // Others' answers must not move the buttons or the page under a reader.
    const asking = `${view.status} ${prompt?.id}`;
    if (asking === this.#asked) return;
    this.#asked = asking;
    const focused = this.#question.contains(document.activeElement);
    fill(this.#question, this.#ask(view, prompt, deadline));
    if (focused) this.#question.focus({ preventScroll: true });
    if (prompt || ended) setTimeout(() => this.transcript.turnPage());
  }

  /** @param {View} view @param {Prompt | null} prompt @param {number} deadline */
  #ask(view, prompt, deadline) {
    const [page, room] = [this.#page, this.#room];
    if (view.status === "ended" && room.result)
      return [fallen(view), resultPanel(page, room, room.result)];
    if (view.status === "paused") {
      const resume = () => page.client.request("room.resume", { room: room.id });
      return [
        h("p", { class: "muted" }, "The run is paused. It will keep."),
        page.client.player in view.seats && button("Read on", resume, { class: "primary" }),
      ];
    }
    if (!prompt) {
      return h("p", { class: "muted" }, "The others are deciding…");
    }
    /** @param {boolean} aside */
    const those = (aside) =>
      prompt.options
        .filter(({ kind }) => ASIDES.has(kind) === aside)
        .map((option) => choice(room, prompt, option));
    const asides = those(true);
    return [
      h(
        "div",
        { class: "asking" },
        h("h2", null, this.#glossary.annotate(prompt.text)),
        clock(deadline),
      ),
      isDraft(prompt)
        ? draft(page, room, prompt)
        : h("div", { class: "choices stack" }, those(false)),
      asides.length > 0 &&
        h(
          "details",
          null,
          h("summary", null, "First, with what you carry…"),
          h("div", { class: "row asides" }, asides),
        ),
    ];
  }
}
