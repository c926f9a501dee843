"""A room as one client sees it, kept up to date."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable
from typing import Any, Protocol, cast

import msgspec
from attrs import field, frozen

from trialmaster.client_sdk.errors import Refused, TrialmasterError
from trialmaster.client_sdk.patch import merged
from trialmaster.client_sdk.protocol.basics import Json, PlayerId
from trialmaster.client_sdk.protocol.events import EndedEvent, GameEvent
from trialmaster.client_sdk.protocol.prompts import Preview
from trialmaster.client_sdk.protocol.rooms import SnapshotPush, UpdatePush
from trialmaster.client_sdk.protocol.views import View


@frozen(kw_only=True)
class Option:
    kind: str
    label: str
    key: str = ""
    targets: tuple[str, ...] = ()
    cost: str = ""
    spends: dict[str, int] = field(factory=dict, hash=False)
    text: str = ""
    chances: dict[str, int] = field(factory=dict, hash=False)
    taken: bool = False


@frozen(kw_only=True)
class Prompt:
    id: str
    text: str
    options: tuple[Option, ...]
    default: int
    seconds_left: float = field(eq=False)


@frozen(kw_only=True)
class Update:
    """One message from a room, with the view and the prompt as they stood after it."""

    seq: int
    events: list[GameEvent]
    view: View
    prompt: Prompt | None


Bot = Callable[[Prompt, View], tuple[Option | int, str | None]]
"""It returns one of the prompt's options, and its target or None."""


class _Owner(Protocol):
    """What a room needs of its client."""

    player: PlayerId

    async def request(self, kind: str, /, **fields: Any) -> Json: ...
    async def _enter(self, kind: str, **fields: Any) -> "Room": ...
    def _forget(self, room: "Room") -> None: ...


class Room:
    """Get one from a Client. Its attributes follow the server by themselves."""

    def __init__(self, client: _Owner, room_id: str) -> None:
        self.id = room_id
        self.code: str | None = None
        self.seq = 0
        self.view = cast(View, {})
        self.prompt: Prompt | None = None
        self.clocks: dict[PlayerId, float] = {}
        """The people whom the room waits for, with their seconds left at the last update."""
        self.events: list[GameEvent] = []
        """Every event that this client has received."""
        self.nonce = secrets.token_hex(16)
        """This client's share in the dice. It is sent with the first answer."""
        self._client = client
        self._watching = False
        self._answered = False
        self._offered: Prompt | None = None
        self._left = False
        self._failure: TrialmasterError | None = None
        self._changed = asyncio.Event()

    @property
    def result(self) -> EndedEvent | None:
        """The `ended` event, once there is one."""
        return next((event for event in reversed(self.events) if event["type"] == "ended"), None)

    async def prompts(self) -> AsyncIterator[Prompt]:
        """Each prompt for this player, until the match ends or the player is out of it."""
        self._offered = None
        while True:
            await self._until(lambda: self.prompt not in (None, self._offered))
            if self._is_over() or self.prompt is None:
                return
            self._offered = self.prompt
            yield self.prompt

    async def updates(self) -> AsyncIterator[Update]:
        """The room now and after each change. A slow reader gets several changes as one."""
        told, seen = 0, None
        while True:
            await self._until(lambda: (self.seq, self.prompt) != seen)  # noqa: B023  # Used at once.
            events, over = self.events[told:], self._is_over()
            told, seen = len(self.events), (self.seq, self.prompt)
            yield Update(seq=self.seq, events=events, view=self.view, prompt=self.prompt)
            if over:
                return

    async def act(self, prompt: Prompt, option: Option | int, target: str | None = None) -> bool:
        """Answers a prompt. False means that it had closed, as when its time ran out."""
        nonce = None if self._answered else self.nonce
        try:
            await self._client.request("act", **self._choice(prompt, option, target), nonce=nonce)
        except Refused as refusal:
            if refusal.code != "stale_prompt":
                raise
            return False
        self._answered = True
        return True

    async def play(self, bot: Bot) -> EndedEvent | None:
        """Lets a function answer every prompt. Returns the `result`."""
        async for prompt in self.prompts():
            await self.act(prompt, *bot(prompt, self.view))
        return self.result

    async def preview(
        self, prompt: Prompt, option: Option | int, target: str | None = None
    ) -> Preview:
        """The odds, path and cost of an answer, without giving it."""
        reply = await self._client.request("preview", **self._choice(prompt, option, target))
        return cast(Preview, reply)

    async def start(self) -> None:
        """The host starts the match, and bots fill the empty seats."""
        await self._client.request("room.start", room=self.id)

    async def kick(self, player: str) -> None:
        await self._client.request("room.kick", room=self.id, player=player)

    async def change_team(
        self, team: str, player: str | None = None, swap: str | None = None
    ) -> None:
        """Before the start. The host may move another player, and swap with one of that team."""
        await self._client.request("room.team", room=self.id, team=team, player=player, swap=swap)

    async def leave(self) -> None:
        """Leaves the room, which concedes a running match."""
        await self._client.request("room.leave", room=self.id)
        self._left = True
        self._client._forget(self)
        self._wake()

    async def rematch(self) -> "Room":
        """A new room on the same terms. All who ask get the same one."""
        return await self._client._enter("room.rematch", room=self.id)

    def _choice(self, prompt: Prompt, option: Option | int, target: str | None) -> Json:
        index = option if isinstance(option, int) else prompt.options.index(option)
        return {"room": self.id, "prompt": prompt.id, "option": index, "target": target}

    def _is_over(self) -> bool:
        return self._left or self.view.get("status") == "ended"

    async def _until(self, ready: Callable[[], bool]) -> None:
        while not (self._is_over() or ready()):
            if self._failure:
                raise self._failure
            await self._changed.wait()

    def _rejoin(self) -> Json:
        kind = "room.watch" if self._watching else "room.join"
        return {"type": kind, "room": self.id, "code": self.code, "since": self.seq}

    def _receive(self, message: SnapshotPush | UpdatePush) -> bool:
        """False means that an update was missed, and a snapshot is needed."""
        if message["type"] == "snapshot":
            self.view = message["view"]
        elif message["seq"] == self.seq + 1:
            self.view = merged(self.view, message["patch"])
        else:
            return bool(message["seq"] <= self.seq)
        if message["seq"] > self.seq:
            self.events += message["events"]
        self.seq, self.clocks = message["seq"], message.get("clocks", {})
        self.prompt = msgspec.convert(message["prompt"], Prompt) if message["prompt"] else None
        if self.prompt is None:
            self._offered = None  # After a pause, the same prompt is asked again.
        me = self._client.player
        self._left |= any(e["type"] == "kicked" and e["player"] == me for e in message["events"])
        self._wake()
        return True

    def _wake(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()
