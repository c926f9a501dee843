// A connection that outlives its sockets: it reconnects, and sends again what got no reply.

/** @import { ConnectOptions, Json, State } from "./index.js" */
import { Disconnected, Displaced, Refused } from "./errors.js";

const SUBPROTOCOL = "trialmaster.v1.json";
const LARGEST_FRAME = 2 ** 20;
const TOO_BIG = 1009;
const DISPLACED = 4001;
const SIGNED_OUT = 4002;
const PUT_OUT = 4003;
const FIRST_PAUSE = 100;
const LONGEST_PAUSE = 5000;
const WAKING_PATIENCE = 3000;
// Together, these two notice a silent cut within three seconds.
const CLOSE_HEARTBEAT = 1400;
const LATE = 1300;
const CLOSE_PATIENCE = 5000;
// A request that ends its connection every time must not be sent for ever.
const MAX_CLOSES = 10;
// Requests are numbered from 1. These two ids are the connection's own.
const GREETING = 0;
const UNHEEDED = Number.MAX_SAFE_INTEGER;

/**
 * @typedef {object} Owner
 * @property {(reply: Json) => void} greeted What it requests goes ahead of what is sent again.
 * @property {(push: Json) => void} pushed
 * @property {(state: State, error?: Error) => void} changed
 * @property {(late: boolean) => void} delayed
 */

/**
 * @typedef {object} Request
 * @property {string} frame
 * @property {number} closes How many sockets have closed while the server was at this request.
 * @property {(reply: Json) => void} resolve
 * @property {(error: Error) => void} reject
 */

/** @param {Json} message */
function frameOf(message) {
  const frame = JSON.stringify(message);
  if (new TextEncoder().encode(frame).length <= LARGEST_FRAME) return frame;
  throw new Refused("bad_request", `A request is at most ${LARGEST_FRAME / 2 ** 20} MiB.`);
}

/** Takes the address as `serve` prints it, too. @param {string} typed */
function socketUrl(typed) {
  const address = typed.includes("://") ? typed.trim() : `ws://${typed.trim()}`;
  const { protocol, host, pathname } = new URL(address);
  return `${protocol.replace("http", "ws")}//${host}${pathname.replace(/(\/ws)?\/?$/, "")}/ws`;
}

/** @param {number} attempt */
const pause = (attempt) =>
  Math.min(LONGEST_PAUSE, FIRST_PAUSE * 2 ** attempt) * (0.5 + Math.random() / 2);

export class Connection {
  /** @type {State} */
  state = "reconnecting";
  /** The first request on each socket. @type {Json} */
  greeting = {};
  /** @type {WebSocket | undefined} */
  #socket;
  /** @type {Map<number, Request>} */
  #pending = new Map();
  /** What this socket has sent. Replies come in that order, also those with a null `id`. @type {number[]} */
  #unanswered = [];
  /** @type {Error | undefined} */
  #failure;
  /** The one timer: for the next ping, the end of a silence, or the next dial. @type {any} */
  #timer;
  /** It runs from the first frame that is sent after the last that was heard. @type {any} */
  #lateTimer;
  #late = false;
  #watchers = 0;
  #lastNumber = 0;
  #attempts = 0;
  /** Until the first greeting there is no patience: a wrong address fails at once. */
  #giveUpAt = 0;
  #url;
  #owner;
  #Socket;
  #patience;
  #heartbeat;

  /** @param {string} url @param {ConnectOptions} options @param {Owner} owner */
  constructor(url, { WebSocket = globalThis.WebSocket, patience = 300, heartbeat = 10 }, owner) {
    if (!WebSocket) throw new Disconnected("There is no WebSocket here. Pass one as an option.");
    this.#url = socketUrl(url);
    this.#owner = owner;
    this.#Socket = WebSocket;
    this.#patience = patience * 1000;
    this.#heartbeat = heartbeat * 1000;
  }

  dial() {
    const greeting = frameOf({ ...this.greeting, id: GREETING });
    const socket = new this.#Socket(this.#url, SUBPROTOCOL);
    this.#socket = socket;
    this.#unanswered = [];
    socket.onopen = () => this.#send(GREETING, greeting);
    socket.onmessage = (/** @type {MessageEvent} */ { data }) => this.#take(JSON.parse(data));
    socket.onerror = () => this.state === "connected" || this.#lose();
    socket.onclose = (/** @type {CloseEvent} */ { code, reason }) => {
      if (code === DISPLACED) this.fail(new Displaced("This player connected somewhere else."));
      else if (code === SIGNED_OUT) this.fail(new Refused("unauthenticated", reason));
      else if (code === PUT_OUT) this.fail(new Refused("forbidden", reason));
      else this.#lose(code);
    };
    this.#after(this.#watchers ? CLOSE_PATIENCE : 2 * this.#heartbeat, () => this.#lose());
  }

