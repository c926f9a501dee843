"""A room with no I/O: inputs go in, in order, and each gives a step to store and send."""

from typing import cast

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.patch import diff
from trialmaster.client_sdk.protocol.basics import NO_PLAYER, Json, PlayerId
from trialmaster.client_sdk.protocol.events import (
    EndedEvent,
    PlainEvent,
    PlayerEvent,
    ReseededEvent,
    SeatChange,
)
from trialmaster.client_sdk.protocol.prompts import NO_CLOCK_SECONDS, PromptView
from trialmaster.client_sdk.protocol.views import RoomStatus, View
from trialmaster.modes.dice import Dice, commitment_of
from trialmaster.modes.match import (
    DRAFT,
    EVERYONE,
    REPLAY,
    SPECTATOR,
    Answer,
    Effort,
    Emitted,
    IllegalOption,
    Match,
    Outcome,
    Prompt,
    check_target,
)
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulings import Narrate, narration
from trialmaster.server.rooms import game_master, inputs, prompts, roll_call, seating
from trialmaster.server.rooms.inputs import Input
from trialmaster.server.rooms.prompts import seat_of
from trialmaster.server.rooms.state import EngineState, room_view, setup_of
from trialmaster.server.rooms.steps import Step
from trialmaster.server.rooms.waiting_room import WaitingRoom

MISSES_BEFORE_A_BOT = 2
UNATTENDED_TEXT = "Nobody is here, so the run waits."
NO_GAME_MASTER_TEXT = "The Game Master is away, so the table waits."


