/** @import * as Api from "./index.js" */
import { randomKey } from "./bytes.js";
import { Disconnected, Refused } from "./errors.js";
import { Connection } from "./connection.js";
import { Listeners } from "./listeners.js";
import { Room } from "./room.js";

/** @type {typeof Api.connect} */
export function connect(url, options) {
  return new Promise((resolve, reject) => {
    const client = new Client(url, options);
    client.onState((state, error) => (state === "closed" ? reject(error) : resolve(client)));
  });
}

/** @implements {Api.Client} */
export class Client {
  player = "";
  name = "";
  role = "";
  guest = true;
  token = "";
  world = "";
  /** @type {string[]} */
  seated = [];
  #connection;
  /** @type {Map<string, Room>} */
  #rooms = new Map();
  /** Rooms whose snapshot came before the reply that names them. @type {Map<string, Room>} */
  #early = new Map();
  #entering = 0;
  /** @type {Set<Room>} */
  #healing = new Set();
  /** @type {Listeners<[any]>} */
  #pushes = new Listeners();
  /** @type {Listeners<[Api.State, Error | undefined]>} */
  #states = new Listeners();
  /** @type {Listeners<[boolean]>} */
  #delays = new Listeners();
  /** @type {Listeners<[Room]>} */
  #updates = new Listeners();
  /** A `seated` push can come with the greeting, before anybody can listen. @type {any[] | null} */
  #unheard = [];

  /** @param {string} url @param {Api.ConnectOptions} options */
  constructor(url, options) {
    const { name, token, control, greeting } = options;
    this.#connection = new Connection(url, options, {
      greeted: (reply) => {
        if (reply.token) this.#identify(reply, control);
        for (const room of this.#rooms.values()) this.#heal(room);
      },
      pushed: (push) => this.#receive(push),
      delayed: (late) => this.#delays.call(late),
      changed: (state, error) => {
        for (const room of this.#rooms.values()) room.wake(error);
        this.#states.call(state, error);
      },
    });
    this.#connection.greeting = { control, ...(greeting ?? { type: "hello", name, token }) };
    this.#connection.dial();
  }

  /** @param {Api.Json} reply @param {boolean} [control] */
  #identify(reply, control) {
    ({ player: this.player, name: this.name, role: this.role, guest: this.guest } = reply);
    ({ token: this.token, rooms: this.seated, world: this.world } = reply);
    this.#connection.greeting = { type: "hello", token: this.token, control };
  }

  get state() {
    return this.#connection.state;
  }

  /** @param {string} type @param {Api.Json} fields @returns {Promise<any>} */
  request(type, fields = {}) {
    const key = fields.key ?? (type === "act" || type === "preview" ? undefined : randomKey());
    return this.#connection.request({ ...fields, key, type });
  }

  /** @param {string} mode @param {Api.Json} [terms] */
  createRoom(mode, terms) {
    return this.enter("room.create", { ...terms, mode });
  }

  /** @param {Api.Entry} entry */
  join(entry) {
    return this.enter("room.join", entry);
  }

  /** @param {Api.Entry} entry */
  watch(entry) {
    return this.enter("room.watch", entry);
  }

  /** @type {Api.Client["onPush"]} */
  onPush(type, listener, signal) {
    this.#pushes.add((push) => push.type === type && listener(push), signal);
    if (type !== "seated") return;
    for (const push of this.#unheard ?? []) this.#pushes.call(push);
    this.#unheard = null;
  }

  /** @type {Api.Client["onState"]} */
  onState(listener, signal) {
    this.#states.add(listener, signal);
  }

  /** @type {Api.Client["onDelay"]} */
  onDelay(listener, signal) {
    this.#delays.add(listener, signal);
  }

  /** @type {Api.Client["onRoomUpdate"]} */
  onRoomUpdate(listener, signal) {
    this.#updates.add(listener, signal);
  }

  /** @param {AbortSignal} signal */
  watchClosely(signal) {
    this.#connection.watchClosely(signal);
  }

  wake() {
    this.#connection.wake();
  }

  close() {
    this.#connection.fail(new Disconnected("The client is closed."));
  }

  // The rest is for Rooms.

  /** @param {string} type @param {Api.Json} fields */
  async enter(type, fields) {
    this.#entering++;
    try {
      const since = this.#rooms.get(fields.room)?.seq ?? fields.since;
      const reply = await this.request(type, { ...fields, since });
      const room = this.#early.get(reply.room) ?? this.#room(reply.room);
      await room.until(() => "status" in room.view);
      room.watching = type === "room.watch";
      room.code = reply.code ?? fields.code ?? room.code;
      return room;
    } finally {
      if (!--this.#entering) this.#early.clear();
    }
  }

  /** @param {Room} room */
  forget(room) {
    this.#rooms.delete(room.id);
    this.seated = this.seated.filter((id) => id !== room.id);
  }

  /** @param {string} id */
  #room(id) {
    const room = this.#rooms.get(id) ?? new Room(this, id);
    this.#rooms.set(id, room);
    if (this.#entering) this.#early.set(id, room);
    return room;
  }

  /** Asks for a snapshot. A room that will not have this player back is lost. @param {Room} room */
  async #heal(room) {
    if (this.#healing.has(room)) return;
    this.#healing.add(room);
    try {
      await this.#connection.request(room.rejoining());
    } catch (error) {
      // Any other error has closed the client, and every room has been told.
      if (error instanceof Refused) {
        this.forget(room);
        room.lose(error);
      }
    }
    this.#healing.delete(room);
  }

  /** @param {Api.Json} push */
  #receive(push) {
    if (push.type === "seated" && this.#unheard) this.#unheard = [push];
    if (push.type !== "snapshot" && push.type !== "update") return this.#pushes.call(push);
    if (push.type === "update" && !this.#rooms.has(push.room)) return;
    const room = this.#room(push.room);
    if (!room.receive(push)) this.#heal(room);
    const seat = room.view.seats[this.player];
    if (room.over) this.forget(room);
    else if (seat && !seat.conceded && !this.seated.includes(room.id)) this.seated.push(room.id);
    this.#updates.call(room);
  }
}
