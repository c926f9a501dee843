// A live room. What it shows follows from the view and the prompt, whatever the mode.

/** @import { Room, Update } from "/sdk/index.js" */
/** @import { Page } from "./navigation.js" */
import { chime, clock, soundSwitch } from "./alerts.js";
import { BoardInput } from "./battle/input.js";
import { Playback } from "./battle/playback.js";
import { pips } from "./battle/sheets.js";
import { BattleView } from "./battle/battle-view.js";
import { showHelp, Tutorial } from "./battle/tutorial.js";
import { roomChat } from "./chat.js";
import { fill, h } from "./dom.js";
import { go, setTitle } from "./navigation.js";
import { showPurse } from "./session.js";
import { StoryPage } from "./story/story-page.js";
import { Glossary } from "./glossary.js";
import { badge, button, confirm, notice, waiting } from "./ui.js";
import { draft, seats } from "./room/waiting-room.js";
import { resultPanel } from "./room/result.js";

/** @typedef {Update & {deadline: number}} Step */

/** @param {Update} update @returns {Step} */
const timed = (update) => ({
  ...update,
  deadline: Date.now() + 1000 * (update.prompt?.seconds_left ?? 0),
});

export class LiveRoom {
  #body = h("div", { class: "stack" });
  #whose = h("span");
  #skip = button("Skip", () => this.#playback.skip(), { class: "small" });
  #budgets = h("div", { class: "budgets" });
  #turn = h("div", { class: "turn" }, this.#whose, this.#skip, this.#budgets);
  /** What each part was last drawn for. A button that is replaced in mid-click loses the click. */
  #drawn = { tools: "", draft: "" };
  #foyer = h("div", { class: "waiting-room stack" }, h("div", { class: "stack" }));
  /** @type {HTMLElement | undefined} */
  #chat;
  #tutorial = new Tutorial();
  #tools = h("div", { class: "row" });
  #name;
  #page;
  #room;
  #glossary;
  #stage;
  #boardInput;
  #playback;
  #reading;
  /** Whether the player has been told of this turn. A turn has several prompts. */
  #called = false;

