// The Game Master's controls, above whatever the room shows.

/** @import { EncounterParts, Fighter, Json, Prompt, Room, View } from "/sdk/index.js" */
/** @import { Board } from "../battle/board.js" */
/** @import { Page } from "../navigation.js" */
/** @import { Desk } from "./rulings.js" */
import { needsServer } from "../connection-status.js";
import { fill, h } from "../dom.js";
import { answer } from "../room/answer.js";
import { button, complain, confirm, select } from "../ui.js";
import * as rulings from "./rulings.js";

/** The prompt between two fights, which this bar answers. @param {Prompt | null} prompt */
export const isBetweenFights = (prompt) => !!prompt?.options.some(({ kind }) => kind === "rest");

export class GameMasterBar {
  #tools = h("div", { class: "row" });
  #picking = h("div", { class: "row picking", role: "status" });
  #to = select("to", []);
  #dice = h("div", { class: "row dice" });
  /** What the tools were last drawn for. A button that is replaced in mid-click loses the click. */
  #drawn = "";
  /** What the next click on the board does. @type {((square: string) => unknown) | undefined} */
  #useSquare;
  /** @type {Promise<EncounterParts> | undefined} */
  #parts;
  /** @type {Desk} */
  #desk;
  #board;

  /** @param {Page} page @param {Room} room @param {Board} board */
  constructor(page, room, board) {
    const { client } = page;
    this.#board = board;
    this.#desk = {
      page,
      room,
      rule: (act, fields) => client.request(`gm.${act}`, { ...fields, room: room.id }),
      parts: () =>
        (this.#parts ??= client.request("encounter.parts", { ruleset: room.view.ruleset })),
      pickSquare: (question, use) => this.#pickSquare(question, use),
    };
    this.element = h(
      "fieldset",
      { class: "answers game-master", "aria-label": "The Game Master’s controls" },
      this.#narrator(),
      this.#roller(),
      this.#tools,
      this.#picking,
    );
    needsServer(this.element, page.signal);
    board.element.addEventListener("click", (event) => this.#click(event), { capture: true });
  }

  /** The button on a fighter's sheet. @param {string} id @param {import("/sdk/index.js").Fighter} fighter */
  toolFor(id, { name, player }) {
    const { status, table } = this.#desk.room.view;
    if (status === "ended" || (player && !table)) return null;
    return button("Rule", () => rulings.showFighter(this.#desk, id), {
      class: "small rule",
      "data-key": `rule ${id}`,
      "aria-label": `Rule on ${name}`,
    });
  }

  /** @param {View} view */
  show({ status, seats, table, played, fighters, game_master: master }) {
    const { room, rule } = this.#desk;
    const people = Object.entries(seats).filter(([, { bot }]) => !bot);
    const [begun, fighting] = [status !== "waiting", !!table && !!fighters];
    const state = [status, people, table, played?.all, fighting, master?.clock];
    if (this.#drawn === (this.#drawn = JSON.stringify(state))) return;
    this.element.hidden = status === "ended";
    this.#dice.hidden = !begun;
    const hearer = this.#to.value;
    fill(
      this.#to,
      h("option", { value: "" }, "To all"),
      begun &&
        people.map(([value, { name }]) =>
          h("option", { value, selected: value === hearer }, `Whisper to ${name}`),
        ),
    );
    /** @param {string} label @param {() => unknown} action @param {Json} [more] */
    const tool = (label, action, more) => button(label, action, { class: "small", ...more });
    const rest = () => {
      const { prompt } = room;
      const option = prompt?.options.find(({ kind }) => kind === "rest");
      return prompt && option && answer(room, prompt, option);
    };
    fill(
      this.#tools,
      table?.over && [
        tool("Next fight", () => rulings.showNextFight(this.#desk), { class: "primary small" }),
        status === "playing" && tool("Let the party rest", rest),
      ],
      fighting && [
        tool("Call a check", () => rulings.showCheck(this.#desk)),
        tool("Add a fighter", () => rulings.showAdd(this.#desk)),
      ],
      begun && [
        tool("Play the monsters myself", () => rule("play", { by_hand: !played?.all }), {
          "aria-pressed": !!played?.all,
        }),
        people.length > 0 && tool("Players", () => rulings.showPlayers(this.#desk)),
      ],
      tool("Timed turns", () => rule("clock", { on: !master?.clock }), {
        "aria-pressed": !!master?.clock,
      }),
      fighting && !table?.over && tool("End the fight", () => rulings.showEndFight(this.#desk)),
    );
  }

  #narrator() {
    const text = h("textarea", {
      rows: 1,
      maxlength: 2000,
      placeholder: "Narrate…",
      "aria-label": "Narration",
    });
    this.#to.ariaLabel = "Who hears your words";
    this.#to.addEventListener("change", () => {
      text.placeholder = this.#to.value ? "Whisper… The replay will show it." : "Narrate…";
    });
    const say = button("Say", async () => {
      const said = text.value;
      if (!said.trim()) return text.focus();
      await this.#desk.rule("narrate", { text: said, to: this.#to.value || undefined });
      if (text.value.startsWith(said)) text.value = text.value.slice(said.length);
    });
    text.addEventListener("keydown", (event) => {
      if (event.key !== "Enter" || event.shiftKey || event.isComposing) return;
      event.preventDefault();
      say.click();
    });
    return h("div", { class: "row narrator" }, text, this.#to, say);
  }

  #roller() {
    const dice = h("input", {
      value: "1d100",
      maxlength: 64,
      "aria-label": "Dice",
      autocapitalize: "none",
    });
    /** @param {boolean} secret */
    const roll = (secret) => this.#desk.rule("roll", { dice: dice.value.trim() || "?", secret });
    fill(
      this.#dice,
      dice,
      button("Roll", () => roll(false)),
      button("Roll in secret", () => roll(true)),
    );
    return this.#dice;
  }

  // The board

  /** @type {Desk["pickSquare"]} */
  #pickSquare(question, use) {
    const stop = () => {
      this.#useSquare = undefined;
      fill(this.#picking);
    };
    // After a refusal, as for a wall, the question stays open.
    const send = (this.#useSquare = (square) => {
      this.#useSquare = () => {};
      use(square).then(stop, (error) => (complain(error), (this.#useSquare &&= send)));
    });
    const typed = h("input", {
      placeholder: "c4",
      maxlength: 3,
      "aria-label": "The square",
      autocapitalize: "none",
    });
    typed.addEventListener("keydown", ({ key }) => {
      if (key === "Escape") stop();
      if (key === "Enter" && typed.value.trim())
        this.#useSquare?.(typed.value.trim().toLowerCase());
    });
    fill(
      this.#picking,
      h("b", null, question),
      "Choose a square, or type one.",
      typed,
      button("Cancel", stop, { class: "small" }),
    );
    this.#board.element.scrollIntoView({ block: "nearest" });
  }

  /** While a monster waits for its move, a click is that move, and no ruling. @param {MouseEvent} event */
  #click(event) {
    const { room, rule } = this.#desk;
    const square = this.#board.squareUnder(event);
    if (!square || room.over) return;
    if (this.#useSquare) {
      event.stopImmediatePropagation();
      return void this.#useSquare(square);
    }
    if (room.prompt && !isBetweenFights(room.prompt)) return;
    const { fighters = {}, markers = {}, table } = this.#board.view ?? {};
    const there = Object.entries(fighters).find(
      ([, each]) => each.square === square && (table || !each.player),
    );
    const door = Object.entries(markers).find(
      ([, { kind, squares }]) => kind === "door" && squares.includes(square),
    );
    if (there) rulings.showFighter(this.#desk, there[0]).catch(complain);
    else if (door && table) {
      const [verb, fields] = [
        door[1].on ? "Shut" : "Open",
        { door: door[0].slice("door:".length), open: !door[1].on },
      ];
      confirm(`${verb} this door?`, door[1].label, verb)
        .then((yes) => yes && rule("door", fields))
        .catch(complain);
    }
  }
}
