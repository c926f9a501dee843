"""The open prompts: their ids, their clocks, and what each seat has answered."""

import zlib

import msgspec
from attrs import Factory, define

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import PlayerId
from trialmaster.client_sdk.protocol.prompts import PromptView
from trialmaster.modes.match import Prompt
from trialmaster.server.rooms.seating import Members, SeatState

BRIEF_MILLISECONDS = 15_000


@define
class Clock:
    name: str
    asked: int
    deadline: int


@define
class Clocks:
    running: dict[PlayerId, Clock] = Factory(dict)
    banked: dict[PlayerId, tuple[str, int]] = Factory(dict)
    """What was left on a seat's clock when a prompt out of turn stopped it."""

    def stop(self, player: PlayerId, prompt: Prompt, at: int) -> None:
        clock = self.running.pop(player)
        if not prompt.brief:
            self.banked[player] = clock.name, clock.deadline - at

    def start(self, player: PlayerId, prompt: Prompt, at: int, turn: int) -> None:
        name, left = self.banked.get(player, ("", 0))
        if name != prompt.clock:
            left = min(turn, BRIEF_MILLISECONDS) if prompt.brief else turn
        self.running[player] = Clock(prompt.clock, at, at + left)


def prompt_id(player: PlayerId, serial: int) -> str:
    return f"{player[-4:]}.{serial}"


def answer_text(option: int, target: str | None) -> str:
    return f"{option} {target or ''}"


def check_repeat(
    seats: Members, player: PlayerId, prompt: str, option: int, target: str | None
) -> None:
    """Lets a request about a past prompt through only if it repeats the answer that was given."""
    answers, serial = seat_of(seats, player).answers, prompt.rpartition(".")[2]
    if serial.isascii() and serial.isdigit() and 0 < int(serial) <= len(answers):
        given = prompt_id(player, int(serial)), answers[int(serial) - 1]
        if given == (prompt, answer_text(option, target)):
            return
    raise stale_prompt()


def seat_of(seats: Members, player: PlayerId) -> SeatState:
    if player not in seats:
        raise Refused("forbidden", "You have no seat in this room.")
    return seats[player]


def stale_prompt() -> Refused:
    return Refused("stale_prompt", "That prompt is not open.")


def digest(prompt: Prompt) -> int:
    """Tells whether a restored match offers what it offered when it was saved."""
    return zlib.crc32(msgspec.msgpack.encode([(o.key, o.targets) for o in prompt.options]))


def prompt_view(prompt_id: str, prompt: Prompt, milliseconds_left: int) -> PromptView:
    return {
        "id": prompt_id,
        "text": prompt.text,
        "seconds_left": max(0, milliseconds_left) / 1000,
        "default": prompt.default,
        "options": prompt.options,
    }