  /** @param {Page} page @param {Room} room */
  constructor(page, room) {
    const { client, catalog, signal } = page;
    const { view, prompt, seq } = room;
    this.#page = page;
    this.#room = room;
    this.#name =
      catalog.modes.find((/** @type {{id: string}} */ { id }) => id === view.mode)?.name ??
      view.mode;
    this.#glossary = new Glossary(catalog, view.ruleset);
    this.#stage = new BattleView(this.#glossary, client.player);
    this.#reading = new StoryPage(page, room, this.#glossary);
    this.#boardInput = new BoardInput(room, this.#stage.board, this.#glossary);
    this.#playback = new Playback(
      this.#stage,
      (/** @type {Step} */ step) => signal.aborted || this.#show(step),
    );
    this.element = h(
      "div",
      { class: "table stack" },
      h("div", { class: "row apart bar" }, h("h1", null, this.#name), this.#tools),
      this.#body,
    );
    this.#stage.actions.append(this.#turn, this.#tutorial.element, this.#boardInput.element);
    const people = Object.values(view.seats).filter(({ bot }) => !bot);
    if (this.#seated && (view.status === "waiting" || people.length > 1))
      this.#chat = roomChat(page, room);
    this.#stage.log.add(room.events);
    this.#show(timed({ view, prompt, seq, events: [] }));

    room.onUpdate((update) => this.#receive(update), signal);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#playback.skip(), { signal });
    client.onPush(
      "rematch",
      (push) => push.room === room.id && notice(`${push.by} wants a rematch.`),
      signal,
    );
    signal.addEventListener("abort", () => {
      const here = location.hash.includes(room.id);
      if (!this.#seated && !room.over && !here) room.leave().catch(() => {});
    });
  }

  get #seated() {
    return this.#page.client.player in this.#room.view.seats;
  }

  /** @param {Update} update */
  #receive(update) {
    if (this.#room.refusal) {
      notice(this.#room.refusal.message, "bad");
      return go("/");
    }
    const { player } = this.#page.client;
    if (update.events.some((event) => event.type === "kicked" && event.player === player)) {
      notice("The host has removed you from the room.", "bad");
      return go("/");
    }
    this.#playback.add(timed(update));
    if (this.#playback.busy) this.#showTurn(timed(update));
  }

  /** @param {Step} step */
  #show(step) {
    const [room, { view }] = [this.#room, step];
    const prompt = this.#playback.busy ? null : step.prompt;
    const result = view.status === "ended" && room.result;
    this.#reading.transcript.add(step.events);
    if (view.story && (result || !view.board)) {
      this.#mount(this.#reading.element, this.#reading.aside);
      this.#reading.show(view, prompt, step.deadline);
    } else if (view.board && view.fighters) {
      this.#showBattle(step);
    } else if (!prompt || this.#drawn.draft !== prompt.id) {
      this.#drawn.draft = prompt?.id ?? "";
      this.#mount(this.#foyer, this.#foyer);
      fill(this.#foyer.children[0], this.#beforeBattle({ ...step, prompt }));
    }
    if (result) showPurse();
    this.#showTools(step);
    this.#call(step);
  }

  /** True if the layout is newly shown. @param {Element} layout @param {Element} chatPlace */
  #mount(layout, chatPlace) {
    if (this.#body.firstChild === layout) return false;
    fill(this.#body, layout);
    if (this.#chat) chatPlace.append(this.#chat);
    return true;
  }

  /** @param {Step} step */
  #beforeBattle({ view, prompt, deadline }) {
    const [page, room] = [this.#page, this.#room];
    if (view.status === "ended" && room.result) return resultPanel(page, room, room.result);
    if (view.status === "waiting") return seats(page, room);
    if (!prompt)
      return waiting(
        view.status === "paused" ? "The match is paused." : "The others are choosing…",
      );
    return [
      h("div", { class: "row apart" }, h("h2", null, prompt.text), clock(deadline)),
      view.scene &&
        h("p", { class: "muted" }, h("b", null, `${view.scene.title}. `), view.scene.text),
      draft(page, room, prompt),
    ];
  }

  /** @param {Step} step */
  #showBattle(step) {
    const [stage, { result }] = [this.#stage, this.#room];
    const entering = this.#mount(stage.element, stage.aside);
    stage.show(step.view);
    this.#showTurn(step);
    if (entering) {
      scrollTo(0, 0);
      stage.board.element.focus({ preventScroll: true });
    }
    if (step.view.status === "ended" && result) {
      const ending = resultPanel(this.#page, this.#room, result);
      fill(stage.actions, ending);
      ending.focus();
    }
  }

  /** @param {Step} step */
  #showTurn({ prompt, deadline }) {
    const { busy } = this.#playback;
    const view = this.#stage.board.view;
    const actor = view?.fighters?.[view.turn?.fighter ?? ""];
    const asked = busy ? null : prompt;
    const whose =
      view?.status === "paused" ? "Paused" : actor ? `${actor.name}'s turn` : "Waiting…";
    const mine = actor?.player === this.#page.client.player;
    this.#turn.classList.toggle("asked", !!asked);
    this.#skip.hidden = !busy;
    fill(this.#budgets, pips(view?.turn?.budget ?? {}, this.#glossary));
    fill(
      this.#whose,
      h("h2", null, asked?.text ?? (mine && view?.status === "playing" ? "Your turn" : whose)),
      asked && clock(deadline),
    );
    this.#boardInput.offer(asked);
    this.#tutorial.teach(asked);
  }

  /** @param {Step} step */
  #showTools({ view }) {
    if (this.#drawn.tools === view.status) return;
    this.#drawn.tools = view.status;
    const delay = view.terms.event?.delay_seconds;
    const playing = this.#seated && view.status !== "waiting";
    const paused = view.status === "paused";
    const pause = () =>
      this.#page.client.request(paused ? "room.resume" : "room.pause", { room: this.#room.id });
    const leave = async () => {
      if (
        playing &&
        !(await confirm("Concede the match?", "You cannot come back to it.", "Concede"))
      )
        return;
      await this.#room.leave();
      go(view.terms.event ? `/events/${view.terms.event.id}` : "/");
    };
    fill(
      this.#tools,
      !this.#seated && badge(delay ? `Watching, ${delay} s behind` : "Watching", "gold"),
      button("Help", () => showHelp(this.#glossary), { class: "quiet small" }),
      soundSwitch(),
      view.story &&
        playing &&
        view.status !== "ended" &&
        button(paused ? "Resume" : "Pause", pause, {
          class: paused ? "primary small" : "quiet small",
          "data-key": "pause",
        }),
      view.status !== "ended" &&
        button(playing ? "Concede" : "Leave", leave, { class: "quiet small" }),
    );
  }

  /** @param {Step} step */
  #call({ prompt, events }) {
    if (events.some(({ type }) => type === "turn")) this.#called = false;
    if (prompt && !this.#called) chime();
    this.#called = !!prompt;
    // The router names the tab after a screen is first drawn, so this comes later.
    setTimeout(
      () => this.#page.signal.aborted || setTitle(prompt ? `▶ ${prompt.text}` : this.#name),
    );
  }
}
