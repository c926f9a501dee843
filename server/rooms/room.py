"""A live room: it takes its inputs one at a time, stores each, and only then tells of it."""

import asyncio
import secrets
from collections.abc import Callable
from contextlib import suppress
from random import Random
from typing import Any

import structlog
from attrs import frozen
from sqlalchemy import Connection

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.messages.rooms import Act
from trialmaster.client_sdk.wire import Json
from trialmaster.modes.machine import OWN, SPECTATOR
from trialmaster.server.careers import fielding
from trialmaster.server.rooms import asking, directory, inputs, recovery, storage
from trialmaster.server.rooms.directory import Entry
from trialmaster.server.rooms.gallery import Gallery
from trialmaster.server.rooms.glass import Hourglass
from trialmaster.server.rooms.inputs import Arrival, Input
from trialmaster.server.rooms.line import Frame, Line
from trialmaster.server.rooms.steps import Step, events_since
from trialmaster.server.rooms.table import Table
from trialmaster.server.store.store import JournalRow, Store

SNAPSHOT_EVERY = 8
RETRY_SECONDS = 1.0
MOST_FAULTS = 3
RELOAD_SECONDS = 1.0
"""A story holds still so long without its people before it tells of a pause."""
VOID = "The server could not carry this match on, so it is void. It costs nobody anything."

log = structlog.get_logger()
_bots = Random()
_MOVES = inputs.Choose, inputs.Proceed
"""The inputs that leave the seats as they are."""


class Ended(Exception):
    """The room ended, or moved, before this request's turn came. Its record has the answer."""


@frozen
class Deed:
    """The facts about a room that never change while one server owns it."""

    id: str
    code: str
    epoch: int
    content: str
    library: Library


