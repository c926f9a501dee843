// A first match explains itself: each tip appears when it first applies.

/** @import { Prompt, StepView } from "/sdk/index.js" */
import { fill, h } from "../dom.js";
import { entry } from "../glossary.js";
import { recall, remember } from "../storage.js";
import { button, dialog } from "../ui.js";

/** @type {[title: string, needs: string, text: string][]} */
const TIPS = [
  [
    "Move",
    "move",
    "You are under the gold arrow. Point at or tap a lit square to see the path and its cost, and choose it to go. Squares with a pale dot take a faster gait.",
  ],
  [
    "Attack",
    "attack",
    "An enemy in reach has a ring. Point at or tap it to see your odds, and choose it to strike. Open a roll in the log to see its sum.",
  ],
  [
    "Spend your turn",
    "end_turn",
    "The pips show what is left of this turn, and each option shows its price. End the turn when you are done.",
  ],
  [
    "Mind your Chips",
    "end_turn",
    "The coloured Chips on your sheet are what you have left. Point at or tap any dotted word to learn what it means.",
  ],
];

export class Tutorial {
  element = h("div", { class: "tutorial", role: "status" });
  #learnt = new Set(recall("lessons")?.split("|"));
  /** @type {string | undefined} */
  #prompt;

  /** Gives one tip a prompt. In a lesson, its step takes their place. @param {Prompt | null} prompt @param {StepView} [step] */
  teach(prompt, step) {
    if (step) {
      const lead = `Step ${step.number} of ${step.of}. `;
      if (this.element.textContent !== lead + step.text)
        fill(this.element, h("p", { class: "step" }, h("b", null, lead), step.text));
      return;
    }
    if (prompt?.id === this.#prompt) return;
    this.#prompt = prompt?.id;
    const kinds = prompt?.options.map(({ kind }) => kind);
    const tip = TIPS.find(([title, needs]) => !this.#learnt.has(title) && kinds?.includes(needs));
    if (!tip) return fill(this.element);
    const [title, , text] = tip;
    this.#learn([title]);
    const enough = () => {
      this.#learn(TIPS.map(([each]) => each));
      fill(this.element);
    };
    fill(
      this.element,
      h("p", null, h("b", null, `${title}. `), text),
      button("No more tips", enough, { class: "small" }),
    );
  }

  /** @param {string[]} titles */
  #learn(titles) {
    for (const title of titles) this.#learnt.add(title);
    remember("lessons", [...this.#learnt].join("|"));
  }
}

/** @param {import("../glossary.js").Glossary} glossary */
export function showHelp(glossary) {
  dialog(
    "How to play",
    TIPS.map(([title, , text]) => entry(title, text)),
    entry("By touch", "One tap shows what would happen, and a second does it."),
    entry(
      "By keyboard",
      "On the board, arrows move the cursor, T finds the next target and Enter chooses. Escape puts an option down, or skips the animation.",
    ),
    entry("Overextending", "Under d100, Stamina buys seconds past your six. Bots do it too."),
    entry("Stepping away", "After two missed turns a bot plays for you, until you press I'm back."),
    glossary.listing(),
  );
}