class RoomEngine:
    def __init__(self, state: EngineState, library: Library, saved_match: Json | None = None):
        self.state = state
        self.settings = state.settings
        self.seats = state.seats
        self.members = state.members
        self.library = library
        self.mode = MODES[state.settings.mode]
        self.dice = Dice(state.dice)
        self.match: Match | None = None
        self.outcome: Outcome | None = None
        self.prompts: dict[PlayerId, Prompt] = {}
        self.audiences: dict[str, str] = {}
        self._watching: tuple[str, ...] = ()
        self._emitted: list[Emitted] = []
        self._room_view: View | None = None
        if saved_match is not None:
            self.prompts = dict(self._open_match(saved_match).prompts)
        self.views = self._draw_views() if state.number else {EVERYONE: cast(View, {})}

    # Reading

    def audience(self, viewer: str) -> str:
        return self.audiences.get(viewer, EVERYONE)

    def seq(self, audience: str) -> int:
        return self.state.number - self.state.unsent.get(audience, 0)

    def prompt_id(self, player: PlayerId) -> str | None:
        if player not in self.prompts or self.state.status == "paused":
            return None
        return prompts.prompt_id(player, len(self.members[player].answers))

    def prompt_view(self, viewer: PlayerId, now: int) -> PromptView | None:
        if (prompt_id := self.prompt_id(viewer)) is None:
            return None
        return prompts.prompt_view(prompt_id, self.prompts[viewer], self._left(viewer, now))

    def is_timed(self, player: PlayerId) -> bool:
        return not self.state.untimed and player not in self.state.game_masters

    def _left(self, player: PlayerId, now: int) -> int:
        if not self.is_timed(player):
            return NO_CLOCK_SECONDS * 1000
        return max(0, self.state.clocks.running[player].deadline - now)

    def clocks(self, audience: str, now: int) -> dict[PlayerId, float]:
        """The seconds left to each person whom this audience may know the room to wait for."""
        state, seats = self.state, self.seats
        if self.match and state.status == "playing":
            return {
                player: self._left(player, now) / 1000
                for player in self.match.awaited(audience)
                if player in seats and not (seats[player].bot or seats[player].away)
            }
        if (due := roll_call.due(state)) is None:
            return {}
        left = max(0, due - now) / 1000
        return {player: left for player, seat in seats.items() if seat.awaited}

    def may_yet_draft(self, player: PlayerId) -> bool:
        drafting = player in self.prompts and self.prompts[player].clock == DRAFT
        return drafting or (self.match is None and player in self.seats)

    def resolve(self, player: PlayerId, option: int, target: str | None) -> Answer:
        """The answer that a position in the player's open prompt stands for."""
        options = self.prompts[player].options
        if not 0 <= option < len(options):
            raise Refused("illegal_option", f"The options run from 0 to {len(options) - 1}.")
        try:
            check_target(options[option], target)
        except IllegalOption as error:
            raise Refused("illegal_option", str(error)) from error
        return Answer(options[option].key, target)

    def awaits_return(self, player: PlayerId) -> bool:
        """Whether any sign of this player is to be taken as their `Return`."""
        seat = self.members[player]
        return (seat.away and not seat.conceded) or self.is_paused_for(player)

    def is_paused_for(self, player: PlayerId) -> bool:
        """Whether it is paused only until they come."""
        state = self.state
        return state.unattended and player in seating.people(state.game_masters or self.seats)

    @property
    def waits_for_players(self) -> bool:
        """A room with a Game Master waits for them instead."""
        return self.mode.waits and not self.settings.game_master

    # Changing

    def apply(self, room_input: Input) -> Step:
        """Raises Refused, having changed nothing, if the input is not allowed."""
        answered = NO_PLAYER
        match room_input:
            case inputs.Choose():
                answered = self._choose(room_input)
            case inputs.Proceed(key, target):
                self._playing().proceed(Answer(key, target))
            case inputs.Timeout(player):
                answered = self._time_out(player)
            case inputs.Sit():
                self._sit(room_input)
            case inputs.Rule():
                self._rule(room_input)
            case inputs.Start(by, without_bots):
                self._waiting_room(by).make_ready(by, self.library, without_bots=without_bots)
                self._start(room_input.at)
            case inputs.ChangeTeam(by):
                self._waiting_room(by).change_team(room_input)
            case inputs.SetBots(by, team, bots):
                self._waiting_room(by).set_bots(by, team, bots)
                self._room_view = None
            case inputs.StepAway(player):
                self._waiting_room(player).step_away(player)
            case inputs.OfferCharacters(player, characters):
                self.seats[player].characters = characters
                if self.match:
                    self.match.offer_characters(player, characters)
            case inputs.RollCall():
                self.outcome = roll_call.call(self.seats, self.settings, self.state.room)
                if self.outcome is None:
                    self._start(room_input.at)
            case inputs.Kick(by, player) if self.match and by in self.state.game_masters:
                self._leave(self._person(player), "is sent from the table.")
            case inputs.Kick(by, player):
                self._waiting_room(by).kick(by, player)
            case inputs.Leave(player):
                self._leave(player)
            case inputs.Return(player) if self.members[player].awaited:
                self.seats[player].awaited, self.seats[player].came = False, True
                self._emit_seat_change("joined", player, "sits down.")
            case inputs.Return(player):
                self._return(player, room_input.at)
            case inputs.TimeUp():
                self._playing().call_time()
            case inputs.Pause(text):
                self._pause(text, room_input.at)
            case inputs.Resume(text):
                self._resume(text, room_input.at)
            case inputs.AddTime(milliseconds, ruling) if ruling not in self.state.rulings:
                self.state.rulings.append(ruling)
                self._delay(milliseconds)
                text = f"The clocks gain {milliseconds / 1000:g} seconds."
                self._emitted.append(Emitted({"type": "time_added", "text": text}))
            case inputs.Reseed(seed):
                self._reseed(seed)
            case inputs.Unattended():
                text = NO_GAME_MASTER_TEXT if self.settings.game_master else UNATTENDED_TEXT
                self._pause(text, room_input.at)
                self.state.unattended = True
            case inputs.Close(reason, text):
                self.outcome = Outcome((), text, reason, 0)
        if self.match is None and self.outcome is None and self.state.status == "waiting":
            self._start_if_ready(room_input.at)
        self.state.number += 1
        self.state.at = room_input.at
        self._collect_events()
        if self.state.status == "playing" and self._everybody_away():
            self._pause(UNATTENDED_TEXT, room_input.at)
        step = self._show(self._update_prompts(answered))
        if self.outcome and self.match:
            self.match.close()
        return step

    def _playing(self) -> Match:
        if self.match is None:
            raise Refused("bad_request", "The match has not started.")
        return self.match

    def _everybody_away(self) -> bool:
        if not self.waits_for_players:
            return False
        return {self.seats[player].away for player in seating.people(self.seats)} == {True}

    def _pause(self, text: str, at: int) -> None:
        self._set_status(self._unpaused(), "paused", {"type": "paused", "text": text})
        self.state.paused = at

    def _resume(self, text: str, at: int) -> None:
        self._set_status("paused", self._unpaused(), {"type": "resumed", "text": text})
        self._delay(at - self.state.paused)
        for player in self.prompts if self.state.unattended else ():
            self._restart_clock(player, at)
        self.state.unattended = False

    def _reseed(self, seed: str) -> None:
        self.dice.reseed(seed)
        text = "The server's data has been restored or upgraded, so the dice have a new seed."
        event = ReseededEvent(type="reseeded", text=text, commitment=commitment_of(seed))
        self._emitted.append(Emitted(event))
        self._room_view = None

    def _unpaused(self) -> RoomStatus:
        return "playing" if self.match else "waiting"

    def _set_status(self, before: RoomStatus, after: RoomStatus, event: PlainEvent) -> None:
        if self.state.status != before:
            raise Refused("bad_request", f"The match is {self.state.status}, not {before}.")
        self.state.status, self._room_view = after, None
        self._emitted.append(Emitted(event))

    def _delay(self, milliseconds: int) -> None:
        self.state.started += milliseconds
        for clock in self.state.clocks.running.values():
            clock.deadline += milliseconds

    def _waiting_room(self, asker: PlayerId) -> WaitingRoom:
        if self.match is not None:
            seat_of(self.members, asker)
            raise Refused("bad_request", "The match has already started.")
        return WaitingRoom(self.state, self._emit_seat_change)

    def _sit(self, sit: inputs.Sit) -> None:
        if self.settings.tournament and self.state.number:
            raise Refused("room_full", "An event has given out these seats. You can still watch.")
        if self.match is not None and not any(p.player in self.state.barred for p in sit.people):
            raise Refused("room_full", "The match has started. You can still watch.")
        WaitingRoom(self.state, self._emit_seat_change).sit(sit, self.library)

    def _start_if_ready(self, at: int) -> None:
        waiting = self._waiting_room(NO_PLAYER)
        waiting.pass_host_on()
        if waiting.starts_by_itself():
            self._start(at)

    def _start(self, at: int) -> None:
        self.state.status, self.state.started, self._room_view = "playing", at, None
        self._emitted.append(Emitted({"type": "started", "text": f"{self.mode.name} begins."}))
        self._open_match(None)

    def _open_match(self, saved: Json | None) -> Match:
        setup, master = setup_of(self.state), self.state.game_master
        kind = (self.mode.hosted if master else None) or self.mode.match
        self.match = match = kind(setup, self.library, self.dice, saved)
        self.audiences = {who: match.audience(who) for who in (*self.seats, SPECTATOR, REPLAY)}
        self.audiences |= dict.fromkeys(self.state.game_masters, self.audiences[REPLAY])
        self._watching = tuple(dict.fromkeys(self.audiences.values()))
        self._note_who_is_away()
        return match

    def _note_who_is_away(self) -> None:
        if self.match:
            self.match.away = {player for player, seat in self.seats.items() if seat.away}

    def _rule(self, rule: inputs.Rule) -> None:
        game_master.check_ruling(self.state, rule)
        match rule.ruling:
            case inputs.SetClock(on):
                self.state.untimed, self._room_view = not on, None
                for player in self.prompts:
                    self._restart_clock(player, rule.at)
                text = "Turns are now timed." if on else "There is now no clock."
                self._emitted.append(Emitted({"type": "clock", "text": text}))
            case inputs.StandIn(player):
                self._send_away(self._person(player))
            case Narrate(text) if self.match is None:
                self._emitted.append(Emitted(narration(text, rule.by)))
            case ruling:
                try:
                    self._playing().rule(ruling)
                except IllegalOption as error:
                    raise Refused("bad_request", str(error)) from error
        game_master.note_ruling(self.state, rule)

    def _person(self, player: PlayerId) -> PlayerId:
        if player not in seating.people(self.seats):
            raise Refused("not_found", "No such player is seated here.", "player")
        return player

    def _send_away(self, player: PlayerId) -> None:
        self.seats[player].away = True
        self._emit_seat_change("away", player, "is away. A bot stands in until they return.")
        self._note_who_is_away()

    def _leave(self, player: PlayerId, text: str = "") -> None:
        if player in self.state.game_masters:
            if self.match:
                self.match.concede(player)
            else:
                self.outcome = Outcome((), "The Game Master closed the room.", "abandoned", 0)
            return
        if self.match is not None:
            self.seats[player].conceded = True
            leaves = self.mode.story or self.settings.game_master
            self._emit_seat_change("left", player, text or ("leaves." if leaves else "concedes."))
            self.match.concede(player)
            return
        self._emit_seat_change("left", player, "leaves.")
        if self.settings.tournament:
            self.seats[player].awaited = True
            return
        del self.seats[player]
        if not seating.people(self.members):
            self.outcome = Outcome((), "The room closed: everybody left.", "abandoned", 0)

    def _return(self, player: PlayerId, at: int) -> None:
        if player in self.state.game_masters:
            self._resume("The Game Master is back.", at)
            return
        if self.is_paused_for(player) or (self._everybody_away() and self.state.status == "paused"):
            self._resume("The run goes on.", at)
        seat = self.seats[player]
        seat.away, seat.missed, seat.came = False, 0, True
        self._emit_seat_change("returned", player, "is back.")
        self._note_who_is_away()
        self._restart_clock(player, at)

    def _choose(self, choose: inputs.Choose) -> PlayerId:
        seat = seat_of(self.members, choose.player)
        if choose.option is not None:
            if choose.nonce is not None and not any(seat.answers):
                self.dice.mix(choose.player, choose.nonce)
            seat.answers[-1] = prompts.answer_text(choose.option, choose.target)
            seat.missed = 0
        answer = Answer(choose.key, choose.target)
        if choose.player in self.prompts and choose.player in self.seats:
            self._note_effort(choose.player, answer, by_bot=choose.option is None)
        if choose.entrant is not None:
            self._playing().admit(choose.player, choose.entrant)
        self._playing().answer(choose.player, answer)
        return choose.player

    def _note_effort(
        self, player: PlayerId, answer: Answer | None, *, by_bot: bool = False
    ) -> None:
        seat, clock = self.seats[player], self.prompts[player].clock
        if clock == seat.last_turn and seat.turns[-1] is Effort.FULL:
            return
        effort = self._playing().effort(player, None if by_bot else answer)
        if effort is not None:
            seat.bot_played |= by_bot
            if not seat.bot:
                seat.note_turn(clock, effort)

    def _time_out(self, player: PlayerId) -> PlayerId:
        seat = self.seats[player]
        self._note_effort(player, None)
        if not self.prompts[player].brief:
            seat.missed += 1
            seat.timeouts += 1
            self._emit_seat_change("timeout", player, "runs out of time.")
            if seat.missed >= MISSES_BEFORE_A_BOT:
                self._send_away(player)
        self._playing().timeout(player)
        return player

    def _restart_clock(self, player: PlayerId, at: int) -> None:
        if clock := self.state.clocks.running.get(player):
            at = self.state.paused if self.state.status == "paused" else at
            clock.deadline = at + int(self.settings.turn_seconds * 1000)

    def _emit_seat_change(self, kind: SeatChange, player: PlayerId, text: str) -> None:
        event = PlayerEvent(type=kind, text=f"{self.seats[player].name} {text}", player=player)
        self._emitted.append(Emitted(event))
        self._room_view = None

    # Showing

    def _collect_events(self) -> None:
        if self.match is not None:
            self._emitted += self.match.take_events()
            self.outcome = self.outcome or self.match.outcome
        if self.settings.game_master:  # They hear all that anybody does.
            self._emitted = [Emitted(event, to and {*to, REPLAY}) for event, to in self._emitted]
        if outcome := self.outcome:
            self.state.status, self._room_view = "ended", None
            text, reason, winners = outcome.text, outcome.reason, list(outcome.winners)
            event = EndedEvent(type="ended", text=text, reason=reason, winners=winners, awards={})
            self._emitted.append(Emitted(event))

    def _update_prompts(self, answered: str) -> set[str]:
        """Opens and closes prompts. Returns the audiences of the seats whose prompt changed."""
        old, clocks, at = self.prompts, self.state.clocks, self.state.at
        self.prompts = dict(self.match.prompts) if self.match and not self.outcome else {}
        changed = set()
        at = self.state.paused if self.state.status == "paused" else at
        for player in old | self.prompts:
            before, after = old.get(player), self.prompts.get(player)
            if player != answered and before == after:
                continue
            changed.add(self.audience(player))
            if before is not None:
                clocks.stop(player, before, at)
            if after is not None:
                clocks.start(player, after, at, int(self.settings.turn_seconds * 1000))
                self.members[player].answers.append("")
        return changed

    def _show(self, prompted: set[str]) -> Step:
        old, self.views = self.views, self._draw_views()
        step, replay = Step(self._emitted, {}, {}, []), self.audience(REPLAY)
        self._emitted = []
        for audience, view in self.views.items():
            patch = diff(old[audience] if audience in old else old[EVERYONE], view)
            if audience == replay:
                step.replay_patch = patch
            # Even an empty update would tell an audience that something hidden has happened.
            if patch or audience in prompted or step.events(audience):
                step.patches[audience] = patch
            else:
                step.unaware.append(audience)
                self.state.unsent[audience] = self.state.unsent.get(audience, 0) + 1
        return step

    def _draw_views(self) -> dict[str, View]:
        own = self._room_view = self._room_view or room_view(self.state, self.library)
        if self.match is None:
            return {EVERYONE: own}
        return {audience: {**own, **self.match.view(audience)} for audience in self._watching}
