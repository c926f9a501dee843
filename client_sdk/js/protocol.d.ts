// Made by `make protocol` from client_sdk/protocol. Do not edit.

export type Message = ClientMessage | ServerMessage | Replies | MatchReplay;
export type ClientMessage =
  | AccountRegisterRequest
  | AccountSignInRequest
  | AccountPasswordRequest
  | AccountSignOutRequest
  | PlayerReportRequest
  | AdminReportsRequest
  | AdminCloseReportRequest
  | AdminPlayersRequest
  | AdminSeasonsRequest
  | CharacterListRequest
  | CharacterGetRequest
  | InventoryRequest
  | CharacterAdoptRequest
  | CharacterRollRequest
  | CharacterBuildRequest
  | CharacterLevelRequest
  | CharacterEquipRequest
  | CharacterBondRequest
  | CharacterRenameRequest
  | CharacterRetireRequest
  | CatalogRequest
  | ChatSendRequest
  | ChatHistoryRequest
  | ChatMuteRequest
  | ChatUnmuteRequest
  | ChatMutedRequest
  | WalletRequest
  | MasterListRequest
  | VendorListRequest
  | VendorBuyRequest
  | VendorReturnRequest
  | BoneyardListRequest
  | BoneyardRecoverRequest
  | StatementRequest
  | LedgerGrantRequest
  | LedgerReverseRequest
  | EncounterListRequest
  | EncounterGetRequest
  | EncounterCheckRequest
  | EncounterSaveRequest
  | EncounterDeleteRequest
  | EncounterMeasureRequest
  | EncounterPartsRequest
  | GmNarrateRequest
  | GmRollRequest
  | GmAdjustRequest
  | GmStatusRequest
  | GmAddRequest
  | GmMoveRequest
  | GmHideRequest
  | GmRevealRequest
  | GmRemoveRequest
  | GmCheckRequest
  | GmPanicRequest
  | GmPlayRequest
  | GmDoorRequest
  | GmClockRequest
  | GmStandInRequest
  | GmEndFightRequest
  | GmNextRequest
  | HelloRequest
  | WorldRequest
  | PingRequest
  | InvitationGetRequest
  | LeagueListRequest
  | LeagueGetRequest
  | LeagueCreateRequest
  | LeagueUpdateRequest
  | PartyGetRequest
  | PartyCreateRequest
  | PartyJoinRequest
  | PartyLeaveRequest
  | PartyKickRequest
  | AdminKickRequest
  | AdminBanRequest
  | AdminSilenceRequest
  | AdminPardonRequest
  | AdminSanctionsRequest
  | AdminRoleRequest
  | EventControlsRequest
  | EventCreateRequest
  | EventCopyRequest
  | EventUpdateRequest
  | EventLogRequest
  | EventSeedRequest
  | EventAddBotsRequest
  | EventStartRequest
  | EventCancelRequest
  | EventAdvanceRequest
  | EventPauseRequest
  | EventResumeRequest
  | EventAddTimeRequest
  | EventAnnounceRequest
  | EventDisqualifyRequest
  | EventCorrectRequest
  | EventReplayRequest
  | EventBudgetRequest
  | EventGrantRequest
  | LeaderboardListRequest
  | LeaderboardGetRequest
  | ProfileGetRequest
  | ProfileTitleRequest
  | ProfilePronounsRequest
  | HistoryListRequest
  | ProgressGetRequest
  | ProgressSaveForRequest
  | QueueJoinRequest
  | QueueLeaveRequest
  | QueueGetRequest
  | RoomListRequest
  | RoomMineRequest
  | RoomCreateRequest
  | RoomJoinRequest
  | RoomWatchRequest
  | RoomStartRequest
  | RoomKickRequest
  | RoomTeamRequest
  | RoomBotsRequest
  | RoomLeaveRequest
  | RoomRematchRequest
  | ActRequest
  | PreviewRequest
  | ReplayShareRequest
  | EventReadRosterRequest
  | EventImportRequest
  | EventClaimsRequest
  | EventRenewClaimRequest
  | EventReadClaimRequest
  | EventClaimRequest
  | SeasonPublishRequest
  | SeasonAddPictureRequest
  | SeasonMineRequest
  | SeasonStatsRequest
  | SeasonWithdrawRequest
  | SeasonDiscoveriesRequest
  | RoomPauseRequest
  | RoomResumeRequest
  | EventListRequest
  | EventGetRequest
  | EventExportRequest
  | EventStandingRequest
  | EventRegisterRequest
  | EventApplyRequest
  | EventApproveRequest
  | EventStatusRequest
  | EventActionsRequest
  | EventCheckInRequest
  | EventWithdrawRequest
  | EventSubstituteRequest;
export type Channel = "room" | "team" | "party";
export type Currency = "honor" | "valor" | "auctorati";
export type Role = "player" | "author" | "organizer" | "admin";
export type Format = "single-elimination" | "double-elimination" | "round-robin" | "swiss";
export type Pronouns = "they" | "she" | "he";
export type RosterColumn = "" | "name" | "first" | "last" | "team" | "role" | "seed" | "account";
export type ServerMessage = Ok | Refusal | Push;
export type ErrorCode =
  | "bad_request"
  | "unauthenticated"
  | "forbidden"
  | "not_found"
  | "room_full"
  | "stale_prompt"
  | "illegal_option"
  | "illegal_build"
  | "not_owned"
  | "in_match"
  | "insufficient_points"
  | "name_taken"
  | "conflict"
  | "rate_limited"
  | "unavailable"
  | "internal";
export type Push =
  | SnapshotPush
  | UpdatePush
  | SeatedPush
  | RematchPush
  | QueuePush
  | PartyPush
  | ChatPush
  | TournamentPush
  | BusyPush;
export type RoomId = string;
export type GameEvent =
  | PlainEvent
  | PlayerEvent
  | DraftedEvent
  | BoonEvent
  | ReseededEvent
  | EndedEvent
  | FighterEvent
  | NamedActEvent
  | RoundEvent
  | EnteredEvent
  | MoveEvent
  | AttackEvent
  | CheckEvent
  | HarmEvent
  | HealEvent
  | StatusEvent
  | FellEvent
  | PanicEvent
  | OverextendedEvent
  | DefendedEvent
  | ScoredEvent
  | ReturningEvent
  | SquareEvent
  | CheckpointEvent
  | TrapsLaidEvent
  | AreaEvent
  | WaveEvent
  | PlacingsEvent
  | DoorEvent
  | LeverEvent
  | RollEvent
  | EpisodeBeganEvent
  | NarrationEvent
  | DecidedEvent
  | BallotEvent
  | SacrificeEvent
  | UnlockEvent
  | FightBeganEvent
  | SteeredEvent
  | FightEndedEvent
  | EpisodeEndedEvent;
export type SeatChange =
  "joined" | "left" | "kicked" | "timeout" | "away" | "returned" | "moved" | "host";
export type PlayerId = string;
export type CharacterId = string;
export type FighterId = string;
export type AttackResult = "miss" | "graze" | "hit" | "critical";
export type Manner = "combo" | "counter" | "opportunity";
export type Condition = "up" | "down" | "dead" | "gone";
export type DeathCause =
  "fight" | "ballot" | "sacrifice" | "ordeal" | "story" | "doom" | "left" | "ending";
export type Terrain = "floor" | "wall" | "rough" | "water" | "climb" | "cover";
export type MarkerKind =
  "objective" | "hazard" | "warning" | "trap" | "darkness" | "door" | "lever";
export type Stage =
  | "draft"
  | "hazard"
  | "each"
  | "onward"
  | "vote"
  | "check"
  | "fight"
  | "ballot"
  | "sacrifice"
  | "ordeal";
export type UnlockKind =
  "skill" | "armament" | "item" | "clue" | "secret" | "role" | "lore" | "compass" | "upgrade";
export type RoomStatus = "waiting" | "playing" | "paused" | "ended";
export type TournamentId = string;
/**
 * Milliseconds since 1970.
 */
export type Time = number;
export type NoticeKind =
  | "paired"
  | "bye"
  | "check_in"
  | "admitted"
  | "withdrawn"
  | "substituted"
  | "disqualified"
  | "announcement"
  | "paused"
  | "resumed"
  | "correct"
  | "replay"
  | "overdue"
  | "ended"
  | "cancelled"
  | "application";
export type HoldingState =
  "ready" | "incapacitated" | "dead" | "broken" | "spent" | "returned" | "retired";
export type WareKind =
  "weapon" | "armour" | "equipment" | "consumable" | "potion" | "scroll" | "ability";
export type TournamentStatus = "open" | "running" | "paused" | "ended" | "cancelled";
export type SanctionKind = "ban" | "silence";
export type Tiebreak = "buchholz" | "head_to_head" | "sonneborn_berger" | "game_difference";
export type EntrantStatus = "in" | "waiting" | "withdrawn" | "disqualified";
export type Bracket = "table" | "upper" | "lower" | "third" | "final";
export type Decided = "played" | "bye" | "walkover" | "ruling";

/**
 * Makes this guest an account. The guest's token goes on working.
 */
export interface AccountRegisterRequest {
  id: number;
  type: "account.register";
  name: string;
  password: string;
  key?: unknown;
}
/**
 * Gives a new token. It does not change who this connection is.
 */
export interface AccountSignInRequest {
  id: number;
  type: "account.sign_in";
  name: string;
  password: string;
  control?: unknown;
  key?: unknown;
}
/**
 * Changes the password, and revokes every token but this connection's.
 */
export interface AccountPasswordRequest {
  id: number;
  type: "account.password";
  password: string;
  /**
   * It is needed if the account has a password.
   */
  old?: string | null;
  key?: string | null;
}
/**
 * Revokes this token, or all. It is refused to one who has no password to return with.
 */
export interface AccountSignOutRequest {
  id: number;
  type: "account.sign_out";
  everywhere?: boolean;
  key?: unknown;
}
/**
 * Tells the admins about a player, who is not told.
 */
export interface PlayerReportRequest {
  id: number;
  type: "player.report";
  /**
   * An id, or an account's name.
   */
  player: string;
  reason: string;
  /**
   * Where it happened. Its recent chat goes with the report, as does the party's.
   */
  room?: string | null;
  key?: unknown;
}
/**
 * The open reports, or the closed ones. The newest comes first.
 */
export interface AdminReportsRequest {
  id: number;
  type: "admin.reports";
  /**
   * The `next` of the page before.
   */
  after?: string | null;
  limit?: number;
  closed?: boolean;
  key?: unknown;
}
/**
 * Marks a report as dealt with.
 */
export interface AdminCloseReportRequest {
  id: number;
  type: "admin.close_report";
  report: number;
  outcome: string;
  key?: unknown;
}
/**
 * Players with their roles, wallets and budgets. Accounts come before guests.
 */
export interface AdminPlayersRequest {
  id: number;
  type: "admin.players";
  /**
   * The `next` of the page before.
   */
  after?: string | null;
  limit?: number;
  /**
   * A part of a name, or an id. With none, it lists the authors, organizers and admins.
   */
  search?: string;
  key?: unknown;
}
/**
 * Every version that has been published, the newest first.
 */
export interface AdminSeasonsRequest {
  id: number;
  type: "admin.seasons";
  /**
   * The `next` of the page before.
   */
  after?: string | null;
  limit?: number;
  key?: unknown;
}
/**
 * One's own characters.
 */
export interface CharacterListRequest {
  id: number;
  type: "character.list";
  key?: unknown;
}
/**
 * One of them, in full.
 */
export interface CharacterGetRequest {
  id: number;
  type: "character.get";
  character: string;
  key?: unknown;
}
/**
 * The gear, items and Companions that one owns.
 */
export interface InventoryRequest {
  id: number;
  type: "inventory";
  key?: unknown;
}
/**
 * Makes a character from a house Card.
 */
export interface CharacterAdoptRequest {
  id: number;
  type: "character.adopt";
  card: string;
  ruleset?: string | null;
  name?: string | null;
  key?: string | null;
}
/**
 * The form for a level, and what the picks would give. It spends nothing.
 */
export interface CharacterRollRequest {
  id: number;
  type: "character.roll";
  /**
   * With none, the plan is for the first level of a new character.
   */
  character?: string | null;
  ruleset?: string | null;
  /**
   * The house Card that the suggestion takes after.
   */
  like?: string | null;
  /**
   * Values by the ids of the form, laid over the suggestion.
   */
  picks?: {
    [k: string]: number | string;
  };
  key?: unknown;
}
/**
 * Makes a character of level 1 from picks.
 */
export interface CharacterBuildRequest {
  id: number;
  type: "character.build";
  name: string;
  ruleset?: string | null;
  /**
   * The house Card that the suggestion takes after.
   */
  like?: string | null;
  /**
   * Values by the ids of the form, laid over the suggestion.
   */
  picks?: {
    [k: string]: number | string;
  };
  key?: string | null;
}
/**
 * Takes a character's next level.
 */
export interface CharacterLevelRequest {
  id: number;
  type: "character.level";
  character: string;
  /**
   * The house Card that the suggestion takes after.
   */
  like?: string | null;
  /**
   * Values by the ids of the form, laid over the suggestion.
   */
  picks?: {
    [k: string]: number | string;
  };
  key?: string | null;
}
/**
 * Changes a character's loadout.
 */
