// Choosing an option and its target, by mouse, touch or keyboard. Only the prompt says what is legal.

/** @import { Option, Preview, Prompt, Room } from "/sdk/index.js" */
/** @import { Glossary } from "../glossary.js" */
/** @import { Board } from "./board.js" */
import { TrialmasterError } from "/sdk/index.js";
import { offline } from "../connection-status.js";
import { shieldClick } from "../repeat-guard.js";
import { answer } from "../room/answer.js";
import { fill, h, titled } from "../dom.js";
import { button, complain } from "../ui.js";
import { workings } from "./log.js";
import { placeOf } from "./squares.js";

/** @typedef {{option: Option, target?: string}} Order */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const HOVER_MS = 50;

/** @param {Record<string, number>} odds */
function oddsBar(odds) {
  const parts = Object.entries(odds).filter(([, share]) => share > 0);
  return [
    h(
      "div",
      { class: "odds" },
      parts.map(([result, share]) => h("i", { "data-result": result, style: { flex: share } })),
    ),
    h("small", null, parts.map(([result, share]) => `${titled(result)} ${share}%`).join(" · ")),
  ];
}

export class BoardInput {
  #preview = h("div", { class: "preview", "aria-live": "polite" });
  #options = h("div", { class: "options", role: "group", "aria-label": "Your options" });
  element = h("fieldset", { class: "answers input-bar" }, this.#preview, this.#options);
  /** End turn stands apart, where it needs no scrolling. */
  ending = h("fieldset", { class: "answers ending" });
  /** @type {Prompt | null} */
  #prompt = null;
  /** The option whose targets are lit. With none, the board offers moves and attacks. @type {Option | undefined} */
  #armed;
  /** What choosing each lit square does. @type {Map<string, Order>} */
  #offers = new Map();
  /** @type {string | undefined} */
  #cursor;
  /** @type {Order | undefined} */
  #considered;
  /** The one whose odds and cost are showing. @type {Order | undefined} */
  #previewed;
  #squares = "";
  #touching = false;
  #timer = 0;
  #room;
  #board;
  #glossary;

  /** @param {Room} room @param {Board} board @param {Glossary} glossary */
  constructor(room, board, glossary) {
    this.#room = room;
    this.#board = board;
    this.#glossary = glossary;
    const { element } = board;
    Object.assign(element, { role: "application", tabIndex: 0 });
    element.ariaLabel =
      "The board. Arrows move the cursor, Enter chooses, T finds the next target.";
    for (const part of /** @type {HTMLElement[]} */ ([element, this.element, this.ending])) {
      part.addEventListener(
        "pointerdown",
        (event) => (this.#touching = event.pointerType !== "mouse"),
      );
      part.addEventListener("keydown", (event) => event.key === "Escape" && this.#arm(undefined));
    }
    element.addEventListener("pointermove", (event) => {
      const square = board.squareUnder(event);
      if (event.pointerType === "mouse" && square !== this.#cursor) this.#point(square);
    });
    element.addEventListener("click", (event) => {
      const square = board.squareUnder(event);
      // A finger cannot hover, so its first tap previews and its second commits.
      const order = this.#offers.get(square ?? "");
      if (this.#touching && (!order || order !== this.#previewed)) return this.#point(square);
      if (order) shieldClick(event);
      this.#give(order);
    });
    element.addEventListener("keydown", (event) => this.#press(event));
    this.#say(this.#advice());
  }

  /** @param {Prompt | null} prompt */
  offer(prompt) {
    // A Game Master can move a target without changing the prompt.
    const squares = Object.values(this.#board.view?.fighters ?? {})
      .map(({ square }) => square)
      .join();
    const moved = this.#squares !== (this.#squares = squares);
    if (prompt?.id === this.#prompt?.id) return void (moved && prompt && this.#arm(this.#armed));
    // The buttons are about to go, and the keyboard's place must not go with them.
    if ([this.element, this.ending].some((part) => part.contains(document.activeElement)))
      this.#board.element.focus({ preventScroll: true });
    this.#prompt = prompt;
    this.#arm(undefined);
  }

  /** @param {Option | undefined} armed */
  #arm(armed) {
    const options = this.#prompt?.options ?? [];
    const usual = options.filter(({ kind }) => kind === "attack" || kind === "move");
    const walk = usual.find(({ kind }) => kind === "move");
    const lit = new Map();
    this.#armed = armed;
    this.#offers = new Map();
    for (const option of armed ? [] : options) {
      // A lever or a shut door is used by choosing it. An open door is walked through.
      const marker = this.#board.view?.markers?.[option.key];
      if (!marker || marker.on || !["lever", "door"].includes(marker.kind)) continue;
      for (const square of marker.squares) {
        this.#offers.set(square, { option });
        lit.set(square, "target");
      }
    }
    for (const option of armed ? [armed] : usual) {
      const aimed = this.#board.namesFighters(option);
      for (const target of option.targets ?? []) {
        const square = aimed ? this.#board.squareOf(target) : target;
        const taken = aimed ? this.#offers.get(square ?? "")?.target : lit.has(square);
        if (!square || taken || target in this.#room.view.seats) continue;
        this.#offers.set(square, { option, target });
        lit.set(square, aimed ? "target" : armed || option === walk ? "near" : "far");
      }
    }
    this.#board.light(lit);
    const taught = this.#board.view?.lesson?.option;
    const buttons = (/** @type {boolean} */ last) =>
      options
        .filter(({ kind }) => (kind === "end_turn") === last)
        .toSorted((a, b) => Number(b.key === taught) - Number(a.key === taught))
        .map((option) => this.#button(option));
    fill(this.#options, buttons(false));
    fill(this.ending, buttons(true));
    this.#point(undefined);
  }

  /** @param {Option} option */
  #button(option) {
    const { kind, key, label, cost, targets } = option;
    /** @param {MouseEvent} event */
    const choose = (event) => {
      if (!targets && (!this.#touching || !option.text)) return this.#give({ option });
      if (targets) this.#arm(option === this.#armed ? undefined : option);
      else this.#consider({ option });
      const [first] = this.#offers.keys();
      const byKeyboard = event.detail === 0;
      if (!this.#armed || !first) return;
      if (byKeyboard || this.#offers.size === 1) this.#point(first);
      if (byKeyboard) this.#board.element.focus();
    };
    const tell = () =>
      this.#armed ||
      this.#touching ||
      this.#say(
        h("b", null, label),
        option.text && h("p", null, this.#glossary.annotate(option.text)),
      );
    return button([label, cost && h("small", null, cost)], choose, {
      "data-key": key,
      "data-kind": kind,
      class: key === this.#board.view?.lesson?.option && "taught",
      "aria-pressed": targets && option === this.#armed,
      onmouseenter: tell,
      onfocus: tell,
    });
  }

  /** @param {KeyboardEvent} event */
  #press(event) {
    const board = this.#board;
    const from =
      this.#cursor ?? board.view?.fighters?.[board.view.turn?.fighter ?? ""]?.square ?? "a1";
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    this.#touching = false;
    if (event.key in ARROWS) {
      const [[x, y], [across, down]] = [placeOf(from), ARROWS[event.key]];
      this.#point(board.inside(x + across, y + down) ?? from);
    } else if (event.key === "Enter" || event.key === " ") {
      if (!event.repeat) this.#give(this.#offers.get(from));
    } else if (event.key.toLowerCase() === "t") {
      const aimed = [...this.#offers].filter(([, { option }]) => board.namesFighters(option));
      // Monsters come first, since they are what a Riot scores.
      const isPlayed = (/** @type {Order} */ { target = "" }) =>
        Number(!!board.view?.fighters?.[target]?.player);
      aimed.sort(([, a], [, b]) => isPlayed(a) - isPlayed(b));
      const squares = (this.#armed ? [...this.#offers] : aimed).map(([square]) => square);
      this.#point(squares[(squares.indexOf(from) + 1) % squares.length]);
      if (!squares.length && this.#prompt) this.#say(h("p", null, "No enemy is in range."));
    } else return;
    event.preventDefault();
  }

  /** @param {string | undefined} square */
  #point(square) {
    const order = this.#offers.get(square ?? "");
    this.#cursor = square;
    this.#board.aim(square);
    this.#board.element.classList.toggle("ready", !!order);
    this.#consider(order);
    if (order) return;
    if (square) this.#say(h("p", { class: "muted" }, this.#board.describe(square)));
    else this.#say(this.#advice());
  }

  #advice() {
    const option = this.#armed;
    if (!option) {
      const text = this.#offers.size
        ? "Choose a lit square to move, or a ringed enemy to attack."
        : "Point at or tap a square to learn what is on it.";
      return h("p", { class: "muted" }, text);
    }
    return [
      h(
        "p",
        null,
        h("b", null, option.label),
        ": choose a target. ",
        this.#glossary.annotate(option.text ?? ""),
      ),
      this.#namedTargets(),
    ];
  }

  /** The armed option's, but for one. A name shows what would happen, and Confirm does it. @param {string} [shown] */
  #namedTargets(shown) {
    const option = this.#armed;
    if (!option) return null;
    const { fighters = {}, seats } = this.#room.view;
    const named = this.#board.namesFighters(option) ? fighters : seats;
    const targets = (option.targets ?? [])
      .filter((target) => target in named && target !== shown)
      .map((target) => {
        const square = fighters[target]?.square;
        const choose = () => (square ? this.#point(square) : this.#consider({ option, target }));
        return button(named[target].name, choose, {
          class: "small",
          onfocus: () => this.#board.aim(square),
        });
      });
    return h("div", { class: "row" }, targets);
  }

  /** @param {Order | undefined} order */
  #consider(order) {
    const prompt = this.#prompt;
    [this.#considered, this.#previewed] = [order, undefined];
    clearTimeout(this.#timer);
    if (!order || !prompt) return;
    this.#timer = setTimeout(async () => {
      try {
        const preview = await this.#room.preview(prompt, order.option, order.target);
        if (order === this.#considered) this.#showPreview(order, preview);
      } catch (error) {
        // The prompt may have closed meanwhile, and the next update will say so.
        if (!(error instanceof TrialmasterError)) throw error;
      }
    }, HOVER_MS);
  }

  /** @param {Order} order @param {Preview} preview */
  #showPreview(order, preview) {
    const naming = this.#preview.contains(document.activeElement);
    this.#previewed = order;
    if (order.target) this.#board.aim(this.#cursor, preview);
    const confirm = button("Confirm", () => this.#give(order), { class: "primary small" });
    this.#say(
      (this.#touching || this.#armed) && confirm,
      h("p", { class: preview.risks?.length && "risky" }, this.#glossary.annotate(preview.text)),
      preview.odds && oddsBar(preview.odds),
      workings(preview.sums ?? {}, this.#glossary),
      this.#namedTargets(order.target),
    );
    if (naming) confirm.focus({ preventScroll: true });
  }

  /** @param {import("../dom.js").Child[]} children */
  #say(...children) {
    fill(this.#preview, children);
  }

  /** @param {Order | undefined} order */
  async #give(order) {
    const prompt = this.#prompt;
    if (!order || !prompt || offline) return;
    this.offer(null);
    if (this.#touching) this.#board.element.scrollIntoView({ block: "nearest" });
    try {
      await answer(this.#room, prompt, order.option, order.target);
    } catch (error) {
      complain(error);
      this.offer(this.#room.prompt);
    }
  }
}
