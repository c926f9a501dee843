// Trialmaster. The players need no rules: they answer prompts.
import { once } from "node:events";
import { pack, unpack } from "msgpackr";
import { connect } from "../socket.js";

const MAX_MATCHES = 100_000;

/** Returns a function that picks from a list, the same way for the same seed. */
function seededPicker(seed) {
  let state = Math.imul(seed + 1, 0x9e3779b9);
  return (list) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return list[Math.floor((state / 2 ** 32) * list.length)];
  };
}

function choose({ options }, pick) {
  const attacks = options.filter(({ kind }) => kind === "attack");
  const chosen = pick(attacks.length > 0 ? attacks : options);
  const option = options.indexOf(chosen);
  return chosen.targets?.length ? { option, target: pick(chosen.targets) } : { option };
}

class Player {
  lastId = 0;
  pending = new Map();
  latest = null; // The last snapshot or update. It holds this player's open prompt.
  answered = null;

  constructor(port, table, seed) {
    this.table = table;
    this.pick = seededPicker(seed);
    const receive = (data) => this.receive(unpack(data));
    this.socket = connect(port, "/ws", receive, "trialmaster.v1.msgpack");
  }

  request(type, fields) {
    const id = ++this.lastId;
    this.socket.send(pack({ id, type, ...fields }));
    return new Promise((resolve) => this.pending.set(id, { type, resolve }));
  }

  receive(message) {
    if (message.type === "ok" || message.type === "error") this.receiveReply(message);
    else if (message.type === "snapshot" || message.type === "update") this.receivePush(message);
  }

  receiveReply(reply) {
    const request = this.pending.get(reply.id);
    if (!request) throw new Error(`a reply to no request: ${JSON.stringify(reply)}`);
    const tolerated = request.type === "act" && reply.code === "stale_prompt";
    if (reply.type === "error" && !tolerated) {
      throw new Error(`${request.type} failed with ${reply.code}: ${reply.message}`);
    }
    this.pending.delete(reply.id);
    request.resolve(reply);
  }

  receivePush(push) {
    this.latest = push;
    if ((push.view ?? push.patch)?.status === "ended") this.table.matchEnded(push.room);
    else this.answer();
  }

  async answer() {
    const { room, prompt } = this.latest ?? {};
    if (!prompt || !this.table.playing || this.table.endedRooms.has(room)) return;
    const key = `${room} ${prompt.id}`; // Prompt ids may repeat from one room to the next.
    if (key === this.answered) return;
    this.answered = key;
    const choice = choose(prompt, this.pick);
    const reply = await this.request("act", { room, prompt: prompt.id, ...choice });
    if (reply.type === "ok") this.table.onAction();
  }
}

/** The same players, in one match after another. */
class Table {
  players = [];
  playing = false;
  endedRooms = new Set();

  constructor(mode, onAction) {
    this.mode = mode;
    this.onAction = onAction;
  }

  async openRoom() {
    const [creator, ...others] = this.players;
    const settings = { mode: this.mode, seats: this.players.length, bots: 0 };
    const { room } = await creator.request("room.create", settings);
    await Promise.all(others.map((player) => player.request("room.join", { room })));
  }

  /** Every player reports the end. The first report opens the next room. */
  matchEnded(room) {
    if (this.endedRooms.has(room)) return;
    this.endedRooms.add(room);
    if (this.endedRooms.size > MAX_MATCHES) throw new Error(`more than ${MAX_MATCHES} matches`);
    this.openRoom();
  }

  start() {
    this.playing = true;
    for (const player of this.players) player.answer();
  }
}

export async function openTable({ port, index, players, onAction, mode = "arena" }) {
  const table = new Table(mode, onAction);
  for (let seat = 0; seat < players; seat++) {
    const number = index * players + seat;
    const player = new Player(port, table, number);
    await once(player.socket, "open");
    await player.request("hello", { name: `Load${number}` });
    table.players.push(player);
  }
  await table.openRoom();
  return () => table.start();
}