export interface CharacterEquipRequest {
  id: number;
  type: "character.equip";
  character: string;
  /**
   * The ids that each slot is to hold. Other slots stay as they are.
   */
  loadout: {
    /**
     * @maxItems 32
     */
    [k: string]: string[];
  };
  key?: unknown;
}
/**
 * Gives a character a Companion, or without `companion` none.
 */
export interface CharacterBondRequest {
  id: number;
  type: "character.bond";
  character: string;
  companion?: string | null;
  key?: unknown;
}
/**
 * Gives a character another name.
 */
export interface CharacterRenameRequest {
  id: number;
  type: "character.rename";
  character: string;
  name: string;
  key?: unknown;
}
/**
 * Gives up a character for good. What it carried stays its player's.
 */
export interface CharacterRetireRequest {
  id: number;
  type: "character.retire";
  character: string;
  key?: string | null;
}
/**
 * The modes, the rulesets with their Cards, the seasons and the Trial Masters.
 */
export interface CatalogRequest {
  id: number;
  type: "catalog";
  key?: unknown;
}
/**
 * Says something. Its hearers get `chat`.
 */
export interface ChatSendRequest {
  id: number;
  type: "chat.send";
  text: string;
  channel?: "room" | "team" | "party";
  /**
   * The channels `room` and `team` need it.
   */
  room?: string | null;
  key?: string | null;
}
/**
 * Of a room's or the party's last 100 lines within a day, those that one may hear.
 */
export interface ChatHistoryRequest {
  id: number;
  type: "chat.history";
  /**
   * By default, both of a `room`'s channels, or without one the party's.
   */
  channel?: Channel | null;
  room?: string | null;
  key?: unknown;
}
/**
 * Stops a player's messages to oneself. They are not told.
 */
export interface ChatMuteRequest {
  id: number;
  type: "chat.mute";
  /**
   * An id, or an account's name.
   */
  player: string;
  key?: unknown;
}
/**
 * Hears a muted player again.
 */
export interface ChatUnmuteRequest {
  id: number;
  type: "chat.unmute";
  /**
   * An id, or an account's name.
   */
  player: string;
  key?: unknown;
}
/**
 * Whom one has muted.
 */
export interface ChatMutedRequest {
  id: number;
  type: "chat.muted";
  key?: unknown;
}
/**
 * One's own points.
 */
export interface WalletRequest {
  id: number;
  type: "wallet";
  key?: unknown;
}
/**
 * The Trial Masters.
 */
export interface MasterListRequest {
  id: number;
  type: "master.list";
  key?: unknown;
}
/**
 * What is on sale, cheapest first.
 */
export interface VendorListRequest {
  id: number;
  type: "vendor.list";
  master?: string | null;
  ruleset?: string | null;
  /**
   * Lists the offers under this character's rules, each with its `fit`.
   */
  character?: string | null;
  key?: unknown;
}
/**
 * Buys an offer.
 */
export interface VendorBuyRequest {
  id: number;
  type: "vendor.buy";
  item: string;
  key?: string | null;
}
/**
 * Returns the purchase that a thing came with, if none of it has been in a match.
 */
export interface VendorReturnRequest {
  id: number;
  type: "vendor.return";
  thing: string;
  key?: string | null;
}
/**
 * What of one's own lies in the Boneyard, and the ways back.
 */
export interface BoneyardListRequest {
  id: number;
  type: "boneyard.list";
  key?: unknown;
}
/**
 * Brings something back by one of its ways.
 */
export interface BoneyardRecoverRequest {
  id: number;
  type: "boneyard.recover";
  entry: string;
  way: string;
  /**
   * Who crafts it.
   */
  character?: string | null;
  key?: string | null;
}
/**
 * One's transfers, newest first. An admin can name another `player`.
 */
export interface StatementRequest {
  id: number;
  type: "statement";
  /**
   * The `next` of the page before.
   */
  before?: number | null;
  limit?: number;
  player?: string | null;
  key?: unknown;
}
/**
 * Gives a player points.
 */
export interface LedgerGrantRequest {
  id: number;
  type: "ledger.grant";
  /**
   * An id, or an account's name.
   */
  player: string;
  currency: Currency;
  amount: number;
  reason: string;
  key?: string | null;
}
/**
 * Undoes a transfer. What has been spent of it becomes a debt.
 */
export interface LedgerReverseRequest {
  id: number;
  type: "ledger.reverse";
  transfer: number;
  reason: string;
  key?: string | null;
}
/**
 * One's own, the newest first. The catalog lists the shipped ones.
 */
export interface EncounterListRequest {
  id: number;
  type: "encounter.list";
  key?: unknown;
}
/**
 * One of one's own, or a shipped one.
 */
export interface EncounterGetRequest {
  id: number;
  type: "encounter.get";
  encounter: string;
  key?: unknown;
}
/**
 * Reads a file, and keeps nothing.
 */
export interface EncounterCheckRequest {
  id: number;
  type: "encounter.check";
  /**
   * A content file with one encounter, as YAML or JSON.
   */
  text: string;
  key?: unknown;
}
/**
 * Adds one to one's library, or replaces one there. A library holds 100.
 */
export interface EncounterSaveRequest {
  id: number;
  type: "encounter.save";
  /**
   * A content file with one encounter, as YAML or JSON.
   */
  text: string;
  /**
   * The one that it replaces.
   */
  encounter?: string | null;
  key?: string | null;
}
/**
 * Takes one out of one's library, if it is there. A room that plays it goes on.
 */
export interface EncounterDeleteRequest {
  id: number;
  type: "encounter.delete";
  encounter: string;
  key?: unknown;
}
/**
 * Bots with house Cards play it up to 100 times, which takes a few seconds.
 */
export interface EncounterMeasureRequest {
  id: number;
  type: "encounter.measure";
  /**
   * A content file with one encounter, as YAML or JSON.
   */
  text: string;
  ruleset: string;
  seats: number;
  key?: unknown;
}
/**
 * What a Game Master has to work with under a ruleset.
 */
export interface EncounterPartsRequest {
  id: number;
  type: "encounter.parts";
  ruleset: string;
  key?: unknown;
}
/**
 * Speaks to all, or whispers to one. It gives a `narration`.
 */
export interface GmNarrateRequest {
  id: number;
  type: "gm.narrate";
  room: string;
  key?: string | null;
  text: string;
  /**
   * For a whisper.
   */
  to?: string | null;
}
/**
 * Rolls the match's own dice. It gives a `roll`. Only the replay shows a secret one.
 */
export interface GmRollRequest {
  id: number;
  type: "gm.roll";
  room: string;
  key?: string | null;
  /**
   * As `2d6+1`, `d20` or `1d8+2d6-3`: up to 100 dice, of 2 to 1,000 sides.
   */
  dice: string;
  secret?: boolean;
}
/**
 * Adds to a pool, or takes from it. The fighter falls or rises as it should.
 */
export interface GmAdjustRequest {
  id: number;
  type: "gm.adjust";
  room: string;
  key?: string | null;
  fighter: string;
  pool: string;
  /**
   * Negative takes from it. A pool stops at its extent, and only health goes below 0.
   */
  amount: number;
}
/**
 * Gives a status with no roll, or lifts one.
 */
export interface GmStatusRequest {
  id: number;
  type: "gm.status";
  room: string;
  key?: string | null;
  fighter: string;
  status: string;
  /**
   * With 0, it lasts until something ends it.
   */
  turns?: number;
  amount?: number;
  /**
   * Takes it away.
   */
  lift?: boolean;
}
/**
 * Brings in a monster or an ally, whose first turn comes at the end of this round.
 */
export interface GmAddRequest {
  id: number;
  type: "gm.add";
  room: string;
  key?: string | null;
  monster: string;
  /**
   * If somebody is there, it takes the nearest free one.
   */
  square: string;
  name?: string | null;
  /**
   * In percent.
   */
  health?: number;
  attack?: number;
  defence?: number;
  ally?: boolean;
  hidden?: boolean;
}
/**
 * Puts a fighter on a free square, at no cost and with no reaction.
 */
export interface GmMoveRequest {
  id: number;
  type: "gm.move";
  room: string;
  key?: string | null;
  fighter: string;
  square: string;
}
/**
 * Takes a monster or an ally out of all other views. It has no turns while it is hidden.
 */
export interface GmHideRequest {
  id: number;
  type: "gm.hide";
  room: string;
  key?: string | null;
  fighter: string;
}
/**
 * Shows a hidden fighter. One that nobody has seen before gets a new id.
 */
export interface GmRevealRequest {
  id: number;
  type: "gm.reveal";
  room: string;
  key?: string | null;
  fighter: string;
}
/**
 * Takes a fighter out of this fight. A player's is back in the next.
 */
export interface GmRemoveRequest {
  id: number;
  type: "gm.remove";
  room: string;
  key?: string | null;
  fighter: string;
}
/**
 * Calls a check, and rolls it.
 */
export interface GmCheckRequest {
  id: number;
  type: "gm.check";
  room: string;
  key?: string | null;
  difs: number;
  /**
   * With none, all of the party who stand.
   */
  fighter?: string | null;
  skill: string;
}
/**
 * Calls a Panic Check, or what the ruleset has in its place.
 */
export interface GmPanicRequest {
  id: number;
  type: "gm.panic";
  room: string;
  key?: string | null;
  difs: number;
  /**
   * With none, all of the party who stand.
   */
  fighter?: string | null;
}
/**
 * Takes monsters from their bots, or gives them back. Their prompts have no clock.
 */
export interface GmPlayRequest {
  id: number;
  type: "gm.play";
  room: string;
  key?: string | null;
  /**
   * False leaves it to its bot.
   */
  by_hand: boolean;
  /**
   * A monster or an ally. With none, all the monsters, and those still to come.
   */
  fighter?: string | null;
}
/**
 * Opens or shuts any door.
 */
export interface GmDoorRequest {
  id: number;
  type: "gm.door";
  room: string;
  key?: string | null;
  /**
   * The key of its marker is `door:` and this.
   */
  door: string;
  open: boolean;
}
/**
 * Times the players' turns, or stops timing them.
 */
export interface GmClockRequest {
  id: number;
  type: "gm.clock";
  room: string;
  key?: string | null;
  on: boolean;
}
/**
 * Lets a bot play for one who has wandered off, until they return.
 */
export interface GmStandInRequest {
  id: number;
  type: "gm.stand_in";
  room: string;
  key?: string | null;
  player: string;
}
/**
 * Ends the fight. The table stays open.
 */
export interface GmEndFightRequest {
  id: number;
  type: "gm.end_fight";
  room: string;
  key?: string | null;
  won: boolean;
}
/**
 * After a fight, begins another with the same party and its wounds.
 */
export interface GmNextRequest {
  id: number;
  type: "gm.next";
  room: string;
  key?: string | null;
  /**
   * A shipped one, or one's own.
   */
  encounter: string;
}
/**
 * Says who this connection is. Give a `name` or a `token`.
 */
export interface HelloRequest {
  id: number;
  type: "hello";
  /**
   * Makes a new guest.
   */
  name?: string | null;
  /**
   * Returns as the player whose token it is.
   */
  token?: string | null;
  /**
   * The connection displaces nobody, and cannot sit, queue or play.
   */
  control?: boolean;
  key?: unknown;
}
/**
 * The id of this server's world, by which a client finds its token.
 */
export interface WorldRequest {
  id: number;
  type: "world";
  key?: unknown;
}
/**
 * A heartbeat for clients that cannot send the WebSocket's own, as browsers cannot.
 */
export interface PingRequest {
  id: number;
  type: "ping";
  key?: unknown;
}
/**
 * Who invites the holder of a room's or a party's code, and to what.
 */
export interface InvitationGetRequest {
  id: number;
  type: "invitation.get";
  /**
   * Or a link that has it.
   */
  code: string;
  key?: unknown;
}
/**
 * The newest 100.
 */
export interface LeagueListRequest {
  id: number;
  type: "league.list";
  key?: unknown;
}
/**
 * A league's events, and the table of those that have ended.
 */
export interface LeagueGetRequest {
  id: number;
  type: "league.get";
  league: string;
  key?: unknown;
}
/**
 * Creates a league.
 */
export interface LeagueCreateRequest {
  id: number;
  type: "league.create";
  name: string;
  /**
   * By place. By default 10, 7, 5, 4, 3, 3, 2 and 2.
   *
   * @maxItems 64
   */
  points?: number[];
  /**
   * For any later place.
   */
  others?: number;
  key?: string | null;
}
/**
 * Its owner or an admin changes its name or its points.
 */
export interface LeagueUpdateRequest {
  id: number;
  type: "league.update";
  league: string;
  name?: string | null;
  /**
   * They count for past events too.
   */
  points?: number[] | null;
  others?: number | null;
  key?: unknown;
}
/**
 * One's own party.
 */
export interface PartyGetRequest {
  id: number;
  type: "party.get";
  key?: unknown;
}
/**
 * Forms a party, or gives the one that this player is in.
 */
export interface PartyCreateRequest {
  id: number;
  type: "party.create";
  key?: unknown;
}
/**
 * Joins a party, and leaves any other. A party holds 8.
 */
export interface PartyJoinRequest {
  id: number;
  type: "party.join";
  /**
   * Or a link that has it.
   */
  code: string;
  key?: unknown;
}
/**
 * Leaves the party. Its longest-standing member leads.
 */
