"""A live room: it takes its inputs one at a time, stores each, and only then sends it out."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import structlog
from attrs import frozen
from sqlalchemy import Connection

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId, RoomId
from trialmaster.client_sdk.protocol.events import GameEvent
from trialmaster.client_sdk.protocol.prompts import Preview
from trialmaster.client_sdk.protocol.rooms import Act
from trialmaster.modes.match import OWN, SPECTATOR
from trialmaster.server.chance import Chance
from trialmaster.server.clock import Timer
from trialmaster.server.rooms import (
    deadlines,
    directory,
    game_master,
    inputs,
    prompts,
    pushes,
    recovery,
    storage,
)
from trialmaster.server.rooms.attendance import Attendance
from trialmaster.server.rooms.champions import Champions
from trialmaster.server.rooms.clock import RoomClock
from trialmaster.server.rooms.contents import Content
from trialmaster.server.rooms.deadlines import Thinking
from trialmaster.server.rooms.delayed_feed import DelayedFeed
from trialmaster.server.rooms.directory import Entry
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.hooks import EndHook, EntryHooks
from trialmaster.server.rooms.inputs import Arrival, Input
from trialmaster.server.rooms.steps import Step, events_since
from trialmaster.server.rooms.subscriber import Subscriber
from trialmaster.server.store import statements
from trialmaster.server.store.store import JournalRow, Store
from trialmaster.server.transport.outgoing import Frame

SNAPSHOT_INPUTS = 8
SNAPSHOT_MS = 2000
"""A snapshot waits for both. A restart replays no more than those inputs, or that time's work."""
RETRY_SECONDS = 1.0
MAX_FAULTS = 3
VOID = "The server could not carry this match on, so it is void. It costs nobody anything."

log = structlog.get_logger()
_MOVES = inputs.Choose, inputs.Proceed
"""The inputs that leave the seats as they are."""


class Ended(Exception):
    """The room ended, or moved, before this request's turn came. Its record has the answer."""


@frozen
class RoomIdentity:
    """The facts about a room that never change while one server owns it."""

    id: RoomId
    code: str
    epoch: int
    content: Content


@frozen
class RoomContext:
    """What all of a server's rooms are given."""

    store: Store
    clock: RoomClock
    chance: Chance
    entry_hooks: EntryHooks
    end_hooks: tuple[EndHook, ...]
    champions: Champions


