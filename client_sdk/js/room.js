/** @import * as Api from "./index.js" */
/** @import { Client } from "./client.js" */
import { randomKey } from "./bytes.js";
import { Refused } from "./errors.js";
import { Listeners } from "./listeners.js";
import { merged } from "./patch.js";

/** @implements {Api.Room} */
export class Room {
  /** @type {string | undefined} */
  code;
  seq = 0;
  view = /** @type {Api.View} */ ({});
  /** @type {Api.Prompt | null} */
  prompt = null;
  /** @type {Record<string, number>} */
  clocks = {};
  /** As `Date.now()` counts. */
  heardAt = 0;
  /** @type {Api.GameEvent[]} */
  events = [];
  nonce = randomKey();
  /** @type {Refused | undefined} */
  refusal;
  watching = false;
  #client;
  #answered = false;
  #left = false;
  /** @type {string | undefined} */
  #offered;
  /** @type {Error | undefined} */
  #failure;
  /** @type {Listeners<[Api.Update]>} */
  #listeners = new Listeners();
  /** @type {((value?: unknown) => void)[]} */
  #waiting = [];

  /** @param {Client} client @param {string} id */
  constructor(client, id) {
    this.#client = client;
    this.id = id;
  }

  get result() {
    return this.events.findLast((event) => event.type === "ended");
  }

  get over() {
    return this.#left || this.view.status === "ended";
  }

  /** @param {(update: Api.Update) => void} listener @param {AbortSignal} [signal] */
  onUpdate(listener, signal) {
    this.#listeners.add(listener, signal);
  }

  async *prompts() {
    this.#offered = undefined;
    while (true) {
      await this.until(() => this.prompt !== null && this.prompt.id !== this.#offered);
      if (this.over) return;
      if (!this.prompt) continue;
      this.#offered = this.prompt.id;
      yield this.prompt;
    }
  }

  /** @param {Api.Prompt} prompt @param {Api.Option | number} option @param {string} [target] */
  async act(prompt, option, target) {
    const nonce = this.#answered ? undefined : this.nonce;
    try {
      await this.#client.request("act", { ...this.#choice(prompt, option, target), nonce });
    } catch (error) {
      if (error instanceof Refused && error.code === "stale_prompt") return false;
      throw error;
    }
    this.#answered = true;
    return true;
  }

  /** @param {Api.Prompt} prompt @param {Api.Option | number} option @param {string} [target] */
  preview(prompt, option, target) {
    return this.#client.request("preview", this.#choice(prompt, option, target));
  }

  async start() {
    await this.#client.request("room.start", { room: this.id });
  }

  /** @param {string} player */
  async kick(player) {
    await this.#client.request("room.kick", { room: this.id, player });
  }

  /** @param {string} team @param {{player?: string, swap?: string}} [whom] */
  async changeTeam(team, whom) {
    await this.#client.request("room.team", { room: this.id, team, ...whom });
  }

  async leave() {
    await this.#client.request("room.leave", { room: this.id });
    this.#left = true;
    this.#client.forget(this);
    this.wake();
  }

  rematch() {
    return this.#client.enter("room.rematch", { room: this.id });
  }

  // The rest is for the Client.

  /** @param {() => boolean} ready */
  async until(ready) {
    while (!this.over && !ready()) {
      if (this.#failure) throw this.#failure;
      await new Promise((resolve) => this.#waiting.push(resolve));
    }
  }

  /** @param {Error} [failure] */
  wake(failure) {
    this.#failure ??= failure;
    for (const resolve of this.#waiting.splice(0)) resolve();
  }

  /** @param {Refused} refusal */
  lose(refusal) {
    this.refusal = refusal;
    this.prompt = null;
    this.#listeners.call({ seq: this.seq, events: [], view: this.view, prompt: null, clocks: {} });
    this.wake(refusal);
  }

  rejoining() {
    const type = this.watching ? "room.watch" : "room.join";
    return { type, room: this.id, code: this.code, since: this.seq };
  }

  /** False means that an update was missed, and a snapshot is needed. @param {Api.Json} message */
  receive(message) {
    if (message.type === "snapshot") this.view = message.view;
    else if (message.seq === this.seq + 1) this.view = merged(this.view, message.patch);
    else return message.seq <= this.seq;
    /** @type {Api.GameEvent[]} */
    const events = message.seq > this.seq ? message.events : [];
    for (const event of events) this.events.push(event);
    this.seq = message.seq;
    this.prompt = message.prompt;
    this.clocks = message.clocks ?? {};
    this.heardAt = Date.now();
    if (!this.prompt) this.#offered = undefined; // After a pause, the same prompt is asked again.
    this.#left ||= events.some((e) => e.type === "kicked" && e.player === this.#client.player);
    const { seq, view, prompt, clocks } = this;
    this.#listeners.call({ seq, events, view, prompt, clocks });
    this.wake();
    return true;
  }

  /** @param {Api.Prompt} prompt @param {Api.Option | number} option @param {string} [target] */
  #choice(prompt, option, target) {
    const index = typeof option === "number" ? option : prompt.options.indexOf(option);
    return { room: this.id, prompt: prompt.id, option: index, target };
  }
}