export interface PartyLeaveRequest {
  id: number;
  type: "party.leave";
  key?: unknown;
}
/**
 * The leader removes a member. The code changes.
 */
export interface PartyKickRequest {
  id: number;
  type: "party.kick";
  player: string;
  key?: unknown;
}
/**
 * Takes a player out of their queue, party and rooms, and closes their connections.
 */
export interface AdminKickRequest {
  id: number;
  type: "admin.kick";
  /**
   * An id, or an account's name.
   */
  player: string;
  reason: string;
  key?: unknown;
}
/**
 * Kicks a player, hides them from leaderboards, and refuses their `hello`.
 */
export interface AdminBanRequest {
  id: number;
  type: "admin.ban";
  /**
   * An id, or an account's name.
   */
  player: string;
  reason: string;
  /**
   * Without it, the sanction lasts until a pardon.
   */
  minutes?: number | null;
  key?: unknown;
}
/**
 * Refuses a player's chat, and deletes their recent lines.
 */
export interface AdminSilenceRequest {
  id: number;
  type: "admin.silence";
  /**
   * An id, or an account's name.
   */
  player: string;
  reason: string;
  /**
   * Without it, the sanction lasts until a pardon.
   */
  minutes?: number | null;
  key?: unknown;
}
/**
 * Lifts a ban and a silence.
 */
export interface AdminPardonRequest {
  id: number;
  type: "admin.pardon";
  /**
   * An id, or an account's name.
   */
  player: string;
  key?: unknown;
}
/**
 * The bans and silences that are in force.
 */
export interface AdminSanctionsRequest {
  id: number;
  type: "admin.sanctions";
  /**
   * The `next` of the page before.
   */
  after?: string | null;
  limit?: number;
  key?: unknown;
}
/**
 * Gives an account a role.
 */
export interface AdminRoleRequest {
  id: number;
  type: "admin.role";
  /**
   * An id, or an account's name.
   */
  player: string;
  role: Role;
  key?: unknown;
}
/**
 * What an organizer may do now: to the event, to each entrant and to each match.
 */
export interface EventControlsRequest {
  id: number;
  type: "event.controls";
  event: string;
  key?: string | null;
}
/**
 * Creates an event.
 */
export interface EventCreateRequest {
  id: number;
  type: "event.create";
  name: string;
  format: Format;
  mode?: string;
  seats?: number | null;
  ruleset?: string | null;
  /**
   * @maxItems 32
   */
  maps?: string[];
  rounds?: number | null;
  best_of?: 1 | 3 | 5;
  third_place?: boolean;
  top_cut?: number | null;
  starts_at?: string | null;
  time_zone?: string | null;
  cap?: number | null;
  check_in_minutes?: number;
  seeding?: "rating" | "hand" | "lot";
  substitutes?: number;
  short_teams?: "play" | "bot" | "forfeit";
  late_entry?: boolean;
  house_cards?: boolean;
  /**
   * No character of a higher level may be fielded.
   */
  level_cap?: number | null;
  /**
   * Nor one with bought gear of a higher tier. With 0, standard issue only.
   */
  tier_cap?: number | null;
  turn_seconds?: number;
  time_cap_seconds?: number | null;
  grace_seconds?: number;
  break_seconds?: number;
  delay_seconds?: number;
  /**
   * @maxItems 64
   */
  prizes?: number[];
  currency?: "honor" | "valor" | "auctorati";
  rehearsal?: boolean;
  /**
   * @maxItems 16
   */
  organizers?: string[];
  /**
   * One's own league, by id or name.
   */
  league?: string | null;
  key?: string | null;
  event?: unknown;
}
/**
 * Creates an event with the settings of one that the caller runs, and no entrants.
 */
export interface EventCopyRequest {
  id: number;
  type: "event.copy";
  event: string;
  key?: string | null;
  /**
   * By default the same, with a number at its end raised by one.
   */
  name?: string | null;
  /**
   * By default the same weekday and hour, in the next week that is still to come.
   */
  starts_at?: string | null;
  prizes?: "same" | "none";
}
/**
 * Changes settings. After the end, only `league` can change.
 */
export interface EventUpdateRequest {
  id: number;
  type: "event.update";
  event: string;
  key?: string | null;
  /**
   * Those of `event.create` that change.
   */
  settings: {
    [k: string]: unknown;
  };
}
/**
 * The last 2,000 entries of the audit log.
 */
export interface EventLogRequest {
  id: number;
  type: "event.log";
  event: string;
  key?: string | null;
  /**
   * An entry's `number`.
   */
  before?: number | null;
}
/**
 * Seeds by hand, and sets `seeding` to `hand`.
 */
export interface EventSeedRequest {
  id: number;
  type: "event.seed";
  event: string;
  key?: string | null;
  /**
   * First seed first.
   */
  entrants?: string[] | null;
  /**
   * In place of `entrants`: this one moves to `seed`, and the others keep their order.
   */
  entrant?: string | null;
  seed?: number | null;
}
/**
 * Enters bots in a rehearsal.
 */
export interface EventAddBotsRequest {
  id: number;
  type: "event.add_bots";
  event: string;
  key?: string | null;
  count: number;
}
/**
 * Starts the event, and names those who are dropped. Starting twice changes nothing.
 */
export interface EventStartRequest {
  id: number;
  type: "event.start";
  event: string;
  key?: string | null;
  /**
   * Without `confirm`, it only shows what would change.
   */
  preview?: boolean;
  /**
   * From the reply that showed the effects. If they differ by now: `conflict`.
   */
  confirm?: string | null;
  /**
   * What becomes of those who have not checked in. Before check-in opens, all are kept.
   */
  unchecked?: "drop" | "keep";
}
/**
 * Calls the event off.
 */
export interface EventCancelRequest {
  id: number;
  type: "event.cancel";
  event: string;
  key?: string | null;
}
/**
 * Ends the break.
 */
export interface EventAdvanceRequest {
  id: number;
  type: "event.advance";
  event: string;
  key?: string | null;
  /**
   * With none, it is all of them.
   */
  match?: string | null;
}
/**
 * Pauses the event, or one match.
 */
export interface EventPauseRequest {
  id: number;
  type: "event.pause";
  event: string;
  key?: string | null;
  /**
   * With none, it is all of them.
   */
  match?: string | null;
}
/**
 * Resumes the event, or one match.
 */
export interface EventResumeRequest {
  id: number;
  type: "event.resume";
  event: string;
  key?: string | null;
  /**
   * With none, it is all of them.
   */
  match?: string | null;
}
/**
 * Adds to the breaks, grace times, turn clocks and time caps that are running.
 */
export interface EventAddTimeRequest {
  id: number;
  type: "event.add_time";
  event: string;
  key?: string | null;
  /**
   * With none, it is all of them.
   */
  match?: string | null;
  seconds: number;
}
/**
 * Tells every entrant something.
 */
export interface EventAnnounceRequest {
  id: number;
  type: "event.announce";
  event: string;
  key?: string | null;
  text: string;
}
/**
 * Puts an entrant out, for good.
 */
export interface EventDisqualifyRequest {
  id: number;
  type: "event.disqualify";
  event: string;
  key?: string | null;
  /**
   * Without `confirm`, it only shows what would change.
   */
  preview?: boolean;
  /**
   * From the reply that showed the effects. If they differ by now: `conflict`.
   */
  confirm?: string | null;
  entrant: string;
  reason?: string | null;
}
/**
 * Sets a match's winner. Without `confirm`, it only shows what that would change.
 */
export interface EventCorrectRequest {
  id: number;
  type: "event.correct";
  event: string;
  key?: string | null;
  match: string;
  /**
   * From the reply that showed the effects. If they differ by now: `conflict`.
   */
  confirm?: string | null;
  winner: string;
}
/**
 * Has a match played again. Without `confirm`, it only shows what that would change.
 */
export interface EventReplayRequest {
  id: number;
  type: "event.replay";
  event: string;
  key?: string | null;
  match: string;
  /**
   * From the reply that showed the effects. If they differ by now: `conflict`.
   */
  confirm?: string | null;
}
/**
 * The caller's budget for prizes.
 */
export interface EventBudgetRequest {
  id: number;
  type: "event.budget";
  event?: unknown;
  key?: unknown;
}
/**
 * Adds to an organizer's budget for prizes.
 */
export interface EventGrantRequest {
  id: number;
  type: "event.grant";
  organizer: string;
  amount: number;
  currency?: "honor" | "valor" | "auctorati";
  key?: string | null;
  event?: unknown;
}
/**
 * The boards that there are.
 */
export interface LeaderboardListRequest {
  id: number;
  type: "leaderboard.list";
  key?: unknown;
}
/**
 * A page of a board, and one's own entry.
 */
export interface LeaderboardGetRequest {
  id: number;
  type: "leaderboard.get";
  /**
   * The `next` of the page before.
   */
  after?: string | null;
  limit?: number;
  /**
   * `daily` is today's `daily:DATE`. Any earlier date can be read too.
   */
  board?: string | null;
  key?: unknown;
}
/**
 * What anybody may know of a player, by default oneself.
 */
export interface ProfileGetRequest {
  id: number;
  type: "profile.get";
  player?: string | null;
  key?: unknown;
}
/**
 * Bears the title of an achievement that one has earned.
 */
export interface ProfileTitleRequest {
  id: number;
  type: "profile.title";
  achievement: string;
  key?: unknown;
}
/**
 * Those that stories use for one's character, from the next run on.
 */
export interface ProfilePronounsRequest {
  id: number;
  type: "profile.pronouns";
  pronouns: Pronouns;
  key?: unknown;
}
/**
 * A player's matches, newest first. Only they see their private ones and their seasons.
 */
export interface HistoryListRequest {
  id: number;
  type: "history.list";
  /**
   * The `next` of the page before.
   */
  after?: string | null;
  limit?: number;
  player?: string | null;
  key?: unknown;
}
/**
 * The ladders, today's Trial, the Gauntlet, and what one is saving for.
 */
export interface ProgressGetRequest {
  id: number;
  type: "progress.get";
  /**
   * Whom to suggest gear for, and whose rules to give levels by. By default, the newest.
   */
  character?: string | null;
  key?: unknown;
}
/**
 * Chooses the offer to save for, until one owns it.
 */
export interface ProgressSaveForRequest {
  id: number;
  type: "progress.save_for";
  /**
   * With none, the server suggests again.
   */
  item?: string | null;
  key?: unknown;
}
/**
 * Takes a ticket. In a party, the leader queues for all.
 *
 * It replaces an earlier ticket, and keeps its place if the queue is the same.
 */
export interface QueueJoinRequest {
  id: number;
  type: "queue.join";
  mode: string;
  /**
   * By default, the mode's smallest size that holds the party.
   */
  seats?: number | null;
  ruleset?: string | null;
  choices?: {
    [k: string]: string;
  };
  season?: string | null;
  /**
   * Whether bots may fill seats. By default, only without `seats` in a size above two.
   */
  bots?: boolean | null;
  key?: string | null;
}
/**
 * Withdraws the ticket, for the whole party.
 */
export interface QueueLeaveRequest {
  id: number;
  type: "queue.leave";
  key?: unknown;
}
/**
 * One's own ticket.
 */
export interface QueueGetRequest {
  id: number;
  type: "queue.get";
  key?: unknown;
}
/**
 * Up to 100 public rooms, those that are waiting first.
 */
export interface RoomListRequest {
  id: number;
  type: "room.list";
  key?: unknown;
}
/**
 * The rooms in which one has a seat, the newest first.
 */
export interface RoomMineRequest {
  id: number;
  type: "room.mine";
  key?: unknown;
}
/**
 * Opens a room. The creator is seated, or is its Game Master, and gets a snapshot.
 */
export interface RoomCreateRequest {
  id: number;
  type: "room.create";
  mode: string;
  seats?: number | null;
  bots?: number;
  ruleset?: string | null;
  /**
   * As in `{"map": "ford"}`. The catalog lists each mode's. An `encounter` may be one's own.
   */
  choices?: {
    [k: string]: string;
  };
  season?: string | null;
  /**
   * Only a Game Master's room can be `untimed`.
   */
  pace?: "normal" | "quick" | "untimed";
  turn_seconds?: number | null;
  time_cap_seconds?: number | null;
  auto_start?: boolean;
  private?: boolean;
  /**
   * The creator runs the room, and takes no seat.
   */
  game_master?: boolean;
  /**
   * Of the house bots in its seats. Monsters and stand-ins do not change.
   */
  bot_level?: "novice" | "regular" | "champion";
  /**
   * Nobody may field a character of their own.
   */
  house_cards?: boolean;
  /**
   * No character of a higher level may be fielded.
   */
  level_cap?: number | null;
  /**
   * Nor one with bought gear of a higher tier. With 0, standard issue only.
   */
  tier_cap?: number | null;
  /**
   * One of a ladder's, from `progress.get`. It sets the seats, the bots and the choices.
   */
  opponent?: string | null;
  key?: string | null;
}
/**
 * Takes a seat or returns to one's own, also after the end. A snapshot follows.
 */
export interface RoomJoinRequest {
  id: number;
  type: "room.join";
  room?: string | null;
  /**
   * In place of `room`. A private room needs it.
   */
  code?: string | null;
  team?: string | null;
  /**
   * The snapshot has the events after this `seq`, or else the latest few.
   */
  since?: number | null;
  key?: unknown;
}
/**
 * Watches a room. A snapshot follows. Only an event's room needs no `hello`.
 */
