"""A match with no server and no clock, played one answer at a time."""

from random import Random
from typing import Any

import msgspec

from trialmaster.cards.library import Library, load_library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import BotLevel, PlayerId, RoomId
from trialmaster.client_sdk.protocol.events import EndedEvent, GameEvent
from trialmaster.client_sdk.protocol.prompts import Preview
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.client_sdk.protocol.views import View
from trialmaster.client_sdk.room import Option, Prompt
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes.bots.champion import solve
from trialmaster.modes.bots.levels import LEVELS, decide
from trialmaster.modes.dice import DiceState
from trialmaster.modes.match import Answer, Match
from trialmaster.modes.registry import MODES
from trialmaster.server.rooms import deadlines, inputs
from trialmaster.server.rooms.deadlines import Thinking
from trialmaster.server.rooms.engine import RoomEngine
from trialmaster.server.rooms.settings import settings_for
from trialmaster.server.rooms.state import EngineState


class LocalMatch:
    """It runs a server's own room, so its prompts and views are those of the SDK.

    The terms are the fields of `room.create`. You play every seat that `bots` leaves, and by
    default that is one.
    """

    def __init__(
        self, mode: str, *, seed: int | str = 1, library: Library | None = None, **terms: Any
    ) -> None:
        self._rng = rng = Random(seed)
        if library is None:
            story = mode in MODES and MODES[mode].story
            library = with_shipped(load_library()) if story else load_library()
        settings = settings_for(_request(mode, terms), library, rng)
        bots = terms.get("bots", settings.seats - 1)
        state = EngineState(RoomId("r_local"), settings, DiceState(rng.randbytes(32).hex()))
        self.engine = RoomEngine(state, library)
        self.players = [PlayerId(f"p_{n}") for n in range(1, settings.seats - bots + 1)]
        self._events: dict[PlayerId, list[GameEvent]] = {player: [] for player in self.players}
        people = [inputs.Arrival(player, f"Player {player[2:]}") for player in self.players]
        self._apply(inputs.Sit(people, [None] * bots))
        self._play_on()

    @property
    def player(self) -> PlayerId:
        """The one of `players` who must answer, or at the end the first."""
        return next((each for each in self.players if each in self.engine.prompts), self.players[0])

    @property
    def prompt(self) -> Prompt | None:
        """None once the match has ended."""
        shown = self.engine.prompt_view(self.player, 0)
        return msgspec.json.decode(msgspec.json.encode(shown), type=Prompt) if shown else None

    @property
    def view(self) -> View:
        view: View = _as_sent(self.engine.views[self.engine.audience(self.player)])
        return view

    @property
    def events(self) -> list[GameEvent]:
        """All that this player has been told."""
        return self._events[self.player]

    @property
    def result(self) -> EndedEvent | None:
        return next((event for event in self.events[-1:] if event["type"] == "ended"), None)

    def act(self, option: Option | int, target: str | None = None) -> None:
        """Answers the prompt, and lets the bots play on. An illegal answer raises Refused."""
        index, answer = self._resolve(option, target)
        self._apply(inputs.Choose(self.player, *answer, index))
        self._play_on()

    def preview(self, option: Option | int, target: str | None = None) -> Preview:
        _, answer = self._resolve(option, target)
        shown: Preview = _as_sent(self._match().preview(self.player, answer))
        return shown

    def suggest(self, level: BotLevel = "regular") -> tuple[int, str | None]:
        """What a house bot would answer."""
        key, target = decide(self._match(), self.player, self._rng, _level(level))
        return [option.key for option in self.engine.prompts[self.player].options].index(
            key
        ), target

    def _match(self) -> Match:
        if self.engine.outcome or self.engine.match is None:
            raise Refused("stale_prompt", "The match has ended.")
        return self.engine.match

    def _resolve(self, option: Option | int, target: str | None) -> tuple[int, Answer]:
        self._match()
        if not isinstance(option, int):
            prompt = self.prompt
            if prompt is None or option not in prompt.options:
                message = f"{option!r} is not one of `prompt.options`, or the position of one."
                raise Refused("illegal_option", message)
            option = prompt.options.index(option)
        return option, self.engine.resolve(self.player, option, target)

    def _play_on(self) -> None:
        engine = self.engine
        while not engine.outcome and (due := deadlines.due(engine, 0, self._rng)):
            if isinstance(due, Thinking):
                due = inputs.Choose(due.player, *solve(due.puzzle))
            self._apply(due)

    def _apply(self, room_input: inputs.Input) -> None:
        step = self.engine.apply(room_input)
        for player, events in self._events.items():
            events += _as_sent(step.events(self.engine.audience(player)))


def _request(mode: str, terms: dict[str, Any]) -> CreateRoom:
    known = "seats", "bots", "bot_level", "ruleset", "choices", "season"
    if others := [name for name in terms if name not in known]:
        message = f"A local match has no `{others[0]}`. Try: {', '.join(known)}."
        raise Refused("bad_request", message)
    _level(terms.get("bot_level", "regular"))
    try:
        return msgspec.convert({"mode": mode, **terms}, CreateRoom)
    except msgspec.ValidationError as error:
        raise Refused("bad_request", str(error)) from error


def _level(level: BotLevel) -> BotLevel:
    if level not in LEVELS:
        raise Refused("bad_request", f"There is no bot level `{level}`. Try: {', '.join(LEVELS)}.")
    return level


def _as_sent(message: object) -> Any:
    return msgspec.json.decode(msgspec.json.encode(message))
