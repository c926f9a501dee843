// A live room. What it shows follows from the view and the prompt, whatever the mode.

/** @import { Channel, Room, Update } from "/sdk/index.js" */
/** @import { Page } from "./navigation.js" */
/** @import { Step } from "./room/step.js" */
import { chime, clock, soundSwitch } from "./alerts.js";
import { BoardInput } from "./battle/input.js";
import { Playback } from "./battle/playback.js";
import { pips } from "./battle/sheets.js";
import { BattleView } from "./battle/battle-view.js";
import { showHelp, Tutorial } from "./battle/tutorial.js";
import { nameIn } from "./catalog.js";
import { chatIn, placeChat } from "./chat.js";
import { needsServer } from "./connection-status.js";
import { fill, h } from "./dom.js";
import { go, redraw, setTitle } from "./navigation.js";
import { showPurse } from "./session.js";
import { showStoryHelp } from "./story/help.js";
import { StoryPage } from "./story/story-page.js";
import { Glossary } from "./glossary.js";
import { badge, button, complain, confirm, notice, waiting } from "./ui.js";
import { draft } from "./room/draft.js";
import { concededPanel, resultPanel } from "./room/result.js";
import { gauntletChoices, gauntletRun } from "./room/gauntlet.js";
import { canBePutAway, wayOut } from "./room/leaving.js";
import { announce } from "./room/announcements.js";
import { answer } from "./room/answer.js";
import { GameMasterBar, isBetweenFights } from "./game-master/bar.js";
import { timed, waitingFor } from "./room/step.js";
import { waitingRoom } from "./room/waiting-room.js";

export class LiveRoom {
  #body = h("div", { class: "stack" });
  #whose = h("span");
  #skip = button("Skip", () => this.#playback.skip(), { class: "small" });
  #budgets = h("div", { class: "budgets" });
  #turn = h("div", { class: "turn" }, this.#whose, this.#skip, this.#budgets);
  /** What each part was last drawn for. A button that is replaced in mid-click loses the click. */
  #drawn = { tools: "", draft: "", seat: "" };
  #choosing = h("fieldset", { class: "answers stack" });
  #awaited = h("div");
  #ownClock = h("span");
  #run = h("div", { class: "stack" });
  #foyer = h("div", { class: "waiting-room stack" }, this.#awaited, this.#choosing, this.#run);
  /** Says that a bot has the player's seat, or that they have conceded. */
  #seat = h("div", { class: "seat-notice" });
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
  /** For the room's Game Master alone. */
  #bar;
  /** Whether the player has been told of this turn. A turn has several prompts. */
  #called = false;