class Room:
    def __init__(
        self,
        identity: RoomIdentity,
        engine: RoomEngine,
        context: RoomContext,
        on_end: Callable[["Room"], None],
        exposed: bool = False,
    ) -> None:
        self.id = identity.id
        self.identity = identity
        self.engine = engine
        """It is ahead of the store during a commit. Hold the lock to show any of its match."""
        self.entry = Entry.of(engine)
        """What the directory holds."""
        self.ended = False
        """It is over, as far as this server is concerned."""
        self._context = context
        self._store = context.store
        self._clock = context.clock
        self._entry_hooks = context.entry_hooks
        self._bots = context.chance.bot_generator()
        self._on_end = on_end
        self._lock = asyncio.Lock()
        self._subscribers: dict[Subscriber, PlayerId] = {}
        self._last: Step | None = None
        self._last_sent: dict[str, Step] = {}
        """By audience. The very last step may be one that it must not know of."""
        self._sent_before_failure: dict[Subscriber, int] | None = None
        """After a failed commit, the last `seq` that each subscriber was sent."""
        self._exposed = exposed
        """Its seed may be known, and is replaced before anything else happens."""
        self._attendance = Attendance(context.clock, can_wait=engine.settings.can_wait)
        self._snapshot_due = SNAPSHOT_INPUTS, SNAPSHOT_MS
        self._faults = 0
        self._timer: Timer | None = None
        self._timer_due = 0.0
        self._timer_task: asyncio.Task[None] | None = None
        self._stopped = False
        self.last_used = self._clock.now()
        self._origin = self._clock.now() - engine.state.at / 1000

    @property
    def subscribers(self) -> list[Subscriber]:
        return list(self._subscribers)

    def now(self) -> int:
        return int((self._clock.now() - self._origin) * 1000)

    # Requests

    async def act(self, player: PlayerId, act: Act) -> None:
        async with self._lock:
            await self._refresh()
            engine = self.engine
            seat = prompts.seat_of(engine.members, player)
            if engine.is_paused_for(player):
                await self._apply(inputs.Return(player))
            if act.prompt != engine.prompt_id(player):
                if seat.away and not seat.conceded:
                    await self._apply(inputs.Return(player))
                prompts.check_repeat(engine.members, player, act.prompt, act.option, act.target)
                return
            answer = engine.resolve(player, act.option, act.target)
            choose = inputs.Choose(player, *answer, act.option, act.nonce)
            if answer.key.startswith(OWN):
                choose.entrant = await self._store.read(
                    lambda c: self._entry_hooks.entrant_of(
                        c, engine.library, engine.settings, choose
                    )
                )
            if seat.away:
                await self._apply(inputs.Return(player))
            await self._apply(choose)

    async def preview(self, player: PlayerId, act: Act) -> Preview:
        async with self._lock:
            await self._refresh()
            engine = self.engine
            prompts.seat_of(engine.members, player)
            if engine.match is None or act.prompt != engine.prompt_id(player):
                raise prompts.stale_prompt()
            return engine.match.preview(player, engine.resolve(player, act.option, act.target))

    async def join(self, subscriber: Subscriber, person: Arrival, since: int | None) -> None:
        async with self._lock:
            await self._refresh()
            engine, player = self.engine, person.player
            seat, library, settings = engine.members.get(player), engine.library, engine.settings
            if seat is None or engine.may_yet_draft(player):
                await self._store.read(
                    lambda c: self._entry_hooks.fill_arrivals(c, library, settings, [person])
                )
                if seat and seat.characters != person.characters:
                    await self._apply(inputs.OfferCharacters(player, person.characters))
            if seat is None:
                await self._apply(inputs.Sit([person]))
            elif seat.awaited or engine.awaits_return(player):
                await self._apply(inputs.Return(player))
            await self._attach(subscriber, player, since)

    async def watch(self, subscriber: Subscriber, player: PlayerId, since: int | None) -> None:
        async with self._lock:
            await self._refresh()
            if self.engine.is_paused_for(player):
                await self._apply(inputs.Return(player))
            await self._attach(
                subscriber, player if player in self.engine.members else SPECTATOR, since
            )

    async def submit(self, room_input: Input) -> None:
        async with self._lock:
            await self._refresh()
            # Leaving a room in which one does not sit changes nothing.
            if not isinstance(room_input, inputs.Leave) or room_input.player in self.entry.people:
                await self._apply(room_input)

    async def rule(self, rule: inputs.Rule) -> None:
        async with self._lock:
            await self._refresh()
            if self.engine.is_paused_for(rule.by) and rule.by == self.engine.state.game_master:
                await self._apply(inputs.Return(rule.by))
            if not game_master.is_repeat(self.engine.state, rule):
                await self._apply(rule)

    def drop(self, subscriber: Subscriber) -> None:
        self._subscribers.pop(subscriber, None)
        subscriber.unsubscribe(self.id)
        self.last_used = self._clock.now()
        if not self.ended:
            self._schedule()

    # Opening and stopping

    def open(self, first: Step | None = None) -> None:
        """Starts the clocks, from the time of the last input."""
        self._last = first
        self._last_sent = dict.fromkeys(first.patches, first) if first else {}
        self._origin = self._clock.now() - self.engine.state.at / 1000
        self._schedule()

    async def verify_ownership(self) -> None:
        """Reloads the room, which ends it here if another node now owns it."""
        async with self._lock:
            if self._sent_before_failure is None:
                self._sent_before_failure = self._sent(
                    self.engine.state.number, self.engine.state.unsent
                )
            with suppress(Ended):
                await self._refresh()

    def can_sleep(self) -> bool:
        """It waits for somebody to come back, and has nothing under way."""
        busy = self._lock.locked() or self._sent_before_failure is not None or self._subscribers
        paused = self.entry.status == "paused" and not self.engine.settings.tournament
        return paused and not busy

    def sleep(self) -> None:
        self._end()
        self._schedule()
        if self.engine.match:
            self.engine.match.close()

    def open_delayed_feed(self, delay: float, emptied: Callable[[], object]) -> DelayedFeed:
        """Call it as the room opens, while its engine matches what is stored."""
        first = pushes.snapshot(self.engine, SPECTATOR, [], self.now())
        feed = DelayedFeed(self._clock, delay, first, emptied)
        self._subscribers[feed] = SPECTATOR
        return feed

    async def stop(self) -> None:
        """Takes a snapshot, so that the next server has nothing to replay."""
        self._stopped = True
        self._schedule()
        async with self._lock:
            if not self.ended and self._sent_before_failure is None:
                self.engine.state.at = self.now()
                epoch, columns = self.identity.epoch, {"snapshot": recovery.snapshot(self.engine)}
                await self._store.write(lambda c: storage.save(c, self.id, epoch, columns, None))

    def row(self, room_input: Input, step: Step, snapshot: bytes | None = None) -> JournalRow:
        return {
            "room": self.id,
            "number": self.engine.state.number,
            "epoch": self.identity.epoch,
            "input": inputs.encode_input(room_input),
            "rolled": self.engine.state.dice.rolled,
            "shown": step.pack(),
            "snapshot": snapshot,
        }

    # Store, then send

    async def _apply(self, room_input: Input) -> None:
        engine, state = self.engine, self.engine.state
        room_input.at = self.now()
        number, unsent, unrolled = state.number, dict(state.unsent), not state.dice.rolled
        try:
            step = engine.apply(room_input)
            plain = type(room_input) in _MOVES and state.status == self.entry.status
            entry = self.entry if plain or engine.outcome else Entry.of(engine)
            first_roll = unrolled and state.dice.rolled > 0
            await self._commit(room_input, step, entry, plain=plain, first_roll=first_roll)
        except BaseException as error:
            if not isinstance(error, Refused) or state.number != number:
                self._sent_before_failure = self._sent(number, unsent)
                self._schedule()
            raise
        self._faults, self.entry = 0, entry
        self._broadcast(step, same_seats=plain)
        if engine.outcome:
            self._end()
        self._schedule()

    def _sent(self, number: int, unsent: dict[str, int]) -> dict[Subscriber, int]:
        audience = self.engine.audience
        return {
            subscriber: number - unsent.get(audience(who), 0)
            for subscriber, who in self._subscribers.items()
        }

    def _commit(
        self, room_input: Input, step: Step, entry: Entry, *, plain: bool, first_roll: bool
    ) -> Any:
        engine, epoch, seated = self.engine, self.identity.epoch, self.entry.people
        pick = room_input if isinstance(room_input, inputs.Choose) and room_input.entrant else None
        if plain and not (engine.outcome or pick):
            # The first roll fixes the nonces, which a void match needs in order to prove its dice.
            # With no last step the engine was just restored, and may have renumbered its prompts.
            state, (number, at), snapshot = engine.state, self._snapshot_due, None
            if first_roll or self._last is None or (state.number >= number and state.at >= at):
                snapshot = recovery.snapshot(engine)
                self._snapshot_due = state.number + SNAPSHOT_INPUTS, state.at + SNAPSHOT_MS
            return self._store.append(self.row(room_input, step, snapshot))
        columns = (
            {} if engine.outcome else {"snapshot": recovery.snapshot(engine), **entry.columns()}
        )
        if isinstance(room_input, inputs.Reseed):
            columns["exposed"] = False

        def write(connection: Connection) -> None:
            if pick:
                self._entry_hooks.claim(connection, engine.library, engine.settings, self.id, pick)
            if engine.outcome:
                storage.finish(connection, engine, epoch, step, self._context.end_hooks)
            else:
                storage.save(connection, self.id, epoch, columns, self.row(room_input, step))
                directory.reseat(connection, self.id, seated, entry.people)

        return self._store.write(write)

    def _broadcast(self, step: Step, *, same_seats: bool) -> None:
        self._last = step
        for audience in step.patches:
            self._last_sent[audience] = step
        pushes.send_updates(self.engine, step, self.now(), self._subscribers)
        for subscriber, viewer in () if same_seats else list(self._subscribers.items()):
            if viewer not in self.engine.members and viewer != SPECTATOR:
                self.drop(subscriber)

    async def _attach(self, subscriber: Subscriber, viewer: PlayerId, since: int | None) -> None:
        engine, audience = self.engine, self.engine.audience(viewer)
        events: list[GameEvent] = []
        if since is None:
            events = last.events(audience) if (last := self._last_sent.get(audience)) else []
        elif since < engine.seq(audience):
            events = await self._store.read(
                lambda c: events_since(statements.steps(c, self.id), audience, since)
            )
        self._subscribers[subscriber] = viewer
        subscriber.rooms.add(self.id)
        subscriber.push(Frame(pushes.snapshot(engine, viewer, events, self.now())))
        self._schedule()

    def _end(self) -> None:
        self.ended = True
        for subscriber in list(self._subscribers):
            self.drop(subscriber)
        self._on_end(self)

    async def _refresh(self) -> None:
        """After a failed or uncertain commit, goes back to what is stored."""
        if self._sent_before_failure is not None and not self.ended:
            await self._reload(self._sent_before_failure)
        if self.ended:
            raise Ended
        if self._exposed:
            await self._apply(inputs.Reseed(self._context.chance.dice_seed()))
            self._exposed = False

    async def _reload(self, sent: dict[Subscriber, int]) -> None:
        found = await self._store.read(lambda connection: storage.load(connection, [self.id]))
        if not found:
            record = await self._store.read(lambda connection: storage.record(connection, self.id))
            for subscriber, viewer in self._subscribers.items():
                if record is not None:
                    subscriber.push(Frame(record.snapshot(viewer, sent.get(subscriber))))
            self._end()
        elif found[0].epoch != self.identity.epoch:
            subscribers, self._subscribers = self._subscribers, {}
            for subscriber in subscribers:
                subscriber.room_moved(self.id, sent.get(subscriber))
            self._end()
        else:
            library = self.identity.content.library
            self.engine, sound = await self._store.read(
                lambda c: storage.rebuild(c, found[0], library)
            )
            self.entry, self._exposed = Entry.of(self.engine), found[0].exposed
            self.open()
            for subscriber, viewer in list(self._subscribers.items()):
                await self._attach(subscriber, viewer, sent.get(subscriber))
            self._sent_before_failure = None
            if not sound or self._faults >= MAX_FAULTS:
                await self._apply(inputs.Close("void", VOID))
        self._schedule()

    # Clocks and bots

    def _schedule(self) -> None:
        """Keeps one timer. An earlier one is kept: waking early is cheaper than rescheduling."""
        when = None
        if self._sent_before_failure is not None or not self._clock.running:
            when = self._clock.now() + RETRY_SECONDS
        elif absence := self._attendance.next_input(self.engine, self._subscribers.values()):
            when = absence[0]
        elif (due := deadlines.next_due(self.engine)) is not None:
            when = self._origin + (due + 1) / 1000
        if self.ended or self._stopped:
            when = None
        if self._timer and (when is None or when < self._timer_due):
            self._timer.cancel()
            self._timer = None
        if when is not None and self._timer is None and self._timer_task is None:
            self._timer_due = when
            self._timer = self._clock.call_later(max(0, when - self._clock.now()), self._on_timer)

    def _due(self) -> Input | Thinking | None:
        absence = self._attendance.next_input(self.engine, self._subscribers.values())
        if absence:
            return absence[1] if self._clock.now() >= absence[0] else None
        return deadlines.due(self.engine, self.now(), self._bots)

    def _on_timer(self) -> None:
        self._timer = None
        self._timer_task = asyncio.create_task(self._run_due_input())

    async def _run_due_input(self) -> None:
        try:
            async with self._lock:
                await self._refresh()
                due = self._due() if self._clock.running and not self._stopped else None
                if due and not isinstance(due, Thinking):
                    await self._apply(due)
            if isinstance(due, Thinking):
                await self._think(due)
        except (Ended, Refused):
            pass  # Over, or the store is down and the timer tries again.
        except Exception:
            log.exception("room fault", room=self.id)
            self._faults += 1
            self._sent_before_failure = self._sent_before_failure or {}
        finally:
            self._timer_task = None
            self._schedule()

    async def _think(self, thinking: Thinking) -> None:
        """The room takes other inputs meanwhile. After one, the champion must think again."""
        engine = self.engine
        answer = await self._context.champions.solve(thinking.puzzle)
        async with self._lock:
            if self._clock.running and not self._stopped:
                await self._refresh()
                if self.engine is engine and engine.state.number == thinking.number:
                    await self._apply(inputs.Choose(thinking.player, *answer))