class Room:
    def __init__(
        self,
        deed: Deed,
        table: Table,
        store: Store,
        glass: Hourglass,
        gone: Callable[["Room"], None],
        exposed: bool = False,
    ) -> None:
        self.id = deed.id
        self.deed = deed
        self.table = table
        """It is ahead of the store during a commit. Hold the lock to show any of its match."""
        self.entry = Entry.of(table)
        """What the directory holds."""
        self.ended = False
        """It is over, as far as this server is concerned."""
        self._store = store
        self._glass = glass
        self._gone = gone
        self._loop = asyncio.get_running_loop()
        self._lock = asyncio.Lock()
        self._lines: dict[Line, str] = {}
        self._last: Step | None = None
        self._stale: dict[Line, int] | None = None
        """After a failed commit, the last `seq` that each line was sent."""
        self._exposed = exposed
        """Its seed may be known, and is replaced before anything else happens."""
        self._unattended_since: float | None = None
        self._faults = 0
        self._timer: asyncio.TimerHandle | None = None
        self._rings = 0.0
        self._tending: asyncio.Task[None] | None = None
        self._stopped = False
        self._origin = glass.now() - table.state.at / 1000

    @property
    def lines(self) -> list[Line]:
        return list(self._lines)

    def now(self) -> int:
        return int((self._glass.now() - self._origin) * 1000)

    # Requests

    async def act(self, player: str, act: Act) -> None:
        async with self._lock:
            await self._refresh()
            table = self.table
            sitter = asking.sitter_of(table.seats, player)
            if table.state.unattended and not sitter.conceded:
                await self._take(inputs.Return(player))
            if act.prompt != table.prompt_id(player):
                if sitter.away and not sitter.conceded:
                    await self._take(inputs.Return(player))
                asking.check_repeat(table.seats, player, act.prompt, act.option, act.target)
                return
            answer = table.resolve(player, act.option, act.target)
            choose = inputs.Choose(player, *answer, act.option, act.nonce)
            if answer.key.startswith(OWN):
                choose.entrant = await self._store.read(
                    lambda c: fielding.entrant_of(c, table.library, table.terms, choose)
                )
            if sitter.away:
                await self._take(inputs.Return(player))
            await self._take(choose)

    async def preview(self, player: str, act: Act) -> Json:
        async with self._lock:
            await self._refresh()
            table = self.table
            asking.sitter_of(table.seats, player)
            if table.match is None or act.prompt != table.prompt_id(player):
                raise asking.stale_prompt()
            return table.match.preview(player, table.resolve(player, act.option, act.target))

    async def join(self, line: Line, person: Arrival, since: int | None) -> None:
        async with self._lock:
            await self._refresh()
            sitter = self.table.seats.get(person.player)
            if sitter is None:
                library, terms = self.table.library, self.table.terms
                await self._store.read(lambda c: fielding.introduce(c, library, terms, [person]))
                await self._take(inputs.Sit([person]))
            elif sitter.awaited or self.table.awaits_return(person.player):
                await self._take(inputs.Return(person.player))
            await self._attach(line, person.player, since)

    async def watch(self, line: Line, player: str, since: int | None) -> None:
        async with self._lock:
            await self._refresh()
            if self.table.state.unattended and player in self.entry.people:
                await self._take(inputs.Return(player))
            await self._attach(line, player if player in self.table.seats else SPECTATOR, since)

    async def take(self, happening: Input) -> None:
        async with self._lock:
            await self._refresh()
            # Leaving a room in which one does not sit changes nothing.
            if not isinstance(happening, inputs.Leave) or happening.player in self.entry.people:
                await self._take(happening)

    def drop(self, line: Line) -> None:
        self._lines.pop(line, None)
        line.part(self.id)
        if self.table.mode.story:
            self._arm()

    # Its life

    def open(self, first: Step | None = None) -> None:
        """Starts the clocks, from the time of the last input."""
        self._last = first
        self._origin = self._glass.now() - self.table.state.at / 1000
        self._arm()

    async def doubt(self) -> None:
        """Checks it against what is stored."""
        async with self._lock:
            if self._stale is None:
                self._stale = self._sent(self.table.state.number, self.table.state.unsent)
            with suppress(Ended):
                await self._refresh()

    def open_gallery(self, delay: float, emptied: Callable[[], object]) -> Gallery:
        """Call it as the room opens, when its table is what is stored."""
        gallery = Gallery(delay, self._snapshot(SPECTATOR, []), emptied)
        self._lines[gallery] = SPECTATOR
        return gallery

    async def stop(self) -> None:
        """Takes a snapshot, so that the next server has nothing to replay."""
        self._stopped = True
        self._arm()
        async with self._lock:
            if not self.ended and self._stale is None:
                self.table.state.at = self.now()
                epoch, columns = self.deed.epoch, {"snapshot": recovery.snapshot(self.table)}
                await self._store.write(lambda c: storage.save(c, self.id, epoch, columns, None))

    def row(self, happening: Input, step: Step, snapshot: bytes | None = None) -> JournalRow:
        return {
            "room": self.id,
            "number": self.table.state.number,
            "epoch": self.deed.epoch,
            "input": inputs.encode_input(happening),
            "rolled": self.table.state.dice.rolled,
            "shown": step.pack(),
            "snapshot": snapshot,
        }

    # Store, then tell

    async def _take(self, happening: Input) -> None:
        table, state = self.table, self.table.state
        happening.at = self.now()
        number, unsent, unrolled = state.number, dict(state.unsent), not state.dice.rolled
        try:
            step = table.apply(happening)
            plain = type(happening) in _MOVES and state.status == self.entry.status
            entry = self.entry if plain or table.outcome else Entry.of(table)
            # The first roll seals the dice, and a void match must still be able to prove them.
            sealed = unrolled and state.dice.rolled > 0
            await self._commit(happening, step, entry, plain=plain, sealed=sealed)
        except BaseException as error:
            if not isinstance(error, Refused) or state.number != number:
                self._stale = self._sent(number, unsent)
                self._arm()
            raise
        self._faults, self.entry = 0, entry
        self._tell(step)
        if table.outcome:
            self._end()
        self._arm()

    def _sent(self, number: int, unsent: dict[str, int]) -> dict[Line, int]:
        audience = self.table.audience
        return {line: number - unsent.get(audience(who), 0) for line, who in self._lines.items()}

    def _commit(
        self, happening: Input, step: Step, entry: Entry, *, plain: bool, sealed: bool
    ) -> Any:
        table, epoch, seated = self.table, self.deed.epoch, self.entry.people
        pick = happening if isinstance(happening, inputs.Choose) and happening.entrant else None
        if plain and not (table.outcome or pick):
            # A restored table may have renumbered its prompts, which its journal does not show.
            due = sealed or self._last is None or not table.state.number % SNAPSHOT_EVERY
            snapshot = recovery.snapshot(table) if due else None
            return self._store.append(self.row(happening, step, snapshot))
        columns = {} if table.outcome else {"snapshot": recovery.snapshot(table), **entry.columns()}
        if isinstance(happening, inputs.Reseed):
            columns["exposed"] = False

        def write(connection: Connection) -> None:
            if pick:
                fielding.claim(connection, table.library, table.terms, self.id, pick)
            if table.outcome:
                storage.finish(connection, table, epoch, step)
            else:
                storage.save(connection, self.id, epoch, columns, self.row(happening, step))
                directory.reseat(connection, self.id, seated, entry.people)

        return self._store.write(write)

    def _tell(self, step: Step) -> None:
        table, now = self.table, self.now()
        self._last = step
        frames = {
            audience: Frame(
                {
                    "type": "update",
                    "room": self.id,
                    "seq": table.seq(audience),
                    "events": step.events(audience),
                    "patch": patch,
                    "prompt": None,
                }
            )
            for audience, patch in step.patches.items()
        }
        for line, viewer in list(self._lines.items()):
            gone = viewer != SPECTATOR and viewer not in table.seats
            if frame := frames.get(table.audience(viewer)):
                prompt = table.prompt_view(viewer, now)
                line.push(Frame({**frame.message, "prompt": prompt}) if prompt else frame)
            if gone:
                self.drop(line)

    async def _attach(self, line: Line, viewer: str, since: int | None) -> None:
        table, audience = self.table, self.table.audience(viewer)
        events: list[Json] = []
        if since is None:
            events = self._last.events(audience) if self._last else []
        elif since < table.seq(audience):
            events = await self._store.read(
                lambda c: events_since(storage.steps(c, self.id), audience, since)
            )
        self._lines[line] = viewer
        line.rooms.add(self.id)
        line.push(Frame(self._snapshot(viewer, events)))
        if table.mode.story:
            self._arm()

    def _snapshot(self, viewer: str, events: list[Json]) -> Json:
        table, audience = self.table, self.table.audience(viewer)
        heading = {"type": "snapshot", "room": self.id, "seq": table.seq(audience)}
        prompt = table.prompt_view(viewer, self.now())
        return {**heading, "view": table.views[audience], "events": events, "prompt": prompt}

    def _end(self) -> None:
        self.ended = True
        for line in list(self._lines):
            self.drop(line)
        self._gone(self)

    async def _refresh(self) -> None:
        """After a failed or uncertain commit, goes back to what is stored."""
        if self._stale is not None and not self.ended:
            await self._reload(self._stale)
        if self.ended:
            raise Ended
        if self._exposed:
            await self._take(inputs.Reseed(secrets.token_hex(32)))
            self._exposed = False

    async def _reload(self, sent: dict[Line, int]) -> None:
        found = await self._store.read(lambda connection: storage.load(connection, [self.id]))
        if not found:
            record = await self._store.read(lambda connection: storage.record(connection, self.id))
            for line, viewer in self._lines.items():
                if record is not None:
                    line.push(Frame(record.snapshot(viewer, sent.get(line))))
            self._end()
        elif found[0].epoch != self.deed.epoch:
            lines, self._lines = self._lines, {}
            for line in lines:
                line.stray(self.id, sent.get(line))
            self._end()
        else:
            library = self.deed.library
            self.table, sound = await self._store.read(lambda c: rebuild(c, found[0], library))
            self.entry, self._exposed = Entry.of(self.table), found[0].exposed
            self.open()
            for line, viewer in list(self._lines.items()):
                await self._attach(line, viewer, sent.get(line))
            self._stale = None
            if not sound or self._faults >= MOST_FAULTS:
                await self._take(inputs.Close("void", VOID))
        self._arm()

    # Clocks and bots

    def _arm(self) -> None:
        """Keeps one timer. One that would ring early is left to ring, which is cheaper."""
        when = None
        if self._stale is not None or not self._glass.running:
            when = self._glass.now() + RETRY_SECONDS
        elif (pause := self._pause_due()) is not None:
            when = pause
        elif (due := self.table.next_due()) is not None:
            when = self._origin + (due + 1) / 1000
        if self.ended or self._stopped:
            when = None
        if self._timer and (when is None or when < self._rings):
            self._timer.cancel()
            self._timer = None
        if when is not None and self._timer is None and self._tending is None:
            self._rings = when
            self._timer = self._loop.call_later(max(0, when - self._glass.now()), self._ring)

    def _pause_due(self) -> float | None:
        """None unless this is a story in play to which none of its people is connected."""
        table = self.table
        if not table.mode.story or table.state.status != "playing":
            unattended = False
        else:
            present = (table.seats.get(viewer) for viewer in self._lines.values())
            unattended = not any(seat and not (seat.away or seat.conceded) for seat in present)
        if not unattended:
            self._unattended_since = None
            return None
        self._unattended_since = self._unattended_since or self._glass.now()
        return self._unattended_since + RELOAD_SECONDS

    def _due(self) -> Input | None:
        if (pause := self._pause_due()) is not None:
            return inputs.Unattended() if self._glass.now() >= pause else None
        return self.table.due(self.now(), _bots)

    def _ring(self) -> None:
        self._timer = None
        self._tending = self._loop.create_task(self._tend())

    async def _tend(self) -> None:
        try:
            async with self._lock:
                await self._refresh()
                going = self._glass.running and not self._stopped
                if going and (happening := self._due()):
                    await self._take(happening)
        except (Ended, Refused):
            pass  # Over, or the store is down and the timer tries again.
        except Exception:
            log.exception("room fault", room=self.id)
            self._faults += 1
            self._stale = self._stale or {}
        finally:
            self._tending = None
            self._arm()


def rebuild(connection: Connection, stored: storage.Stored, library: Library) -> tuple[Table, bool]:
    """The table, and whether it is sound. One that is not must be closed as void."""
    try:
        return recovery.restore(stored.snapshot, stored.journal, library), True
    except Exception:
        log.exception("journal does not replay", room=stored.id)
        rows = storage.whole_journal(connection, stored.id)
        return recovery.remains(stored.snapshot, rows, library), False