  /** @param {Page} page @param {Room} room */
  constructor(page, room) {
    const { client, catalog, signal } = page;
    const { view, prompt, seq } = room;
    this.#page = page;
    this.#room = room;
    this.#name =
      view.game_master && !view.terms.season
        ? `${view.game_master.name}’s table`
        : (view.terms.encounter?.title ?? nameIn(catalog.modes, view.mode));
    this.#glossary = new Glossary(catalog, view.ruleset);
    this.#stage = new BattleView(this.#glossary, client.player);
    this.#reading = new StoryPage(page, room, this.#glossary);
    this.#boardInput = new BoardInput(room, this.#stage.board, this.#glossary);
    this.#playback = new Playback(
      this.#stage,
      (/** @type {Step} */ step) => signal.aborted || this.#show(step),
    );
    this.#bar =
      view.game_master?.player === client.player
        ? new GameMasterBar(page, room, this.#stage.board)
        : undefined;
    this.#stage.toolFor = (id, fighter) => this.#bar?.toolFor(id, fighter);
    this.element = h(
      "div",
      { class: "table stack" },
      h("div", { class: "row apart bar" }, h("h1", null, this.#name), this.#tools),
      this.#bar?.element,
      this.#seat,
      this.#body,
    );
    this.#stage.actions.append(this.#turn, this.#tutorial.element, this.#boardInput.element);
    this.#turn.append(this.#boardInput.ending);
    needsServer(this.#boardInput.ending, signal);
    needsServer(this.#choosing, signal);
    needsServer(this.#boardInput.element, signal);
    if (!room.over) client.watchClosely(signal);
    this.#openChat();
    this.#stage.log.add(room.events);
    this.#show(
      timed({ view, prompt, seq, clocks: room.clocks, events: [] }, client.player, room.heardAt),
    );

    room.onUpdate((update) => this.#receive(update), signal);
    addEventListener("keydown", ({ key }) => key === "Escape" && this.#playback.skip(), { signal });
    signal.addEventListener("abort", () => {
      const here = location.hash.includes(room.id);
      if (!this.#seated && !room.over && !here) room.leave().catch(() => {});
    });
  }

  get #seated() {
    const seat = this.#room.view.seats[this.#page.client.player];
    return !!this.#bar || (!!seat && !seat.conceded);
  }

  #openChat() {
    const { seats, status, terms, mode } = this.#room.view;
    const people = Object.values(seats).filter(({ bot }) => !bot);
    const sides = this.#page.catalog.modes.find(({ id }) => id === mode)?.teams.length === 2;
    /** @type {Channel[]} */
    const channels = this.#seated && sides && terms.seats > 2 ? ["room", "team"] : ["room"];
    const company = this.#seated
      ? status === "waiting" || people.length + Number(!!this.#room.view.game_master) > 1
      : !terms.event?.delay_seconds;
    if (company && this.#page.client.player) chatIn(this.#room, channels, this.#page.signal);
  }

  /** @param {Update} update */
  #receive(update) {
    if (this.#room.refusal) {
      notice(this.#room.refusal.message, "bad");
      return go("/");
    }
    const { player } = this.#page.client;
    const mine = update.events.filter((event) => "player" in event && event.player === player);
    const happened = (/** @type {string} */ kind) => mine.some(({ type }) => type === kind);
    if (happened("kicked")) {
      notice("You no longer have a seat in that room.", "bad");
      return go("/");
    }
    if (happened("timeout") && !update.view.seats[player].away)
      notice("Your time ran out. If it does again, a bot stands in for you.", "bad");
    if (happened("host")) notice("You are now the host.");
    // The reading page shows them itself.
    if (!this.#reading.element.isConnected) update.events.forEach(announce);
    const step = timed(update, player, Date.now());
    this.#showSeat(step);
    this.#playback.add(step);
    if (this.#playback.busy) this.#showTurn(step);
  }

  /** @param {Step} step */
  #showSeat({ view }) {
    const { client } = this.#page;
    const seat = ["playing", "paused"].includes(view.status)
      ? view.seats[client.player]
      : undefined;
    const waits = view.game_master ? !view.story : canBePutAway(view);
    const putAway = waits && view.status === "paused" && "paused";
    const state = seat?.conceded ? "conceded" : seat?.away ? "away" : putAway || "";
    if (state === this.#drawn.seat) return;
    this.#drawn.seat = state;
    const text = view.game_master
      ? "A bot is playing for you."
      : view.story
        ? "You missed two decisions, so the party goes on without your vote, and a bot fights for you."
        : "You missed two turns, so a bot is playing for you.";
    const back = button("I'm back", () => client.join({ room: this.#room.id }), {
      class: "primary",
    });
    fill(
      this.#seat,
      state === "conceded" && concededPanel(this.#room),
      state === "paused" &&
        !view.game_master &&
        h(
          "section",
          { role: "status" },
          `This run is put away. ${this.#seated ? "Press Resume to go on." : "Its players resume it."}`,
        ),
      state === "paused" &&
        view.game_master &&
        h(
          "section",
          { role: "status" },
          `The table is paused, and keeps for as long as you like. You will find it under Play. ${this.#bar ? "Press Resume to go on." : "Its Game Master resumes it."}`,
        ),
      state === "away" &&
        h("section", { class: "row apart", role: "alert" }, h("p", null, text), back),
    );
  }

  /** @param {Step} step */
  #show(step) {
    const [room, { view }] = [this.#room, step];
    const prompt = this.#playback.busy ? null : step.prompt;
    const result = view.status === "ended" && room.result;
    this.#reading.transcript.add(step.events);
    if (view.story && (result || !view.board)) {
      if (this.#mount(this.#reading.element, this.#reading.aside)) this.#reading.open();
      this.#reading.show({ ...step, prompt });
    } else if (view.board && view.fighters) {
      this.#showBattle(step);
    } else {
      if (this.#mount(this.#foyer, this.#foyer)) scrollTo(0, 0);
      fill(this.#run, gauntletRun(view));
      fill(this.#awaited, !prompt && waitingFor(step, this.#page.client.player));
      fill(this.#ownClock, clock(step.deadline));
      if (!prompt || this.#drawn.draft !== prompt.id)
        fill(this.#choosing, this.#beforeBattle({ ...step, prompt }));
      this.#drawn.draft = prompt?.id ?? "";
    }
    if (!this.#playback.busy) this.#showSeat(step);
    if (result) showPurse();
    this.#showTools(step);
    this.#bar?.show(view);
    this.#call(step);
  }

  /** True if the layout is newly shown. @param {Element} layout @param {Element} chatPlace */
  #mount(layout, chatPlace) {
    if (this.#body.firstChild === layout) return false;
    fill(this.#body, layout);
    placeChat(chatPlace, this.#page.signal);
    return true;
  }

  /** @param {Step} step */
  #beforeBattle({ view, prompt }) {
    const [page, room] = [this.#page, this.#room];
    if (view.status === "ended" && room.result) return resultPanel(page, room, room.result);
    if (view.status === "waiting") return waitingRoom(page, room);
    if (!prompt)
      return waiting(
        view.status === "paused" ? "The match is paused." : "The others are choosing…",
      );
    if (view.mode === "lesson") {
      answer(room, prompt, prompt.options[0]).catch(complain); // It has only one Card.
      return waiting();
    }
    return [
      h("div", { class: "row apart" }, h("h2", null, prompt.text), this.#ownClock),
      view.scene &&
        h(
          "p",
          { class: "muted" },
          !view.terms.opponent && h("b", null, `${view.scene.title}. `),
          view.scene.text,
        ),
      view.gauntlet ? gauntletChoices(room, prompt) : draft(page, room, prompt),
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
  #showTurn({ prompt, deadline, deadlines }) {
    const [{ busy }, me] = [this.#playback, this.#page.client.player];
    const view = this.#stage.board.view;
    const actor = view?.fighters?.[view.turn?.fighter ?? ""];
    const seat = this.#room.view.seats[actor?.player ?? ""];
    const [mine, asked] = [actor?.player === me, busy || isBetweenFights(prompt) ? null : prompt];
    const [awaited, due] = (!busy && deadlines[0]) || [];
    let whose = actor ? `${actor.name}'s turn` : "Waiting…";
    if (view?.status === "paused") whose = "Paused";
    else if (view?.table?.over) whose = "The fight is over";
    else if (awaited && awaited !== actor?.player)
      whose = `Waiting for ${view?.seats[awaited].name}`;
    else if (seat?.away) whose = `A bot plays for ${mine ? "you" : seat.name}`;
    else if (mine) whose = "Your turn";
    this.#turn.classList.toggle("asked", !!asked);
    this.#skip.hidden = !busy;
    // Under a question out of turn, the actor's budget would pass for one's own.
    const playing = mine || view?.played?.fighters.includes(view.turn?.fighter ?? "");
    fill(this.#budgets, (playing || !asked) && pips(view?.turn?.budget ?? {}, this.#glossary));
    fill(
      this.#whose,
      h("h2", null, asked?.text ?? whose),
      asked ? clock(deadline) : due && clock(due),
    );
    this.#boardInput.offer(asked);
    if (!this.#bar) this.#tutorial.teach(asked, view?.lesson);
  }

  /** @param {Step} step */
  #showTools({ view }) {
    if (this.#drawn.tools === view.status) return;
    this.#drawn.tools = view.status;
    const delay = view.terms.event?.delay_seconds;
    const playing = this.#seated && view.status !== "waiting";
    const paused = view.status === "paused";
    const pause = async () => {
      await this.#page.client.request(paused ? "room.resume" : "room.pause", {
        room: this.#room.id,
      });
      if (!paused && canBePutAway(view)) go("/");
    };
    const [verb, question, text] = wayOut(view, this.#page.client.player);
    const leave = async () => {
      if (question && !(await confirm(question, text, verb))) return;
      await this.#room.leave();
      if (playing && question) await redraw();
      else go(view.terms.event ? `/events/${view.terms.event.id}` : "/");
    };
    const help = () =>
      (this.#reading.element.isConnected ? showStoryHelp : showHelp)(this.#glossary);
    fill(
      this.#tools,
      !this.#seated && badge(delay ? `Watching, ${delay} s behind` : "Watching", "gold"),
      button("Help", help, { class: "quiet small" }),
      soundSwitch(),
      (view.game_master ? this.#bar : view.story || canBePutAway(view)) &&
        playing &&
        view.status !== "ended" &&
        button(paused ? "Resume" : canBePutAway(view) ? "Put away" : "Pause", pause, {
          class: paused ? "primary small" : "quiet small",
          "data-key": "pause",
        }),
      view.status !== "ended" && button(verb, leave, { class: "quiet small" }),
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