export interface RoomWatchRequest {
  id: number;
  type: "room.watch";
  room?: string | null;
  /**
   * In place of `room`. A private room needs it.
   */
  code?: string | null;
  team?: string | null;
  /**
   * The snapshot has the events after this `seq`, or else the latest few.
   */
  since?: number | null;
  key?: unknown;
}
/**
 * The host starts the match. Bots fill the empty seats.
 */
export interface RoomStartRequest {
  id: number;
  type: "room.start";
  room: string;
  /**
   * In a mode with one side, the empty seats stay empty.
   */
  without_bots?: boolean;
  key?: unknown;
}
/**
 * The host removes a player before the start, for good. A Game Master can at any time.
 */
export interface RoomKickRequest {
  id: number;
  type: "room.kick";
  room: string;
  player: string;
  key?: unknown;
}
/**
 * Changes side before the start. On a full team, a bot makes way.
 */
export interface RoomTeamRequest {
  id: number;
  type: "room.team";
  room: string;
  team: string;
  /**
   * The host may move another person, or a bot.
   */
  player?: string | null;
  /**
   * The host may name one of that team, who takes the seat that is left.
   */
  swap?: string | null;
  key?: unknown;
}
/**
 * The host seats or removes a team's bots before the start.
 */
export interface RoomBotsRequest {
  id: number;
  type: "room.bots";
  room: string;
  team: string;
  /**
   * How many that team is to have.
   */
  bots: number;
  key?: unknown;
}
/**
 * Leaves a room, which concedes a running match. A spectator stops watching.
 *
 * A Game Master who leaves closes the room.
 */
export interface RoomLeaveRequest {
  id: number;
  type: "room.leave";
  room: string;
  key?: unknown;
}
/**
 * The first to ask opens a new room, and the others get `rematch` and may ask too.
 */
export interface RoomRematchRequest {
  id: number;
  type: "room.rematch";
  room: string;
  key?: unknown;
  since?: unknown;
}
/**
 * Answers a prompt. `ok` means that it is stored.
 *
 * The same answer sent again gets `ok` and changes nothing, also after a restart or the end.
 */
export interface ActRequest {
  id: number;
  type: "act";
  room: string;
  prompt: string;
  /**
   * Its position in the prompt, from 0.
   */
  option: number;
  target?: string | null;
  /**
   * This player's share in the dice. It counts in their first answer.
   */
  nonce?: string | null;
  key?: unknown;
}
/**
 * What an answer would do and cost, without giving it.
 */
export interface PreviewRequest {
  id: number;
  type: "preview";
  room: string;
  prompt: string;
  /**
   * Its position in the prompt, from 0.
   */
  option: number;
  target?: string | null;
  /**
   * This player's share in the dice. It counts in their first answer.
   */
  nonce?: string | null;
  key?: unknown;
}
/**
 * A link that opens a match's replay without a token.
 */
export interface ReplayShareRequest {
  id: number;
  type: "replay.share";
  room: string;
  key?: unknown;
}
/**
 * Shows what `event.import` would read and do, and changes nothing.
 */
export interface EventReadRosterRequest {
  id: number;
  type: "event.read_roster";
  event: string;
  key?: string | null;
  csv?: string | null;
  /**
   * In place of `csv`: the bytes of a text file, an `.xlsx` or an `.ods`, in base64.
   */
  file?: string | null;
  /**
   * Of a text `file` that is neither Unicode nor Windows-1252, as in `cp1250`.
   */
  encoding?: string | null;
  /**
   * A workbook's, if several hold names.
   */
  sheet?: string | null;
  /**
   * What each column holds, from the left. By default, its heading says.
   */
  columns?: RosterColumn[] | null;
  /**
   * The first row is a player.
   */
  no_headings?: boolean;
}
/**
 * Enters the people of a roster, and corrects those who are entered: all or none.
 */
export interface EventImportRequest {
  id: number;
  type: "event.import";
  event: string;
  key?: string | null;
  csv?: string | null;
  /**
   * In place of `csv`: the bytes of a text file, an `.xlsx` or an `.ods`, in base64.
   */
  file?: string | null;
  /**
   * Of a text `file` that is neither Unicode nor Windows-1252, as in `cp1250`.
   */
  encoding?: string | null;
  /**
   * A workbook's, if several hold names.
   */
  sheet?: string | null;
  /**
   * What each column holds, from the left. By default, its heading says.
   */
  columns?: RosterColumn[] | null;
  /**
   * The first row is a player.
   */
  no_headings?: boolean;
}
/**
 * The links and codes to hand out.
 */
export interface EventClaimsRequest {
  id: number;
  type: "event.claims";
  event: string;
  key?: string | null;
  /**
   * As in `https://club.example`. With it, the reply has `csv`.
   */
  origin?: string | null;
}
/**
 * Gives a guest whom this event's roster made a new link, for `event.claims` to list.
 */
export interface EventRenewClaimRequest {
  id: number;
  type: "event.renew_claim";
  event: string;
  key?: string | null;
  entrant: string;
}
/**
 * Whose link it is, and whether it works. This does not use it up.
 */
export interface EventReadClaimRequest {
  id: number;
  type: "event.read_claim";
  /**
   * Or a link that has it.
   */
  code: string;
  key?: string | null;
}
/**
 * Becomes the player that a roster made. It works once, or again with the same `key`.
 */
export interface EventClaimRequest {
  id: number;
  type: "event.claim";
  /**
   * Or a link that has it.
   */
  code: string;
  key?: string | null;
  control?: unknown;
  event?: unknown;
}
/**
 * Checks a season and puts it on offer. The same version again changes nothing.
 */
export interface SeasonPublishRequest {
  id: number;
  type: "season.publish";
  /**
   * Each file's text, by its path.
   */
  files: {
    [k: string]: string;
  };
  /**
   * What `season.add_picture` gave for each, by its path.
   */
  pictures?: {
    /**
     * A picture's name.
     */
    [k: string]: string;
  };
  key?: unknown;
}
/**
 * Sends one of a season's pictures, before `season.publish`.
 */
export interface SeasonAddPictureRequest {
  id: number;
  type: "season.add_picture";
  /**
   * The file, in base64.
   */
  data: string;
  key?: unknown;
}
/**
 * The last 50 versions that one has published.
 */
export interface SeasonMineRequest {
  id: number;
  type: "season.mine";
  key?: unknown;
}
/**
 * For its author or an admin: how far a version's runs got, and what they chose.
 */
export interface SeasonStatsRequest {
  id: number;
  type: "season.stats";
  season: string;
  /**
   * By default, the newest.
   */
  version?: number | null;
  key?: unknown;
}
/**
 * Its author or an admin takes a version off offer.
 */
export interface SeasonWithdrawRequest {
  id: number;
  type: "season.withdraw";
  season: string;
  version: number;
  key?: unknown;
}
/**
 * What one has found in the runs that have ended.
 */
export interface SeasonDiscoveriesRequest {
  id: number;
  type: "season.discoveries";
  key?: unknown;
}
/**
 * Any of a run's players stops its clocks, for as long as they like.
 *
 * In a room with a Game Master, only they can.
 */
export interface RoomPauseRequest {
  id: number;
  type: "room.pause";
  room: string;
  key?: unknown;
}
/**
 * Starts a paused room's clocks again.
 */
export interface RoomResumeRequest {
  id: number;
  type: "room.resume";
  room: string;
  key?: unknown;
}
/**
 * Up to 100 events, the unfinished ones first.
 */
export interface EventListRequest {
  id: number;
  type: "event.list";
  event?: unknown;
  key?: unknown;
}
/**
 * An event's settings, entrants, matches and standings.
 */
export interface EventGetRequest {
  id: number;
  type: "event.get";
  event: string;
  key?: string | null;
}
/**
 * The standings or the matches as CSV.
 */
export interface EventExportRequest {
  id: number;
  type: "event.export";
  event: string;
  key?: string | null;
  table?: "standings" | "matches";
}
/**
 * How an entrant's points and tiebreaks add up.
 */
export interface EventStandingRequest {
  id: number;
  type: "event.standing";
  event: string;
  key?: string | null;
  entrant: string;
}
/**
 * Signs up, or brings back one who withdrew from a table.
 */
export interface EventRegisterRequest {
  id: number;
  type: "event.register";
  event: string;
  key?: string | null;
  /**
   * It names a new team.
   */
  team?: string | null;
  /**
   * It joins the team that has this code.
   */
  code?: string | null;
}
/**
 * Asks to join a team whose code one does not have.
 */
export interface EventApplyRequest {
  id: number;
  type: "event.apply";
  event: string;
  key?: string | null;
  entrant: string;
}
/**
 * The team's captain or an organizer answers one who has asked to join.
 */
export interface EventApproveRequest {
  id: number;
  type: "event.approve";
  event: string;
  key?: string | null;
  player: string;
  accept?: boolean;
}
/**
 * The event's line in the list, and the caller's room and team code.
 */
export interface EventStatusRequest {
  id: number;
  type: "event.status";
  event: string;
  key?: string | null;
}
/**
 * What the caller may do now, as an entrant or to become one.
 */
export interface EventActionsRequest {
  id: number;
  type: "event.actions";
  event: string;
  key?: string | null;
}
/**
 * Any member checks a team in. Naming an `entrant` is for organizers.
 */
export interface EventCheckInRequest {
  id: number;
  type: "event.check_in";
  event: string;
  key?: string | null;
  /**
   * An entrant or a player, by id or name. With none, it is the caller.
   */
  entrant?: string | null;
}
/**
 * Withdraws oneself. A captain can name the team or a member, and an organizer anyone.
 */
export interface EventWithdrawRequest {
  id: number;
  type: "event.withdraw";
  event: string;
  key?: string | null;
  /**
   * An entrant or a player, by id or name. With none, it is the caller.
   */
  entrant?: string | null;
}
/**
 * A captain swaps two members. An organizer can bring in any player.
 */
export interface EventSubstituteRequest {
  id: number;
  type: "event.substitute";
  event: string;
  key?: string | null;
  leaving: string;
  entering: string;
}
/**
 * It also holds the fields of its request's reply.
 */
export interface Ok {
  type: "ok";
  id: number;
}
export interface Refusal {
  type: "error";
  /**
   * Null if the frame could not be read. It then answers the oldest request with no reply.
   */
  id: number | null;
  code: ErrorCode;
  /**
   * For people.
   */
  message: string;
  /**
   * The request's field that is at fault, where it is one field.
   */
  field?: string;
}
export interface SnapshotPush {
  room: RoomId;
  /**
   * It rises by one with each update to this receiver. On a gap, join again with `since`.
   */
  seq: number;
  events: GameEvent[];
  /**
   * The receiver's open prompt.
   */
  prompt: PromptView | null;
  /**
   * The people whom the room waits for, each with their seconds left, where that is no secret.
   */
  clocks?: {
    [k: string]: number;
  };
  type: "snapshot";
  view: View;
}
/**
 * A `tally` tells how votes were counted, and a `verdict` why a death fell on its victim.
 *
 * Only a replay has `chance`, which holds the dice that a story rolled in secret.
 */
export interface PlainEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type:
    | "started"
    | "paused"
    | "resumed"
    | "time_added"
    | "initiative"
    | "floor"
    | "tiebreak"
    | "hazard"
    | "doom"
    | "tally"
    | "verdict"
    | "clock"
    | "chance";
}
/**
 * There is a `recap` for each who fell in a story.
 */
export interface PlayerEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: SeatChange | ("favoured" | "recap");
  player: PlayerId;
}
export interface DraftedEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "drafted";
  player: PlayerId;
  /**
   * In a story.
   */
  card?: string;
}
export interface BoonEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "boon";
  player: PlayerId;
}
export interface ReseededEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "reseeded";
  commitment: string;
}
export interface EndedEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  /**
   * Already in the wallets. It is 0 if the match paid nothing.
   */
  awards: {
    [k: string]: {
      [k: string]: number;
    };
  };
  /**
   * Why it counts for less.
   */
  notes?: {
    [k: string]: string;
  };
  ratings?: {
    [k: string]: RatingChange;
  };
  careers?: {
    [k: string]: CareerReport;
  };
  /**
   * What else it brought each player. A prize's points are in `awards` too.
   */
  gains?: {
    [k: string]: Gain[];
  };
  type: "ended";
  winners: PlayerId[];
  /**
   * `abandoned`, `expired`, `void` and `called_off` give no result.
   */
  reason:
    | "objective"
    | "round_limit"
    | "time_cap"
    | "conceded"
    | "forfeit"
    | "abandoned"
    | "expired"
    | "void"
    | "called_off";
}
export interface RatingChange {
  before: number;
  after: number;
}
export interface CareerReport {
  character: CharacterId;
  xp: number;
  rp: number;
  text: string;
}
export interface Gain {
  kind: "speech" | "prize" | "score" | "streak" | "tier" | "achievement";
  text: string;
}
export interface FighterEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type:
    | "turn"
    | "turn_lost"
    | "stood"
    | "wandered"
    | "resisted"
    | "equipped"
    | "rested"
    | "tagged"
    | "revived"
    | "escaped"
    | "bumped"
    | "ambushed"
    | "ruling"
    | "perk";
}
export interface NamedActEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "ability" | "item" | "phase" | "interrupted";
  name: string;
}
export interface RoundEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "round";
  round: number;
}
export interface EnteredEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "entered";
  card: string;
}
export interface MoveEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "move";
  /**
   * With its start.
   */
  path: string[];
}
/**
 * d100 gives `atts`, `prots` and `tags`. The other rulesets give `total` and `against`.
 */
