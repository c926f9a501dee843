// Updates are shown in order, at a pace that a person can follow.

/** @import { GameEvent, View } from "/sdk/index.js" */
/** @import { BattleView } from "./battle-view.js" */
import { duration, perform } from "./effects.js";

/** A longer backlog is played faster, because the player's clock is already running. */
const LONGEST_BACKLOG_MS = 9000;
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

/** @template {{events: GameEvent[], view: View}} Step */
export class Playback {
  /** @type {Step[]} */
  #queue = [];
  #skipping = false;
  #speed = 1;
  #interrupt = () => {};
  #stage;
  #shown;

  /** @param {BattleView} stage @param {(step: Step) => void} shown Called after each step's events. */
  constructor(stage, shown) {
    this.#stage = stage;
    this.#shown = shown;
  }

  get busy() {
    return this.#queue.length > 0;
  }

  /** @param {Step} step */
  add(step) {
    this.#queue.push(step);
    const backlog = this.#queue
      .flatMap(({ events }) => events)
      .reduce((ms, e) => ms + duration(e), 0);
    this.#speed = Math.max(this.#speed, backlog / LONGEST_BACKLOG_MS);
    if (this.#queue.length === 1) this.#drain();
  }

  skip() {
    this.#skipping = this.busy;
    this.#interrupt();
  }

  async #drain() {
    const { board, log } = this.#stage;
    while (this.busy) {
      const step = this.#queue[0];
      for (const event of step.events) {
        log.add([event]);
        const still =
          this.#skipping || stillness.matches || document.hidden || !board.element.isConnected;
        const ms = still ? 0 : duration(event) / this.#speed;
        if (!ms) continue;
        perform(board, event, ms);
        await new Promise((resolve) => {
          this.#interrupt = () => resolve(null);
          setTimeout(resolve, ms);
        });
      }
      this.#queue.shift();
      if (!this.busy) [this.#skipping, this.#speed] = [false, 1];
      this.#shown(step);
    }
  }
}