  /** @param {Json} message @returns {Promise<Json>} */
  async request(message) {
    const giveUpAt = Date.now() + this.#patience;
    for (let attempt = 0; ; attempt++) {
      const { id: _, type, ...fields } = await this.#exchange(message);
      if (type !== "error") return fields;
      if (fields.code !== "unavailable" || Date.now() > giveUpAt) {
        throw new Refused(fields.code, fields.message, fields.field);
      }
      await new Promise((resolve) => setTimeout(resolve, pause(attempt)));
    }
  }

  wake() {
    if (this.state === "connected") this.#ping(WAKING_PATIENCE);
    else if (this.state === "reconnecting" && !this.#socket) this.dial();
  }

  /** @param {AbortSignal} signal */
  watchClosely(signal) {
    if (signal.aborted) return;
    this.#watchers++;
    signal.addEventListener("abort", () => this.#watchers--);
    if (this.state === "connected" && !this.#lateTimer) this.#awaitSilence();
  }

  /** @param {Error} error */
  fail(error) {
    if (this.#failure) return;
    this.#failure = error;
    this.#hangUp();
    for (const { reject } of this.#pending.values()) reject(error);
    this.#pending.clear();
    this.#become("closed", error);
  }

  /** @param {Json} fields @returns {Promise<Json>} */
  #exchange(fields) {
    return new Promise((resolve, reject) => {
      if (this.#failure) throw this.#failure;
      const id = ++this.#lastNumber;
      const frame = frameOf({ ...fields, id });
      this.#pending.set(id, { frame, closes: 0, resolve, reject });
      if (this.state === "connected") this.#send(id, frame);
    });
  }

  /** @param {Json} message */
  #take(message) {
    this.#awaitSilence();
    this.#endDelay();
    if (!("id" in message)) return this.#owner.pushed(message);
    const oldest = this.#unanswered.shift();
    const id = message.id ?? oldest;
    if (id === GREETING) return this.#greeted(message);
    this.#pending.get(id)?.resolve(message);
    this.#pending.delete(id);
  }

  #awaitSilence() {
    if (this.#watchers) this.#after(CLOSE_HEARTBEAT, () => this.#ping(CLOSE_PATIENCE));
    else this.#after(this.#heartbeat, () => this.#ping(this.#heartbeat));
  }

  #endDelay() {
    clearTimeout(this.#lateTimer);
    this.#lateTimer = undefined;
    if (this.#late) this.#owner.delayed((this.#late = false));
  }

  /** @param {Json} reply */
  #greeted(reply) {
    if (reply.type === "error") {
      const passing = this.#giveUpAt && ["unavailable", "rate_limited"].includes(reply.code);
      return passing
        ? this.#lose()
        : this.fail(new Refused(reply.code, reply.message, reply.field));
    }
    this.#attempts = 0;
    const unanswered = [...this.#pending];
    this.state = "connected";
    this.#owner.greeted(reply);
    for (const [id, { frame }] of unanswered) this.#send(id, frame);
    this.#become("connected");
  }

  /** @param {number} patience */
  #ping(patience) {
    this.#send(UNHEEDED, frameOf({ type: "ping", id: UNHEEDED }));
    this.#after(patience, () => this.#lose());
  }

  /** Gives up on a request that is why the socket closed. @param {number} [code] */
  #noteClose(code) {
    const waiting = [...this.#pending].filter(([id]) => this.#unanswered.includes(id));
    if (!waiting.length) return;
    // A proxy may take less than the server does.
    if (code === TOO_BIG) waiting.sort(([, a], [, b]) => b.frame.length - a.frame.length);
    const [[id, request]] = waiting;
    if (code !== TOO_BIG && ++request.closes < MAX_CLOSES) return;
    this.#pending.delete(id);
    const always = `The connection closed all ${MAX_CLOSES} times that this request was sent.`;
    request.reject(
      code === TOO_BIG
        ? new Refused("bad_request", "That request is too large for this connection.")
        : new Refused("unavailable", always),
    );
  }

  /** @param {number} [code] */
  #lose(code) {
    this.#hangUp();
    this.#noteClose(code);
    if (this.state === "connected") {
      this.#giveUpAt = Date.now() + this.#patience;
      this.#become("reconnecting");
    }
    if (Date.now() < this.#giveUpAt) this.#after(pause(this.#attempts++), () => this.dial());
    else this.fail(new Disconnected(`Cannot reach a server at ${this.#url}.`));
  }

  #hangUp() {
    clearTimeout(this.#timer);
    clearTimeout(this.#lateTimer);
    const socket = this.#socket;
    this.#socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.onerror = () => {}; // The `ws` package throws an error that nobody listens for.
    socket.close();
  }

  /** @param {number} id @param {string} frame */
  #send(id, frame) {
    if (this.#socket?.readyState !== this.#Socket.OPEN) return;
    this.#unanswered.push(id);
    this.#socket?.send(frame);
    const patience = this.#watchers ? LATE : CLOSE_PATIENCE;
    this.#lateTimer ??= setTimeout(() => this.#owner.delayed((this.#late = true)), patience);
  }

  /** @param {number} delay @param {() => void} action */
  #after(delay, action) {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(action, delay);
  }

  /** @param {State} state @param {Error} [error] */
  #become(state, error) {
    this.state = state;
    this.#owner.changed(state, error);
  }
}