export interface AttackEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "attack";
  attacker: FighterId;
  target: FighterId;
  result: AttackResult;
  /**
   * What got through.
   */
  damage: number;
  sums: {
    [k: string]: {
      [k: string]: number;
    };
  };
  /**
   * The one die. Under dice-pool there is none, and the pool is in `dice`.
   */
  roll?: number;
  atts?: number;
  prots?: number;
  tags?: string[];
  called?: string;
  halved?: boolean;
  manner?: Manner;
  total?: number;
  against?: number;
  pool?: string;
  soaked?: number;
}
/**
 * d100 gives `difs` and `halved`. The other rulesets give `against`.
 */
export interface CheckEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "check";
  skill: string;
  total: number;
  passed: boolean;
  sums: {
    [k: string]: {
      [k: string]: number;
    };
  };
  roll?: number;
  difs?: number;
  halved?: boolean;
  against?: number;
}
export interface HarmEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "harm";
  damage: number;
}
export interface HealEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "heal";
  amount: number;
  pool?: string;
}
export interface StatusEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "status";
  status: string;
}
export interface FellEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "fell";
  condition: Condition;
}
export interface PanicEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "panic";
  level: number;
}
export interface OverextendedEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "overextended";
  stamina: number;
}
export interface DefendedEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "defended";
  ap: number;
}
export interface ScoredEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "scored";
  team: string;
  points: number;
}
export interface ReturningEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "returning";
  round: number;
}
/**
 * `glimpsed` is a fighter who was seen during a move in the dark.
 */
export interface SquareEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "captured" | "trap" | "glimpsed";
  square: string;
  /**
   * That now holds the beacon.
   */
  team?: string;
  /**
   * Whether the trap went off.
   */
  sprung?: boolean;
}
export interface CheckpointEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "checkpoint";
  number: number;
}
/**
 * Only a replay has it.
 */
export interface TrapsLaidEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "traps_laid";
  squares: string[];
}
export interface AreaEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "announced" | "landed";
  name: string;
  squares: string[];
}
export interface WaveEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "wave";
  wave?: number;
}
export interface PlacingsEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "placings";
  places: {
    [k: string]: number;
  };
}
export interface DoorEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "door";
  door: string;
  open: boolean;
}
export interface LeverEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "lever";
  lever: string;
  /**
   * The full actions that it still needs.
   */
  left: number;
}
/**
 * The Game Master's. Its `total` is the faces in `dice`, and `bonus`.
 */
export interface RollEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "roll";
  total: number;
  bonus: number;
  secret: boolean;
}
export interface EpisodeBeganEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "episode_began";
  episode: string;
  rating: number;
  title?: string;
}
/**
 * A `scene` has `episode` and `scene`, and an `ending` has `ending` and `escaped`.
 */
export interface NarrationEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "narration" | "scene" | "ending";
  title?: string;
  episode?: string;
  scene?: string;
  ending?: string;
  escaped?: boolean;
  /**
   * The Game Master, if these are their words.
   */
  by?: string;
  /**
   * The one who hears a whisper, or reads what a story tells them alone.
   */
  to?: string;
  image?: Picture;
  /**
   * The `text` again, if it has emphasis or a speaker.
   */
  paragraphs?: Paragraph[];
}
export interface Picture {
  /**
   * Its address on this server.
   */
  path: string;
  alt: string;
}
export interface Paragraph {
  /**
   * Its text in parts, of which the second, fourth and so on are emphasised.
   */
  spans: string[];
  speaker?: string;
}
export interface DecidedEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "decided";
  voters: PlayerId[];
}
export interface BallotEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "ballot";
  tally: {
    [k: string]: number;
  };
}
export interface SacrificeEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "sacrifice";
  volunteers: PlayerId[];
}
export interface UnlockEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "unlocked" | "taken" | "used" | "revealed" | "marked" | "handed_over";
  unlock: string;
  player?: PlayerId;
  receiver?: PlayerId;
}
export interface FightBeganEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "fight_began";
  encounter: string;
}
export interface SteeredEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  fighter: FighterId;
  type: "steered";
  player: PlayerId;
}
export interface FightEndedEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "fight_ended";
  won: boolean;
}
export interface EpisodeEndedEvent {
  text: string;
  /**
   * The sides and the face of each die that was rolled.
   */
  dice?: [number, number][];
  type: "episode_ended";
  episode: string;
  dead: PlayerId;
  card: string;
  by: DeathCause;
}
export interface PromptView {
  id: string;
  text: string;
  /**
   * With no clock, it stays at 86,400.
   */
  seconds_left: number;
  /**
   * The position of the harmless option that a timeout takes.
   */
  default: number;
  options: Option[];
}
export interface Option {
  /**
   * What sort of thing it does, such as `attack` or `move`. Rulesets and modes add their own.
   */
  kind: string;
  /**
   * Names it within its prompt. The journal stores this, never a position.
   */
  key: string;
  label: string;
  /**
   * If there are any, an answer needs one: a square, or a key of `fighters` or `seats`.
   */
  targets?: string[];
  cost?: string;
  /**
   * The `cost` in numbers, keyed as the turn's `budget` and the fighter's `pools` are. For a move it is the least, and a preview has that of one route.
   */
  spends?: {
    [k: string]: number;
  };
  text?: string;
  /**
   * Where a target is sent to make a check: the percentage that each passes.
   */
  chances?: {
    [k: string]: number;
  };
  /**
   * In a story: this player has gone this way in an earlier run.
   */
  taken?: boolean;
  /**
   * Of a season's own Card.
   */
  image?: Picture | null;
}
/**
 * It holds no nulls, and leaves out what does not apply.
 */
export interface View {
  round?: number;
  board?: Board;
  markers?: {
    [k: string]: Marker;
  };
  fighters?: {
    [k: string]: FighterView;
  };
  turn?: TurnView;
  /**
   * Those still to act in this round.
   */
  order?: FighterId[];
  /**
   * By team. In the Arena it counts the fighters who stand.
   */
  score?: {
    [k: string]: number;
  };
  scene?: SceneView;
  story?: StoryView;
  /**
   * In a story: the viewer's own secrets and roles, and what else they hold unseen.
   */
  secrets?: {
    [k: string]: UnlockView;
  };
  /**
   * In a story, what the viewer has answered while others have yet to.
   */
  answer?: string;
  /**
   * For a story's Game Master: what each player can choose now, or has chosen.
   */
  asked?: {
    [k: string]: string;
  };
  objective?: ObjectiveView;
  lesson?: StepView;
  table?: TableView;
  gauntlet?: GauntletView;
  played?: PlayedView;
  status: RoomStatus;
  mode: string;
  ruleset: string;
  /**
   * Empty in an event's room.
   */
  host: string;
  terms: Terms;
  seats: {
    [k: string]: SeatView;
  };
  dice: DiceView;
  game_master?: GameMasterView;
}
export interface Board {
  name: string;
  width: number;
  height: number;
  /**
   * A string for each row, in the signs of `legend`. Square `a1` is at the top left.
   */
  terrain: string[];
  legend: {
    [k: string]: Terrain;
  };
}
export interface Marker {
  kind: MarkerKind;
  label: string;
  /**
   * Where the label belongs.
   */
  square: string;
  squares: string[];
  team?: string;
  /**
   * A door is open, or a lever has been worked. The board shows a shut door as a wall.
   */
  on?: boolean;
}
export interface FighterView {
  name: string;
  team: string;
  card: string;
  /**
   * A monster has none.
   */
  player?: string;
  /**
   * One who is off the board has none.
   */
  square?: string;
  condition: Condition;
  pools: {
    [k: string]: Pool;
  };
  stats: {
    [k: string]: number | string;
  };
  statuses: {
    [k: string]: StatusView;
  };
  /**
   * Only the Game Master and the replay are shown it.
   */
  hidden?: boolean;
}
export interface Pool {
  now: number;
  max: number;
  color: string;
}
export interface StatusView {
  /**
   * With 0, it lasts until something ends it.
   */
  turns: number;
  amount: number;
}
export interface TurnView {
  fighter: FighterId;
  budget: {
    [k: string]: Gauge;
  };
}
export interface Gauge {
  now: number;
  max: number;
}
export interface SceneView {
  title: string;
  /**
   * In a story: all that was narrated since the last decision, in paragraphs.
   */
  text: string;
}
export interface StoryView {
  season: SeasonView;
  episode: EpisodeView;
  stage: Stage | "ended";
  doom: Gauge;
  party: {
    [k: string]: MemberView;
  };
  /**
   * What the whole party knows: clues, upgrades and revealed secrets.
   */
  clues: {
    [k: string]: UnlockView;
  };
  boneyard: GraveView[];
  /**
   * Who has yet to answer, except in a fight, or in a personal choice that not all are asked.
   */
  waiting: PlayerId[];
  compass?: CompassView;
  ending?: EndingView;
}
export interface SeasonView {
  id: string;
  title: string;
  version: number;
}
export interface EpisodeView {
  title: string;
  number: number;
  of: number;
  rating: number;
  escape: boolean;
}
export interface MemberView {
  ghost: boolean;
  card?: string;
  /**
   * The Card's attributes and traits, by label.
   */
  sheet?: {
    [k: string]: number | string;
  };
  image?: Picture;
  holds: {
    [k: string]: UnlockView;
  };
}
export interface UnlockView {
  kind: UnlockKind;
  name: string;
  text: string;
}
export interface GraveView {
  player: PlayerId;
  card: string;
  episode: string;
  by: DeathCause;
  text: string;
  carried: string[];
  /**
   * After the end: whom each voter named.
   */
  votes?: {
    [k: string]: PlayerId;
  };
}
export interface CompassView {
  range: number;
  cooldown: number;
  /**
   * The titles of those that it can lead back to, once it has settled.
   */
  places?: string[];
}
export interface EndingView {
  id: string;
  title: string;
  escaped: boolean;
}
/**
 * An encounter's. In the Coliseum `scene` says the same.
 */
export interface ObjectiveView {
  tasks: Task[];
  /**
   * What must not happen, each in a sentence.
   */
  fails: string[];
}
export interface Task {
  text: string;
  done: boolean;
}
/**
 * What a lesson asks for now.
 */
export interface StepView {
  text: string;
  number: number;
  of: number;
  /**
   * The key of the option to use.
   */
  option?: string;
}
export interface TableView {
  /**
   * Its number, from 1.
   */
  fight: number;
  /**
   * The table is between two fights.
   */
  over: boolean;
}
/**
 * Between two fights a view has this, and no board.
 */
export interface GauntletView {
  tier: number;
  twists: {
    [k: string]: string;
  };
  /**
   * The doors of each step. One leads straight on, or one to either side.
   */
  path: DoorView[][];
  /**
   * The position of each door that was gone through.
   */
  taken: number[];
  party: {
    [k: string]: RunnerView;
  };
}
export interface DoorView {
  title: string;
  text: string;
  /**
   * It sets how hard the fight is, and what it gives.
   */
  kind: string;
  kind_text: string;
}
export interface RunnerView {
  /**
   * In percent, as the last rest left it.
   */
  health: number;
  /**
   * Their texts, by name.
   */
  boons: {
    [k: string]: string;
  };
  vote?: number;
}
/**
 * For the Game Master: those whom they play in place of a bot.
 */
export interface PlayedView {
  /**
   * Whether they play each new monster.
   */
  all: boolean;
  fighters: FighterId[];
}
export interface Terms {
  seats: number;
  turn_seconds: number;
  time_cap_seconds?: number;
  private: boolean;
  choices: {
    [k: string]: string;
  };
  event?: TournamentTerms;
  season?: SceneView1;
  encounter?: SceneView2;
  /**
   * The encounter is a player's own, and so nothing is at stake.
   */
  home_made?: boolean;
  /**
   * Nobody may field a character of their own.
   */
  house_cards?: boolean;
  level_cap?: number;
  /**
   * The highest tier of bought gear that a character may carry. With 0, none.
   */
  tier_cap?: number;
  /**
   * The id of one of a ladder's.
   */
  opponent?: string;
  daily?: DailyTerms;
  /**
   * Unless it is `regular`.
   */
  bot_level?: "novice" | "regular" | "champion";
}
export interface TournamentTerms {
  id: TournamentId;
  title: string;
  grace_seconds: number;
  delay_seconds: number;
}
export interface SceneView1 {
  title: string;
  /**
   * In a story: all that was narrated since the last decision, in paragraphs.
   */
  text: string;
}
export interface SceneView2 {
  title: string;
  /**
   * In a story: all that was narrated since the last decision, in paragraphs.
   */
  text: string;
}
export interface DailyTerms {
  /**
   * As `2026-12-31`, in UTC.
   */
  day: string;
  /**
   * If not, it is practice.
   */
  scored: boolean;
}
export interface SeatView {
  name: string;
  team: string;
  bot: boolean;
  /**
   * A bot stands in. Before the start: its player is not connected.
   */
  away?: boolean;
  /**
   * An event has given out the seat, and its player has not come yet.
   */
  awaited?: boolean;
  conceded?: boolean;
}
export interface DiceView {
  commitment: string;
  /**
   * After the end.
   */
  seed?: string;
}
/**
 * They run the room, and have no seat.
 */
