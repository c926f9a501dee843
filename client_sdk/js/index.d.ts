import type * as Protocol from "./protocol.js";
import type { EndedEvent, GameEvent, Option, Preview, Push, Replies, View } from "./protocol.js";

export type * from "./protocol.js";
export type Prompt = Protocol.PromptView;
export type Fighter = Protocol.FighterView;
export type Seat = Protocol.SeatView;
export type Replay = Protocol.MatchReplay;

/** An object whose keys are not known beforehand. */
export type Json = Record<string, any>;
/** The fields of a request of this type. */
export type Fields<Type> = Type extends keyof Replies
  ? Omit<Extract<Protocol.ClientMessage, { type: Type }>, "id" | "type">
  : Json;
/** Fields may be left out only if none of them is required. */
type Arguments<Given> = {} extends Given ? [fields?: Given] : [fields: Given];
export type Reply<Type> = Type extends keyof Replies ? Replies[Type] : Json;

/** One message from a room, with the view and the prompt as they stood after it. */
export interface Update {
  seq: number;
  events: GameEvent[];
  view: View;
  prompt: Prompt | null;
  clocks: Record<string, number>;
}

/** A room as one client sees it. Its properties follow the server by themselves. */
export interface Room {
  readonly id: string;
  readonly code: string | undefined;
  readonly seq: number;
  readonly view: View;
  readonly prompt: Prompt | null;
  /** The people whom the room waits for, each with their seconds left. */
  readonly clocks: Record<string, number>;
  /** When the last update came, as `Date.now()` counts. Its seconds run from then. */
  readonly heardAt: number;
  /** Every event that this client has been told. */
  readonly events: GameEvent[];
  /** The `ended` event, once there is one. */
  readonly result: EndedEvent | undefined;
  /** This client's share in the dice. It is sent with the first answer. */
  readonly nonce: string;
  /** True once the match has ended, or this player has left it or been put out. */
  readonly over: boolean;
  /** Why the server would not let this player back in after a lost connection. `prompts` throws it. */
  readonly refusal: Refused | undefined;
  /** Calls the listener after each change, until the signal aborts. */
  onUpdate(listener: (update: Update) => void, signal?: AbortSignal): void;
  /** Each prompt for this player, until the room is over. */
  prompts(): AsyncGenerator<Prompt, void>;
  /** Answers a prompt. False means that it had closed, as when its time ran out. */
  act(prompt: Prompt, option: Option | number, target?: string): Promise<boolean>;
  /** The odds, path and cost of an answer, without giving it. */
  preview(prompt: Prompt, option: Option | number, target?: string): Promise<Preview>;
  /** The host starts the match, and bots fill the empty seats. */
  start(): Promise<void>;
  kick(player: string): Promise<void>;
  /** Before the start. The host may move another `player`, and `swap` with one of that team. */
  changeTeam(team: string, whom?: { player?: string; swap?: string }): Promise<void>;
  /** Leaves the room, which concedes a running match. */
  leave(): Promise<void>;
  /** A new room on the same terms. All who ask get the same one. */
  rematch(): Promise<Room>;
}

export type State = "connected" | "reconnecting" | "closed";

export interface Entry {
  room?: string;
  code?: string;
  team?: string;
  /** Asks for the events after this `seq`. 0 asks for all of them. */
  since?: number;
}

/** One player's connection. */
export interface Client {
  readonly player: string;
  readonly name: string;
  readonly role: string;
  readonly guest: boolean;
  /** Keep it to come back as the same player. */
  readonly token: string;
  /** The id of the world that the token belongs to. */
  readonly world: string;
  /** The rooms in which this player has a seat. */
  readonly seated: string[];
  readonly state: State;
  /** Sends any request. It is sent again after a lost connection, under the same `key`. */
  request<Type extends string>(
    type: Type,
    ...fields: Arguments<Fields<Type>>
  ): Promise<Reply<Type>>;
  /** Opens a room and sits in it. The terms are the fields of `room.create`. */
  createRoom(mode: string, terms?: Omit<Fields<"room.create">, "mode">): Promise<Room>;
  /** Takes a seat, or returns to this player's own. */
  join(entry: Entry): Promise<Room>;
  watch(entry: Entry): Promise<Room>;
  /** Calls the listener with each push of this type. A `seated` is kept for its first listener. */
  onPush<Type extends Push["type"]>(
    type: Type,
    listener: (push: Extract<Push, { type: Type }>) => void,
    signal?: AbortSignal,
  ): void;
  /** The error says why the state is `closed`. */
  onState(listener: (state: State, error?: TrialmasterError) => void, signal?: AbortSignal): void;
  /** Calls the listener with true when a reply is late, and with false when it comes. */
  onDelay(listener: (late: boolean) => void, signal?: AbortSignal): void;
  /** Calls the listener after each change in any of this client's rooms. */
  onRoomUpdate(listener: (room: Room) => void, signal?: AbortSignal): void;
  /** Until the signal aborts, pings so often that `onDelay` tells of a cut within three seconds. */
  watchClosely(signal: AbortSignal): void;
  /** Tests the connection now, as when a phone wakes up. */
  wake(): void;
  close(): void;
}

export interface ConnectOptions {
  /** Connects as a new guest. */
  name?: string;
  /** Connects as the player whose token it is. */
  token?: string;
  /** Another first request in place of `hello`. Its reply must hold a `token`. */
  greeting?: { type: string } & Json;
  /** Displaces nobody, and cannot sit or play. */
  control?: boolean;
  /** Seconds for which to try after a lost connection. 300 by default. */
  patience?: number;
  /** Seconds between pings. A socket that is silent for two of them is dropped. 10 by default. */
  heartbeat?: number;
  /** A WebSocket class, where there is no global one. */
  WebSocket?: any;
}

export function connect(url: string, options: ConnectOptions): Promise<Client>;

/** Applies a JSON Merge Patch. The document is left as it was. */
export function merged<T extends Json>(document: T, patch: Json): T;

/** Checks a replay's dice against its commitment, and returns their number or throws Unverified. */
export function verifyReplay(replay: Replay): number;

export class TrialmasterError extends Error {}
/** The server turned a request down. `code` is stable, and `message` is for people. */
export class Refused extends TrialmasterError {
  constructor(code: Protocol.ErrorCode, message: string, field?: string);
  code: Protocol.ErrorCode;
  /** The request's field that is at fault, where it is one field. */
  field: string | undefined;
}
/** The server cannot be reached, or the client has been closed. */
export class Disconnected extends TrialmasterError {}
/** The same player connected somewhere else, and that connection took over. */
export class Displaced extends Disconnected {}
export class Unverified extends TrialmasterError {}

/** An event, for one who plays in it or runs it. */
export class Tournament {
  constructor(client: Client, id: string);
  /** The settings are the fields of `event.create`. */
  static create(
    client: Client,
    name: string,
    format: Protocol.Format,
    settings?: Omit<Fields<"event.create">, "name" | "format">,
  ): Promise<Tournament>;
  readonly id: string;
  /** Any request about this event: `request("pause")` sends `event.pause`. */
  request<Act extends string>(
    act: Act,
    ...fields: Arguments<Omit<Fields<`event.${Act}`>, "event">>
  ): Promise<Reply<`event.${Act}`>>;
  /** Its settings, entrants, matches and standings. */
  get(): Promise<Protocol.TournamentView>;
  /** Names a new team, or joins one with the `code` that its captain was given. */
  register(team?: string, code?: string): Promise<Protocol.Registration>;
  start(): Promise<void>;
  /** Joins and yields each room that this player is called to, until the event is over. */
  rooms(): AsyncGenerator<Room, void>;
}
