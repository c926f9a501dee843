// A story between its fights: a page made for reading, with the open question under it.

/** @import { Prompt, Room, View } from "/sdk/index.js" */
/** @import { Page } from "../navigation.js" */
/** @import { Glossary } from "../glossary.js" */
/** @import { Step } from "../room/step.js" */
import { clock } from "../alerts.js";
import { sheet } from "../battle/sheets.js";
import { facts } from "../career/facts.js";
import { needsServer } from "../connection-status.js";
import { fill, h } from "../dom.js";
import { holdBriefly } from "../repeat-guard.js";
import { draft, isDraft } from "../room/draft.js";
import { resultPanel } from "../room/result.js";
import { waitingFor } from "../room/step.js";
import { button, dialog } from "../ui.js";
import { choices } from "./choices.js";
import { Transcript } from "./transcript.js";
import { doomClock, fallen, sidebar } from "./sidebar.js";

export class StoryPage {
  #head = h("header", { class: "episode" });
  #question = h("fieldset", { class: "answers question stack", tabindex: -1 });
  #ownClock = h("span");
  /** It shows while a question is open and out of sight. */
  #cue = button("", () => this.#question.scrollIntoView({ block: "end" }), {
    class: "small to-question",
    hidden: true,
  });
  #inSight = true;
  #awaited = h("div", { class: "question stack muted", role: "status" });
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
    this.transcript = new Transcript(glossary, (player) =>
      player === page.client.player ? "you" : room.view.seats[player].name,
    );
    const premise = room.view.terms.season;
    if (premise?.text) this.transcript.element.append(h("p", { class: "premise" }, premise.text));
    this.transcript.add(room.events);
    this.transcript.catchUp();
    needsServer(this.#question, page.signal);
    const sight = new IntersectionObserver((entries) => {
      this.#inSight = !!entries.at(-1)?.isIntersecting;
      this.#showCue();
    });
    sight.observe(this.#ownClock);
    page.signal.addEventListener("abort", () => sight.disconnect());
    this.element = h(
      "div",
      { class: "reading" },
      h(
        "div",
        { class: "leaf" },
        this.#head,
        this.transcript.element,
        this.#question,
        this.#awaited,
      ),
      h(
        "div",
        { class: "margin stack", tabindex: 0, role: "group", "aria-label": "The party" },
        this.#margin,
        this.aside,
      ),
    );
  }

  /** @param {Step} step */
  show(step) {
    const { view, prompt } = step;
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
      this.#cue,
    );
    fill(
      this.#margin,
      sidebar(view, me, (player) => this.#showSheet(player)),
      !ended && fallen(view),
    );
    fill(this.#ownClock, clock(step.deadline));
    fill(this.#cue, prompt && ["Your choice ↓ ", clock(step.deadline)]);
    this.#showCue();
    fill(
      this.#awaited,
      view.answer && h("p", null, "You chose: ", h("b", null, view.answer)),
      Object.entries(view.asked ?? {}).map(([player, said]) =>
        h("p", null, h("b", null, view.seats[player].name), ` ${said}`),
      ),
      waitingFor(step, me) ||
        (!prompt && view.status === "playing" && h("p", null, "The others are deciding…")),
    );
    // One who has no seat is asked nothing, and so follows the story as it is told.
    if (!view.seats[me] && step.events.some(({ type }) => type === "scene")) this.open();
    // Others' answers must not move the buttons or the page under a reader.
    const asking = `${view.status} ${prompt?.id}`;
    if (asking === this.#asked) return;
    this.#asked = asking;
    const focused = this.#question.contains(document.activeElement);
    if (prompt && this.#question.querySelector("button")) holdBriefly(this.#question);
    fill(this.#question, this.#ask(view, prompt));
    if (focused) this.#question.focus({ preventScroll: true });
    if (prompt || ended || step.events.some(({ type }) => type === "scene")) this.open();
  }

  #showCue() {
    this.#cue.hidden = this.#inSight || !this.#cue.firstChild;
  }

  /** Turns to what has not been read, once the page is laid out. */
  open() {
    requestAnimationFrame(() => setTimeout(() => this.transcript.turnPage()));
  }

  /** @param {string} player */
  #showSheet(player) {
    const { fighters = {}, story, seats } = this.#room.view;
    const fighter = Object.values(fighters).find((each) => each.player === player);
    const role = { acting: false, full: true, mine: player === this.#page.client.player };
    dialog(
      `Sheet of ${seats[player].name}`,
      fighter &&
        h(
          "article",
          { class: "sheet up", "data-team": "party" },
          sheet(fighter, this.#glossary, role),
        ),
      facts(story?.party[player].sheet ?? {}),
    );
  }

  /** @param {View} view @param {Prompt | null} prompt */
  #ask(view, prompt) {
    const [page, room] = [this.#page, this.#room];
    if (view.status === "ended" && room.result)
      return [fallen(view), resultPanel(page, room, room.result)];
    if (view.status === "paused") {
      const resume = () => page.client.request("room.resume", { room: room.id });
      return [
        h("p", { class: "muted" }, "The run is paused. It will keep."),
        (view.game_master
          ? view.game_master.player === page.client.player
          : page.client.player in view.seats) && button("Read on", resume, { class: "primary" }),
      ];
    }
    if (!prompt) return null;
    const [answers, asides] = choices(room, prompt);
    return [
      h(
        "div",
        { class: "asking" },
        h("h2", null, this.#glossary.annotate(prompt.text)),
        this.#ownClock,
      ),
      isDraft(prompt) ? draft(page, room, prompt) : answers,
      asides,
    ];
  }
}