export interface GameMasterView {
  player: PlayerId;
  name: string;
  /**
   * Whether the players' turns are timed.
   */
  clock: boolean;
}
export interface UpdatePush {
  room: RoomId;
  /**
   * It rises by one with each update to this receiver. On a gap, join again with `since`.
   */
  seq: number;
  events: GameEvent[];
  /**
   * The receiver's open prompt.
   */
  prompt: PromptView | null;
  /**
   * The people whom the room waits for, each with their seconds left, where that is no secret.
   */
  clocks?: {
    [k: string]: number;
  };
  type: "update";
  /**
   * A JSON Merge Patch (RFC 7396) on the view.
   */
  patch: {
    [k: string]: unknown;
  };
}
/**
 * A queue or an event has given this player a seat. Answer with `room.join`.
 *
 * An event's is sent again on connecting, while the room waits for the player.
 */
export interface SeatedPush {
  type: "seated";
  room: RoomId;
  event?: TournamentId;
  text?: string;
}
export interface RematchPush {
  type: "rematch";
  /**
   * The old room.
   */
  room: string;
  /**
   * The name of the one who asks.
   */
  by: string;
}
/**
 * A ticket was taken for this player, or withdrawn.
 */
export interface QueuePush {
  type: "queue";
  ticket: Ticket | null;
  text?: string;
}
export interface Ticket {
  id: string;
  mode: string;
  ruleset: string;
  seats: number;
  choices: {
    [k: string]: string;
  };
  bots: boolean;
  players: PlayerId[];
  /**
   * In seconds.
   */
  waited: number;
}
/**
 * The party has changed. It is null for one who is out.
 */
export interface PartyPush {
  party: Party | null;
  type: "party";
  text: string;
}
export interface Party {
  id: string;
  code: string;
  leader: PlayerId;
  members: Member[];
}
export interface Member {
  player: PlayerId;
  name: string;
  online: boolean;
}
/**
 * Each hearer gets it, and the speaker too. Never show its text as markup.
 */
export interface ChatPush {
  player: PlayerId;
  name: string;
  type: "chat";
  channel: Channel;
  room: RoomId | null;
  guest: boolean;
  spectator: boolean;
  text: string;
  at: Time;
}
/**
 * `paired` has `match`, `opponent` and `at`, and `bye` has `match`.
 */
export interface TournamentPush {
  event: TournamentId;
  type: "event";
  kind: NoticeKind;
  text: string;
  match?: string;
  opponent?: string;
  at?: Time;
}
/**
 * It comes every 5 seconds while a password waits for its turn to be checked.
 */
export interface BusyPush {
  type: "busy";
  text: string;
}
/**
 * What `ok` holds, by the type of its request.
 */
export interface Replies {
  "account.register": NamedPlayer;
  "account.sign_in": SignedIn;
  "account.password": Ok;
  "account.sign_out": Ok;
  "player.report": Ok;
  "admin.reports": ReportList;
  "admin.close_report": Ok;
  "admin.players": PlayerList;
  "admin.seasons": PublishedSeasons;
  "character.list": CharacterList;
  "character.get": OneCharacter;
  inventory: Inventory;
  "character.adopt": OneCharacter;
  "character.roll": Plan;
  "character.build": OneCharacter;
  "character.level": OneCharacter;
  "character.equip": OneCharacter;
  "character.bond": OneCharacter;
  "character.rename": OneCharacter;
  "character.retire": Ok;
  catalog: Catalog;
  "chat.send": Ok;
  "chat.history": ChatHistory;
  "chat.mute": Ok;
  "chat.unmute": Ok;
  "chat.muted": MutedList;
  wallet: Wallet;
  "master.list": MasterList;
  "vendor.list": OfferList;
  "vendor.buy": Purchase;
  "vendor.return": Paid;
  "boneyard.list": Boneyard;
  "boneyard.recover": Paid;
  statement: Statement;
  "ledger.grant": Granted;
  "ledger.reverse": Reversal;
  "encounter.list": EncounterList;
  "encounter.get": EncounterDocument;
  "encounter.check": EncounterCheck;
  "encounter.save": EncounterRef;
  "encounter.delete": Ok;
  "encounter.measure": Measurement;
  "encounter.parts": EncounterParts;
  "gm.narrate": Ok;
  "gm.roll": Ok;
  "gm.adjust": Ok;
  "gm.status": Ok;
  "gm.add": Ok;
  "gm.move": Ok;
  "gm.hide": Ok;
  "gm.reveal": Ok;
  "gm.remove": Ok;
  "gm.check": Ok;
  "gm.panic": Ok;
  "gm.play": Ok;
  "gm.door": Ok;
  "gm.clock": Ok;
  "gm.stand_in": Ok;
  "gm.end_fight": Ok;
  "gm.next": Ok;
  hello: Welcome;
  world: World;
  ping: Ok;
  "invitation.get": Invitation;
  "league.list": LeagueList;
  "league.get": LeagueView;
  "league.create": LeagueRef;
  "league.update": Ok;
  "party.get": PartyState;
  "party.create": PartyState;
  "party.join": PartyState;
  "party.leave": Ok;
  "party.kick": Ok;
  "admin.kick": Ok;
  "admin.ban": Ok;
  "admin.silence": Ok;
  "admin.pardon": Ok;
  "admin.sanctions": SanctionList;
  "admin.role": Ok;
  "event.controls": Controls;
  "event.create": TournamentRef;
  "event.copy": TournamentRef;
  "event.update": Ok;
  "event.log": AuditLog;
  "event.seed": Ok;
  "event.add_bots": Ok;
  "event.start": RulingEffects;
  "event.cancel": Ok;
  "event.advance": Ok;
  "event.pause": Ok;
  "event.resume": Ok;
  "event.add_time": Ok;
  "event.announce": Ok;
  "event.disqualify": RulingEffects;
  "event.correct": RulingEffects;
  "event.replay": RulingEffects;
  "event.budget": Wallet;
  "event.grant": Wallet;
  "leaderboard.list": BoardList;
  "leaderboard.get": Leaderboard;
  "profile.get": Profile;
  "profile.title": Ok;
  "profile.pronouns": Ok;
  "history.list": History;
  "progress.get": Progress;
  "progress.save_for": Ok;
  "queue.join": QueueState;
  "queue.leave": Ok;
  "queue.get": QueueState;
  "room.list": RoomList;
  "room.mine": OwnRooms;
  "room.create": Entered;
  "room.join": Entered;
  "room.watch": Entered;
  "room.start": Ok;
  "room.kick": Ok;
  "room.team": Ok;
  "room.bots": Ok;
  "room.leave": Ok;
  "room.rematch": Entered;
  act: Ok;
  preview: Preview;
  "replay.share": ReplayLink;
  "event.read_roster": RosterPreview;
  "event.import": Imported;
  "event.claims": Claims;
  "event.renew_claim": Ok;
  "event.read_claim": ClaimInfo;
  "event.claim": Claimed;
  "season.publish": Published;
  "season.add_picture": PictureAdded;
  "season.mine": OwnSeasons;
  "season.stats": SeasonStats;
  "season.withdraw": Withdrawn;
  "season.discoveries": Discoveries;
  "room.pause": Ok;
  "room.resume": Ok;
  "event.list": TournamentList;
  "event.get": TournamentView;
  "event.export": Exported;
  "event.standing": Working;
  "event.register": Registration;
  "event.apply": Ok;
  "event.approve": Ok;
  "event.status": OwnStatus;
  "event.actions": OwnActions;
  "event.check_in": Ok;
  "event.withdraw": Ok;
  "event.substitute": Ok;
}
export interface NamedPlayer {
  player: PlayerId;
  name: string;
}
export interface SignedIn {
  player: PlayerId;
  name: string;
  /**
   * To say `hello` with.
   */
  token: string;
}
export interface ReportList {
  reports: Report[];
  next: string | null;
}
/**
 * `player` is the one who is reported.
 */
export interface Report {
  player: PlayerId;
  name: string;
  report: number;
  reporter: NamedPlayer;
  reason: string;
  at: Time;
  lines: ReportedLine[];
  /**
   * Who closed it and why. It is null while it is open.
   */
  outcome: string | null;
}
export interface ReportedLine {
  player: PlayerId;
  name: string;
  text: string;
  channel: Channel;
  at: Time;
}
export interface PlayerList {
  players: PlayerEntry[];
  next: string | null;
}
export interface PlayerEntry {
  player: PlayerId;
  name: string;
  role: Role;
  guest: boolean;
  created: Time;
  wallet: Wallet;
  budget: Wallet;
}
export interface Wallet {
  honor: number;
  valor: number;
  auctorati: number;
}
export interface PublishedSeasons {
  seasons: PublishedSeason[];
  next: string | null;
}
export interface PublishedSeason {
  season: string;
  version: number;
  author: NamedPlayer;
  at: Time;
  withdrawn: boolean;
}
export interface CharacterList {
  characters: Outline[];
  /**
   * How many a player may have.
   */
  limit: number;
  /**
   * Why no other can be made now. It is empty if one can.
   */
  full: string;
}
export interface Outline {
  uid: CharacterId;
  name: string;
  ruleset: string;
  like: string;
  race: string;
  class: string;
  level: number;
  xp: number;
  /**
   * Null at the top.
   */
  next_level_xp: number | null;
  can_level: boolean;
  rp: number;
  rank: string;
  state: HoldingState;
  room: RoomId | null;
  companion: string | null;
  /**
   * Sentences on what keeps it out of a match.
   */
  hindrances: string[];
}
export interface OneCharacter {
  character: Character;
}
export interface Character {
  uid: CharacterId;
  name: string;
  ruleset: string;
  like: string;
  race: string;
  class: string;
  level: number;
  xp: number;
  /**
   * Null at the top.
   */
  next_level_xp: number | null;
  can_level: boolean;
  rp: number;
  rank: string;
  state: HoldingState;
  room: RoomId | null;
  companion: string | null;
  /**
   * Sentences on what keeps it out of a match.
   */
  hindrances: string[];
  sheet: {
    [k: string]: number | string;
  };
  slots: Slot[];
  companions: Companion[];
  figures: Figure[];
}
export interface Slot {
  id: string;
  label: string;
  least: number;
  most: number;
  held: string[];
  choices: Choice[];
}
export interface Choice {
  id: string;
  name: string;
  kind: WareKind;
  text: string;
  advanced: boolean;
  lent: boolean;
  /**
   * How many. It is 0 for what is lent.
   */
  owned: number;
  /**
   * The Trials ban it, so it cannot be equipped.
   */
  banned: boolean;
  /**
   * How many of those owned lie spent or broken in the Boneyard.
   */
  lost: number;
}
export interface Companion {
  id: string;
  name: string;
  text: string;
  level: number;
}
/**
 * A number that a build is judged by. More is better.
 */
export interface Figure {
  label: string;
  value: number;
  /**
   * It follows the value directly.
   */
  unit: string;
  text: string;
}
export interface Inventory {
  things: Thing[];
}
export interface Thing {
  id: string;
  ruleset: string;
  gear: string;
  kind: WareKind | "companion";
  name: string;
  state: HoldingState;
  wear: number;
  /**
   * 0 for what does not wear.
   */
  durability: number;
  room: RoomId | null;
  /**
   * What returning its whole purchase gives. It has none once any of it has been in a match.
   */
  refund?: number;
  currency?: Currency | null;
}
export interface Plan {
  level: number;
  dice: number[];
  form: Field[];
  like: string;
  suggested: {
    [k: string]: number | string;
  };
  /**
   * Of the picks that were given, as are `budgets` and `sheet`.
   */
  flaws: Flaw[];
  /**
   * The points that are left, by label. Empty, like `sheet`, while picks do not fit the form.
   */
  budgets: {
    [k: string]: number;
  };
  sheet: {
    [k: string]: number | string;
  };
  /**
   * With the gear that it would be lent.
   */
  figures: Figure[];
  /**
   * The names of that gear, and of its abilities.
   */
  gear: string[];
}
/**
 * One input of the builder's form. A client can draw it knowing no rules.
 */
