// The story as one player sees it, with the author's means to force what comes next.

/** @import { Json, Option, Prompt, Room } from "/sdk/index.js" */
/** @import { Glossary } from "../glossary.js" */
/** @import { Link } from "./link.js" */
import { BattleView } from "../battle/battle-view.js";
import { BoardInput } from "../battle/input.js";
import { fill, h } from "../dom.js";
import { selectField, tickField } from "../encounters/inputs.js";
import { card, isDraft } from "../room/draft.js";
import { choices } from "../story/choices.js";
import { Transcript } from "../story/transcript.js";
import { button, complain } from "../ui.js";

/** @type {Record<string, string>} */
const RESULTS = { pass: "Pass", fail: "Fail", critical: "Critical", fumble: "Fumble" };

export class Player {
  #eyes = h("div", { class: "row apart eyes" });
  #body = h("div");
  #force = h("div", { class: "row force", role: "group", "aria-label": "Force what comes next" });
  element = h("div", { class: "stack" }, this.#eyes, this.#body, this.#force);
  #link;
  #room;

  /** @param {Link} link */
  constructor(link) {
    this.#link = link;
    /** @param {string} type */
    const send =
      (type) =>
      (/** @type {Prompt} */ { id }, /** @type {Option} */ { key }, /** @type {string} */ target) =>
        link.ask(type, { prompt: id, key, target });
    // The part of a room that the board and the buttons use.
    const room = {
      act: send("act"),
      preview: send("preview"),
      get view() {
        return link.shown.run.view;
      },
      get prompt() {
        return link.shown.run.prompt;
      },
    };
    this.#room = /** @type {Room} */ (/** @type {unknown} */ (room));
  }

  /** @param {Glossary} glossary */
  draw(glossary) {
    const { run } = this.#link.shown;
    const fighting = !!run.view.board && !run.result;
    this.#drawEyes(run);
    this.element.classList.toggle("fighting", fighting);
    if (fighting) this.#drawFight(run, glossary);
    else this.#drawStory(run, glossary);
    fill(this.#force, this.#forcing(run));
  }

  /** @param {Json} run */
  #drawEyes({ view, eyes, helped, asked }) {
    /** @param {Json} change */
    const look = (change) =>
      this.#link.ask("look", { eyes: Number(eyes.slice(1)), helped, ...change }).catch(complain);
    const seats = Object.entries(view.seats).map(([player, { name }], n) => {
      const notes = `${view.story.party[player].ghost ? ", a ghost" : ""}${asked.includes(player) ? " (asked)" : ""}`;
      return /** @type {[number, string]} */ ([n + 1, `${n + 1}. ${name}${notes}`]);
    });
    fill(
      this.#eyes,
      selectField("Through the eyes of", seats, Number(eyes.slice(1)), (n) =>
        look({ eyes: Number(n) }),
      ),
      tickField("The others answer by themselves", helped, (on) => look({ helped: on })),
    );
  }

  /** @param {Json} run @param {Glossary} glossary */
  #drawStory({ view, events, prompt, result, eyes, unplayed }, glossary) {
    const transcript = new Transcript(glossary, (player) => view.seats[player].name);
    transcript.add(events);
    const cards = (/** @type {Prompt} */ { options }) =>
      options.map((option) =>
        card({ ...option, id: option.key, name: option.label }, () =>
          this.#room.act(prompt, option),
        ),
      );
    const question = h(
      "div",
      { class: "question stack" },
      unplayed > 0 && h("p", { class: "problem" }, "What you chose here is no longer offered."),
      result && h("h2", null, result),
      !prompt &&
        !result &&
        h("p", { class: "muted" }, `${view.seats[eyes].name} is asked nothing now.`),
      prompt && [
        h("h2", { class: "asking" }, prompt.text),
        isDraft(prompt) ? h("div", { class: "cards" }, cards(prompt)) : choices(this.#room, prompt),
      ],
    );
    const leaf = h(
      "div",
      { class: "leaf", tabindex: 0, role: "group", "aria-label": "The run" },
      transcript.element,
      question,
    );
    this.element.classList.toggle("haunting", view.story.party[eyes].ghost);
    fill(this.#body, leaf);
    const toEnd = () => (leaf.scrollTop = leaf.scrollHeight);
    toEnd();
    requestAnimationFrame(toEnd);
  }

  /** @param {Json} run @param {Glossary} glossary */
  #drawFight({ view, events, prompt, eyes }, glossary) {
    const stage = new BattleView(glossary, eyes);
    const input = new BoardInput(this.#room, stage.board, glossary);
    const focused = this.#body.contains(document.activeElement);
    stage.actions.append(
      h(
        "div",
        { class: "turn" },
        h("h2", null, prompt?.text ?? "Waiting for another"),
        input.ending,
      ),
      input.element,
    );
    fill(this.#body, stage.element);
    stage.show(view);
    stage.log.add(
      events.slice(events.findLastIndex((/** @type {Json} */ { type }) => type === "fight_began")),
    );
    input.offer(prompt);
    if (focused) stage.board.element.focus({ preventScroll: true });
  }

  /** @param {Json} run */
  #forcing({ id, view, results, can_win: canWin, can_kill: canKill, result }) {
    if (result) return null;
    /** @param {string} label @param {Json} step */
    const force = (label, step) =>
      button(label, () => this.#link.ask("take", { prompt: id, step }), { class: "small" });
    const living = Object.keys(view.seats).filter((player) => !view.story.party[player].ghost);
    return [
      h("span", { class: "eyebrow" }, "Force"),
      results.map((/** @type {string} */ check) => force(RESULTS[check], { check })),
      canWin && [
        force("Win the fight", { fight: "won" }),
        force("Lose the fight", { fight: "lost" }),
      ],
      canKill &&
        living.map((player) =>
          force(`${view.seats[player].name} dies`, { dies: Number(player.slice(1)) }),
        ),
      view.story.stage === "vote" && force("Doom strikes", { doom: true }),
      button(
        view.board ? "Let bots fight it" : "Let bots answer",
        () => this.#link.ask("others", { prompt: id }),
        { class: "small" },
      ),
    ];
  }
}
