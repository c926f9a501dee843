// The socket to `trialmaster episode studio`. Its messages are in server/studio/.

/** @import { Json } from "/sdk/index.js" */
import { Disconnected, Refused } from "/sdk/index.js";

const RETRY_MS = 1000;
const GONE = "The studio has stopped. Start it again, and this page goes on.";

export class Link {
  /** Each part, as it was last sent. @type {Record<string, Json>} */
  shown = {};
  /** @type {Map<number, {resolve: (reply: Json) => void, reject: (error: Error) => void}>} */
  #waiting = new Map();
  #asked = 0;
  /** @type {WebSocket | undefined} */
  #socket;
  #changed;

  /** @param {(part: string) => void} changed */
  constructor(changed) {
    this.#changed = changed;
    this.#open();
  }

  /** Empty while it is connected. */
  get trouble() {
    return this.#socket ? "" : GONE;
  }

  /** @param {string} type @param {Json} fields @returns {Promise<Json>} */
  async ask(type, fields = {}) {
    if (!this.#socket) throw new Disconnected(GONE);
    const id = ++this.#asked;
    this.#socket.send(JSON.stringify({ ...fields, type, id }));
    return new Promise((resolve, reject) => this.#waiting.set(id, { resolve, reject }));
  }

  #open() {
    const socket = new WebSocket(`ws://${location.host}/ws`);
    socket.onopen = () => (this.#socket = socket);
    socket.onmessage = ({ data }) => this.#receive(JSON.parse(data));
    socket.onclose = () => {
      this.#socket = undefined;
      for (const { reject } of this.#waiting.values()) reject(new Disconnected(GONE));
      this.#waiting.clear();
      this.#changed("problems");
      setTimeout(() => this.#open(), RETRY_MS);
    };
  }

  /** @param {Json} message */
  #receive({ part, view, id, reply, refusal }) {
    if (part) {
      this.shown[part] = view;
      return this.#changed(part);
    }
    const waiting = this.#waiting.get(id);
    this.#waiting.delete(id);
    if (refusal) waiting?.reject(new Refused("bad_request", refusal));
    else waiting?.resolve(reply);
  }
}