export interface Field {
  id: string;
  label: string;
  /**
   * A `number` is a total from `least` to `most`, and a `choice` is a key of `choices`. The `die` fields share out the level's dice, one each.
   */
  kind: "number" | "choice" | "die";
  group: string;
  text: string;
  least: number;
  most: number;
  choices: {
    [k: string]: string;
  };
}
export interface Flaw {
  field: string;
  message: string;
}
export interface Catalog {
  modes: ModeEntry[];
  rulesets: RulesetEntry[];
  seasons: SeasonEntry[];
  masters: Master[];
}
export interface ModeEntry {
  id: string;
  name: string;
  section: string;
  text: string;
  /**
   * The sizes that it can be played in.
   */
  seats: number[];
  usual_seats: number;
  teams: string[];
  currency: Currency | null;
  choices: {
    [k: string]: RoomChoice;
  };
  /**
   * Whether a Game Master can run it.
   */
  game_master: boolean;
}
export interface RoomChoice {
  /**
   * Their labels, by id.
   */
  values: {
    [k: string]: string;
  };
  /**
   * With null, it is drawn by lot.
   */
  default: string | null;
  /**
   * What each is about.
   */
  texts?: {
    [k: string]: string;
  };
  /**
   * For a value that only some rulesets can play: those.
   */
  rulesets?: {
    [k: string]: string[];
  };
}
export interface RulesetEntry {
  id: string;
  name: string;
  text: string;
  /**
   * A sentence for each term, pool and status.
   */
  glossary: {
    [k: string]: string;
  };
  cards: CardEntry[];
}
export interface CardEntry {
  class: string;
  id: string;
  name: string;
  text: string;
  race: string;
  level: number;
  /**
   * The size of each, keyed as a fighter's `pools` are.
   */
  pools: {
    [k: string]: number;
  };
  /**
   * A fresh fighter's `stats`.
   */
  stats: {
    [k: string]: number | string;
  };
  /**
   * Its attributes and traits, by label.
   */
  sheet: {
    [k: string]: number | string;
  };
  gear: CardWare[];
  abilities: CardWare[];
}
/**
 * A piece of gear, an item or an ability that a Card has.
 */
export interface CardWare {
  id: string;
  slot: string;
  name: string;
  kind: WareKind;
  text: string;
  /**
   * Its entry in the ruleset's content, without the keys that are empty, zero or false.
   */
  data: {
    [k: string]: unknown;
  };
}
export interface SeasonEntry {
  id: string;
  title: string;
  text: string;
  version: number;
  ruleset: string;
  seats: number[];
  /**
   * For one episode. A party of N plays N, counting the escape.
   */
  minutes: number;
  author?: string;
  cover?: Picture;
}
export interface Master {
  id: string;
  name: string;
  section: string;
  place: string;
  text: string;
  currency: Currency;
  trials: Trial[];
}
export interface Trial {
  id: string;
  name: string;
  text: string;
}
export interface ChatHistory {
  /**
   * The oldest comes first.
   */
  messages: ChatPush[];
}
export interface MutedList {
  players: NamedPlayer[];
}
export interface MasterList {
  masters: Master[];
}
export interface OfferList {
  offers: Offer[];
}
export interface Offer {
  item: string;
  name: string;
  currency: Currency;
  price: number;
  master: string;
  ruleset: string;
  kind: WareKind | "set";
  advanced: boolean;
  gear: string[];
  text: string;
  fit: Fit | null;
  tier: number;
  /**
   * The Rank that one of the player's characters has yet to reach, to buy it.
   */
  needs_rank: string | null;
  /**
   * The house Card that gains most by it.
   */
  suits: string | null;
}
/**
 * What an offer would do for one character.
 */
export interface Fit {
  /**
   * Sentences on why it cannot be used.
   */
  obstacles: string[];
  /**
   * The `character.equip` that puts it on.
   */
  loadout: {
    [k: string]: string[];
  };
  /**
   * The names of what would come off.
   */
  replaces: string[];
  changes: FigureChange[];
}
export interface FigureChange {
  label: string;
  before: number;
  after: number;
  unit: string;
}
export interface Purchase {
  things: Thing[];
  wallet: Wallet;
}
export interface Paid {
  wallet: Wallet;
}
export interface Boneyard {
  entries: Remains[];
}
export interface Remains {
  entry: string;
  name: string;
  kind: WareKind | "companion" | "character";
  state: HoldingState;
  /**
   * Until one who is dead comes back for nothing.
   */
  seconds_left: number | null;
  ways: Way[];
}
export interface Way {
  way: string;
  label: string;
  price: number;
  /**
   * Null if it is free.
   */
  currency: Currency | null;
  /**
   * Who would craft it.
   */
  character: CharacterId | null;
}
export interface Statement {
  lines: Line[];
  next: number | null;
  wallet: Wallet;
  debts: Wallet;
  daily: DailyCut[];
}
export interface Line {
  transfer: number;
  at: Time;
  currency: Currency;
  amount: number;
  cause: string;
  /**
   * It changes what is owed, and not the wallet.
   */
  debt: boolean;
  /**
   * Of its currency afterwards: the wallet's, or what is owed.
   */
  balance: number;
}
export interface DailyCut {
  currency: Currency;
  /**
   * By matches in the last 24 hours.
   */
  earned: number;
  /**
   * Of the usual pay, for the next match.
   */
  percent: number;
  /**
   * Pay halves with each so many points earned.
   */
  every: number;
}
export interface Granted {
  transfer: number;
}
export interface Reversal {
  currency: Currency;
  returned: number;
  debt: number;
}
export interface EncounterList {
  encounters: EncounterListing[];
}
export interface EncounterListing {
  encounter: string;
  name: string;
  /**
   * Those that have its monsters.
   */
  rulesets: string[];
  saved: Time;
}
export interface EncounterDocument {
  /**
   * As the file has it, with its map drawn in place.
   */
  data: {
    [k: string]: unknown;
  };
  /**
   * A content file, which `cards check` reads too.
   */
  yaml: string;
}
export interface EncounterCheck {
  problems: ProblemView[];
  rulesets: string[];
  /**
   * If it has no error.
   */
  data?: {
    [k: string]: unknown;
  };
}
export interface ProblemView {
  file: string;
  line: number;
  column: number;
  code: string;
  severity: "error" | "warning";
  message: string;
  suggestion: string;
  source: string;
}
export interface EncounterRef {
  encounter: string;
}
export interface Measurement {
  matches: number;
  won: number;
  /**
   * With `most`, the 95% interval of the party's chance, in percent.
   */
  least: number;
  most: number;
  median_rounds: number;
}
export interface EncounterParts {
  monsters: MonsterEntry[];
  /**
   * Those that a Game Master can give.
   */
  statuses: string[];
  skills: string[];
  /**
   * Some values of a DIFS, by label.
   */
  difficulties: {
    [k: string]: number;
  };
}
export interface MonsterEntry {
  id: string;
  name: string;
  text: string;
  health: number;
}
export interface Welcome {
  player: PlayerId;
  name: string;
  /**
   * A token is good only in its own world, so keep tokens by this id.
   */
  world: string;
  role: Role;
  guest: boolean;
  token: string;
  /**
   * Where this player has a seat.
   */
  rooms: RoomId[];
}
export interface World {
  /**
   * A token is good only in its own world, so keep tokens by this id.
   */
  world: string;
}
export interface Invitation {
  /**
   * The name of the host, or of the party's leader.
   */
  by: string;
  /**
   * Of all who are in it.
   */
  names: string[];
  room?: RoomSummary;
  /**
   * The host's, while it has a free seat.
   */
  team?: string;
}
/**
 * Without it, the invitation is to a party.
 */
export interface RoomSummary {
  room: RoomId;
  mode: string;
  ruleset: string;
  status: RoomStatus;
  /**
   * As in `Arena, 2 against 2`. It names a season or an event's match.
   */
  title: string;
  /**
   * What the mode is about, or the season's premise.
   */
  text: string;
  seats: number;
  /**
   * The names of those seated.
   */
  players: {
    [k: string]: string;
  };
  game_master?: NamedPlayer;
}
export interface LeagueList {
  leagues: LeagueListing[];
}
export interface LeagueListing {
  league: string;
  name: string;
  owner: PlayerId;
}
export interface LeagueView {
  league: string;
  name: string;
  owner: PlayerId;
  points: number[];
  others: number;
  /**
   * The oldest comes first.
   */
  events: LeagueEvent[];
  standings: LeagueStanding[];
}
export interface LeagueEvent {
  event: TournamentId;
  name: string;
  status: TournamentStatus;
  starts_at: Time | null;
}
export interface LeagueStanding {
  player: PlayerId;
  name: string;
  place: number;
  points: number;
  results: {
    [k: string]: LeagueResult;
  };
}
export interface LeagueResult {
  place: number;
  points: number;
}
export interface LeagueRef {
  league: string;
  name: string;
}
export interface PartyState {
  party: Party | null;
}
export interface SanctionList {
  sanctions: SanctionEntry[];
  next: string | null;
}
export interface SanctionEntry {
  player: PlayerId;
  name: string;
  kind: SanctionKind;
  reason: string;
  by: PlayerId;
  at: Time;
  until: Time | null;
}
export interface Controls {
  event: Action[];
  entrants: {
    [k: string]: Action[];
  };
  matches: {
    [k: string]: Action[];
  };
  budget: Wallet1;
}
/**
 * Something that this player may do now. A client can draw it as a button, knowing no rules.
 */
export interface Action {
  label: string;
  /**
   * The type of the request to send.
   */
  request: string;
  /**
   * To send as they are.
   */
  fields: {
    [k: string]: unknown;
  };
  inputs: ActionInput[];
  tone: "primary" | "plain" | "danger";
  /**
   * To show, and have confirmed, before sending.
   */
  warning?: string;
}
/**
 * A field of an action's request that the person fills in. Leave an empty one out.
 */
export interface ActionInput {
  field: string;
  label: string;
  /**
   * A `file` is sent in base64, and a `time` as in `2031-03-28T19:30`.
   */
  kind: "text" | "number" | "choice" | "file" | "time";
  required: boolean;
  hint?: string;
  value?: number | string;
  /**
   * Their labels, by value.
   */
  choices?: {
    [k: string]: string;
  };
}
export interface Wallet1 {
  honor: number;
  valor: number;
  auctorati: number;
}
export interface TournamentRef {
  event: TournamentId;
}
export interface AuditLog {
  entries: LogEntry[];
}
export interface LogEntry {
  number: number;
  at: Time;
  player: PlayerId | null;
  by: string | null;
  act: string;
  text: string;
}
export interface RulingEffects {
  matches: UndoneMatch[];
  places: PlaceChange[];
  prizes: PrizeChange[];
  /**
   * Sentences on whatever else follows.
   */
  remarks: string[];
  confirm: string;
  applied: boolean;
}
export interface UndoneMatch {
  id: string;
  text: string;
  played: boolean;
}
export interface PlaceChange {
  entrant: string;
  name: string;
  before: number;
  after: number;
}
export interface PrizeChange {
  player: PlayerId;
  name: string;
  before: number;
  after: number;
}
export interface BoardList {
  boards: BoardName[];
}
export interface BoardName {
  /**
   * `rating:RULESET`, `wins:MODE`, `earned:CURRENCY` or `daily:DATE`.
   */
  id: string;
  name: string;
}
export interface Leaderboard {
  board: string;
  entries: BoardEntry[];
  me: BoardEntry | null;
  next: string | null;
}
export interface BoardEntry {
  /**
   * Equal scores share one.
   */
  place: number;
  player: PlayerId;
  name: string;
  guest: boolean;
  score: number;
  /**
   * A player of less than a day, who is placed after all others.
   */
  provisional: boolean;
  /**
   * On a day's board: the replay, once the reader has played or the day is over.
   */
  room: RoomId | null;
}
export interface Profile {
  player: PlayerId;
  name: string;
  role: Role;
  guest: boolean;
  created: Time;
  online: boolean;
  /**
   * By ruleset.
   */
  ratings: {
    [k: string]: Rating;
  };
  modes: {
    [k: string]: Tally;
  };
  /**
   * Such as Rank and escapes.
   */
  facts: Fact[];
  title: string | null;
  /**
   * All that there are, earned or not.
   */
  achievements: Achievement[];
  /**
   * Those that stories use. Only one's own profile has them.
   */
  pronouns: Pronouns | null;
}
export interface Rating {
  rating: number;
  matches: number;
}
export interface Tally {
  played: number;
  won: number;
}
export interface Fact {
  label: string;
  text: string;
}
export interface Achievement {
  id: string;
  name: string;
  text: string;
  title: string;
  earned: Time | null;
}
export interface History {
  matches: PastMatch[];
  next: string | null;
}
export interface PastMatch {
  /**
   * It opens the replay.
   */
  room: string;
  mode: string;
  ruleset: string;
  ended: Time;
  won: boolean;
  /**
   * False if it paid nothing for lack of play. Such a win is not in the profile.
   */
  counted: boolean;
  currency: Currency | null;
  points: number;
  text: string;
  seats: {
    [k: string]: SeatView;
  };
  rating: RatingChange | null;
}
export interface Progress {
  /**
   * Each Trial Master's, in order.
   */
  opponents: Opponent[];
  next?: Opponent1;
  daily: DailyTrial;
  gauntlet: GauntletProgress;
  goal?: Goal;
}
export interface Opponent {
  /**
   * The `opponent` of a `room.create`, with this `mode`.
   */
  id: string;
  master: string;
  name: string;
  /**
   * With the speaker's name.
   */
  says: string;
  mode: string;
  level: number;
  /**
   * For the first win.
   */
  prize: number;
  currency: Currency;
  state: "beaten" | "open" | "locked";
}
export interface Opponent1 {
  /**
   * The `opponent` of a `room.create`, with this `mode`.
   */
  id: string;
  master: string;
  name: string;
  /**
   * With the speaker's name.
   */
  says: string;
  mode: string;
  level: number;
  /**
   * For the first win.
   */
  prize: number;
  currency: Currency;
  state: "beaten" | "open" | "locked";
}
export interface DailyTrial {
  day: string;
  title: string;
  /**
   * Its name.
   */
  card: string;
  twist: string;
  twist_text: string;
  board: string;
  seconds_left: number;
  /**
   * The days in a row on which one has played, up to today or yesterday.
   */
  streak: number;
  /**
   * Of the scored try, once it has begun.
   */
  room?: string;
  /**
   * Once it has ended.
   */
  score?: number;
}
export interface GauntletProgress {
  /**
   * The highest tier that one has won. The next is open.
   */
  won: number;
  tiers: number;
}
/**
 * What one is saving for. One who has no character and has not chosen has none.
 */
