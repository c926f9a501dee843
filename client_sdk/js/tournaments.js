/** @import * as Api from "./index.js" */

const POLL_SECONDS = 10;

/** An event, for one who plays in it or runs it. */
export class Tournament {
  #client;

  /** @param {Api.Client} client @param {string} id */
  constructor(client, id) {
    this.#client = client;
    this.id = id;
  }

  /** @param {Api.Client} client @param {string} name @param {Api.Format} format @param {any} [settings] */
  static async create(client, name, format, settings) {
    const { event } = await client.request("event.create", { ...settings, name, format });
    return new Tournament(client, event);
  }

  /** @param {string} act @param {Api.Json} [fields] */
  request(act, fields) {
    return this.#client.request(`event.${act}`, { ...fields, event: this.id });
  }

  get() {
    return this.request("get");
  }

  /** @param {string} [team] @param {string} [code] */
  register(team, code) {
    return this.request("register", { team, code });
  }

  async start() {
    await this.request("start");
  }

  async *rooms() {
    const joined = new Set();
    for (;;) {
      const heard = new AbortController();
      const news = this.#news(heard.signal);
      try {
        const { status, room } = await this.request("status");
        if (status === "ended" || status === "cancelled") return;
        if (room && !joined.has(room)) {
          joined.add(room);
          yield await this.#client.join({ room });
        } else await news;
      } finally {
        heard.abort();
      }
    }
  }

  /** A push is lost with its connection, so it does not wait for ever. @param {AbortSignal} signal */
  #news(signal) {
    return new Promise((resolve) => {
      const timer = setTimeout(resolve, POLL_SECONDS * 1000);
      signal.addEventListener("abort", () => clearTimeout(timer));
      this.#client.onState(resolve, signal);
      for (const type of /** @type {const} */ (["seated", "event"]))
        this.#client.onPush(type, (push) => push.event === this.id && resolve(push), signal);
    });
  }
}