export interface Goal {
  item: string;
  name: string;
  master: string;
  price: number;
  currency: Currency;
  /**
   * How many more points it takes.
   */
  missing: number;
  /**
   * If not, it is a suggestion.
   */
  chosen: boolean;
  needs_rank?: string;
}
export interface QueueState {
  ticket: Ticket | null;
  /**
   * The match that the last ticket led to, until it ends.
   */
  room?: string;
}
export interface RoomList {
  rooms: RoomListing[];
}
export interface RoomListing {
  room: RoomId;
  mode: string;
  ruleset: string;
  status: RoomStatus;
  seats: number;
  /**
   * Their names.
   */
  players: string[];
  turn_seconds: number;
  time_cap_seconds: number | null;
  rated: boolean;
  /**
   * What may be fielded, in a few words.
   */
  limits?: string;
  /**
   * Their name.
   */
  game_master?: string;
}
export interface OwnRooms {
  rooms: RoomSummary1[];
}
export interface RoomSummary1 {
  room: RoomId;
  mode: string;
  ruleset: string;
  status: RoomStatus;
  /**
   * As in `Arena, 2 against 2`. It names a season or an event's match.
   */
  title: string;
  /**
   * What the mode is about, or the season's premise.
   */
  text: string;
  seats: number;
  /**
   * The names of those seated.
   */
  players: {
    [k: string]: string;
  };
  game_master?: NamedPlayer;
}
export interface Entered {
  room: RoomId;
  /**
   * For those seated in a room that has not ended.
   */
  code?: string;
}
export interface Preview {
  text: string;
  /**
   * The percentage for each result, such as `hit` or `miss`. They add up to 100.
   */
  odds?: {
    [k: string]: number;
  };
  /**
   * The dice, as in `2d6+3`.
   */
  damage?: string;
  harm?: Harm;
  sums?: {
    [k: string]: {
      [k: string]: number;
    };
  };
  /**
   * The squares that a move enters.
   */
  path?: string[];
  /**
   * Under d100 `seconds`, `stamina` and `mana`; under action-points `ap` and `end`; under dice-pool `stamina`, and for a move `metres`.
   */
  cost?: {
    [k: string]: number;
  };
  /**
   * As an option's, and for a move that of this very route.
   */
  spends?: {
    [k: string]: number;
  };
  /**
   * All whom it affects. `odds` and `harm` are for the named target, or else the first.
   */
  reaches?: FighterId[];
  /**
   * Who would get an attack of opportunity.
   */
  risks?: FighterId[];
  /**
   * In a draft: a teammate has this Card, and whoever picks it is given the next free one.
   */
  taken?: boolean;
}
/**
 * The points that an attack takes from its target's `pool`, after armour.
 */
export interface Harm {
  pool: string;
  /**
   * If it lands, as are `mean` and `greatest`. Grazes and criticals count.
   */
  least: number;
  mean: number;
  greatest: number;
  /**
   * The mean with the misses counted.
   */
  expected: number;
}
export interface ReplayLink {
  path: string;
  /**
   * The secret in a private replay's `path`.
   */
  share?: string;
}
export interface RosterPreview {
  /**
   * The code page that a text file was read by. It is empty where there is no doubt.
   */
  encoding: string;
  sheets: string[];
  sheet: string;
  headings: string[];
  /**
   * The first rows below them.
   */
  sample: string[][];
  columns: RosterColumn[];
  lines: RosterLine[];
  notes: string[];
  /**
   * Why it would be refused. It is empty if it would not.
   */
  problem: string;
}
export interface RosterLine {
  line: number;
  name: string;
  outcome: "added" | "changed" | "skipped";
  text: string;
}
export interface Imported {
  imported: number;
  changed: number;
  /**
   * What was guessed or left out.
   */
  notes: string[];
  /**
   * The links that have not been used.
   */
  claims: ClaimLink[];
  /**
   * Until the start.
   */
  teams: TeamCode[];
  csv?: string;
}
export interface ClaimLink {
  player: PlayerId;
  name: string;
  team: string;
  code: string;
  path: string;
}
export interface TeamCode {
  entrant: string;
  name: string;
  code: string;
}
export interface Claims {
  /**
   * The links that have not been used.
   */
  claims: ClaimLink[];
  /**
   * Until the start.
   */
  teams: TeamCode[];
  csv?: string;
}
export interface ClaimInfo {
  player: PlayerId;
  name: string;
  event: TournamentId;
  event_name: string;
  team: string;
  usable: boolean;
  /**
   * Why it is not usable, or what its holder should know. It may be empty.
   */
  note: string;
}
export interface Claimed {
  player: PlayerId;
  name: string;
  /**
   * To say `hello` with.
   */
  token: string;
  event: TournamentId;
}
export interface Published {
  season: string;
  version: number;
  hash: string;
  /**
   * The warnings.
   */
  problems: ProblemView[];
}
export interface PictureAdded {
  picture: string;
}
export interface OwnSeasons {
  seasons: OwnSeason[];
}
export interface OwnSeason {
  season: string;
  version: number;
  title: string;
  at: Time;
  withdrawn: boolean;
}
/**
 * Each number counts runs that have ended.
 */
export interface SeasonStats {
  version: number;
  runs: number;
  episodes: EpisodeCount[];
  /**
   * By title.
   */
  endings: {
    [k: string]: number;
  };
}
export interface EpisodeCount {
  episode: string;
  title: string;
  runs: number;
  scenes: SceneCount[];
}
export interface SceneCount {
  scene: string;
  title: string;
  runs: number;
  deaths: number;
  /**
   * The runs that were given up here.
   */
  stopped: number;
  options: OptionCount[];
}
export interface OptionCount {
  say: string;
  kind: "vote" | "each" | "hazards";
  runs: number;
}
export interface Withdrawn {
  /**
   * The version that is now on offer.
   */
  offered?: number;
}
export interface Discoveries {
  runs: number;
  escapes: number;
  seasons: {
    [k: string]: SeasonFinds;
  };
}
export interface SeasonFinds {
  title: string;
  /**
   * Names by id, under an unlock's kind, `ending` or `quest`.
   */
  found: {
    [k: string]: {
      [k: string]: string;
    };
  };
  /**
   * The text of each, keyed alike. An ending that 0.1.0 kept has none until it is found again.
   */
  texts: {
    [k: string]: {
      [k: string]: string;
    };
  };
  /**
   * How many of each kind are left, while the season is on offer.
   */
  unfound?: {
    [k: string]: number;
  };
}
export interface TournamentList {
  events: TournamentListing[];
}
export interface TournamentListing {
  event: TournamentId;
  name: string;
  status: TournamentStatus;
  format: Format;
  mode: string;
  seats: number;
  rehearsal: boolean;
  starts_at: Time | null;
  signed_up: number;
}
export interface TournamentView {
  event: TournamentId;
  name: string;
  status: TournamentStatus;
  format: Format;
  mode: string;
  seats: number;
  rehearsal: boolean;
  starts_at: Time | null;
  signed_up: number;
  /**
   * It rises with each change.
   */
  version: number;
  owner: PlayerId;
  /**
   * The owner comes first.
   */
  organizers: NamedPlayer[];
  league: LeagueRef | null;
  settings: EventSettings;
  /**
   * The most entrants that it takes.
   */
  cap: number;
  /**
   * Whether somebody new can sign up now.
   */
  takes_entrants: boolean;
  /**
   * Whether entrants can check in now.
   */
  checking_in: boolean;
  check_in_opens: Time | null;
  estimated_end: Time | null;
  /**
   * With `rounds`, those of the table. They are 0 with none.
   */
  round: number;
  rounds: number;
  /**
   * What scores a point in the table, in a sentence.
   */
  scoring: string;
  tiebreaks: Tiebreak[];
  announcements: Announcement[];
  entrants: EntrantView[];
  matches: PairingView[];
  standings: StandingView[];
}
export interface EventSettings {
  name: string;
  format: Format;
  mode: string;
  seats: number | null;
  ruleset: string | null;
  /**
   * @maxItems 32
   */
  maps: string[];
  rounds: number | null;
  best_of: 1 | 3 | 5;
  third_place: boolean;
  top_cut: number | null;
  starts_at: string | null;
  time_zone: string | null;
  cap: number | null;
  check_in_minutes: number;
  seeding: "rating" | "hand" | "lot";
  substitutes: number;
  short_teams: "play" | "bot" | "forfeit";
  late_entry: boolean;
  house_cards: boolean;
  /**
   * No character of a higher level may be fielded.
   */
  level_cap: number | null;
  /**
   * Nor one with bought gear of a higher tier. With 0, standard issue only.
   */
  tier_cap: number | null;
  turn_seconds: number;
  time_cap_seconds: number | null;
  grace_seconds: number;
  break_seconds: number;
  delay_seconds: number;
  /**
   * @maxItems 64
   */
  prizes: number[];
  currency: Currency;
  rehearsal: boolean;
  /**
   * @maxItems 16
   */
  organizers: string[];
  /**
   * One's own league, by id or name.
   */
  league: string | null;
}
export interface Announcement {
  at: Time;
  text: string;
}
export interface EntrantView {
  /**
   * A solo entrant's is the player's.
   */
  id: string;
  name: string;
  status: EntrantStatus;
  seed: number | null;
  checked_in: boolean;
  /**
   * Nobody of it has come, so as things stand it makes no cut and wins nothing.
   */
  absent: boolean;
  captain: PlayerId | null;
  /**
   * Starters first.
   */
  members: NamedPlayer[];
}
export interface PairingView {
  id: string;
  round: number;
  bracket: Bracket;
  title: string;
  status: ("pending" | "scheduled" | "cancelled") | RoomStatus;
  entrants: string[];
  /**
   * For drawing. Null is not known yet, and empty is nobody.
   */
  slots: (string | null)[];
  /**
   * The matches that fill the slots.
   */
  feeds: [string, "winner" | "loser"][];
  score: number[];
  winner: string | null;
  how: Decided | null;
  at: Time | null;
  games: GameView[];
  /**
   * The names of those whom its room waits for.
   */
  awaited?: string[];
  /**
   * The latest game's.
   */
  room?: string;
}
export interface GameView {
  room: RoomId;
  winner: string | null;
  /**
   * Those of each team who were called to its seats.
   */
  lineups?: NamedPlayer[][];
  /**
   * Those of them who did not come. It is known once the game is over.
   */
  absent?: PlayerId[];
}
/**
 * In a table it has `points`, and the event's `tiebreaks`.
 */
export interface StandingView {
  entrant: string;
  place: number;
  name: string;
  /**
   * With `losses`, those of the table if there is one.
   */
  wins: number;
  losses: number;
  prize: number;
  /**
   * They have a match to come in the bracket, so `place` is not final.
   */
  alive: boolean;
  /**
   * With `cut_wins` and `cut_losses`, for one who made the top cut.
   */
  table_place?: number;
  cut_wins?: number;
  cut_losses?: number;
  points?: number;
  buchholz?: number;
  head_to_head?: number;
  sonneborn_berger?: number;
  game_difference?: number;
}
export interface Exported {
  csv: string;
}
export interface Working {
  entrant: string;
  name: string;
  points: WorkingTerm[];
  tiebreaks: TiebreakWorking[];
  /**
   * Sentences on what parts them from their neighbours in the table.
   */
  order: string[];
}
export interface WorkingTerm {
  text: string;
  value: number;
}
export interface TiebreakWorking {
  name: Tiebreak;
  /**
   * What it measures.
   */
  text: string;
  value: number;
  terms: WorkingTerm[];
}
export interface Registration {
  entrant: string;
  name: string;
  waiting: boolean;
  /**
   * The team's code, for its captain.
   */
  code: string | null;
}
export interface OwnStatus {
  event: TournamentId;
  name: string;
  status: TournamentStatus;
  format: Format;
  mode: string;
  seats: number;
  rehearsal: boolean;
  starts_at: Time | null;
  signed_up: number;
  /**
   * Where the caller has a seat.
   */
  room: RoomId | null;
  /**
   * The team's code, for its captain.
   */
  code: string | null;
}
export interface OwnActions {
  actions: Action[];
  /**
   * Whether the caller may ask for `event.controls`.
   */
  organizer: boolean;
  /**
   * Why the caller is no longer in it, or what they wait for. It may be empty.
   */
  notice: string;
}
/**
 * A finished match, with nothing hidden.
 */
export interface MatchReplay {
  /**
   * 1, or 2 if a seed was replaced.
   */
  format: number;
  room: RoomId;
  mode: string;
  ruleset: string;
  /**
   * A snapshot, and then updates.
   */
  updates: (SnapshotPush | UpdatePush)[];
  dice: ReplayDice;
}
export interface ReplayDice {
  commitment: string;
  seed: string;
  nonces: {
    [k: string]: string;
  };
  rolled: number;
  /**
   * The seeds that were replaced, in order.
   */
  earlier?: string[];
}
