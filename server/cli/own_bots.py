"""The players that `simulate --bots` names: house bots, and functions in files."""

import importlib.util
import random
import sys
import traceback
from collections.abc import Iterator, Mapping, Sequence
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, cast

import typer

from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.basics import BotLevel
from trialmaster.client_sdk.room import Bot
from trialmaster.modes.bots.levels import LEVELS
from trialmaster.modes.match import Outcome
from trialmaster.modes.simulate import MAX_ANSWERS
from trialmaster.server.local_match import LocalMatch

Players = Mapping[str, BotLevel | Bot]


def players_of(text: str, teams: Sequence[str]) -> Players:
    """One for each team, or one for them all."""
    names = [name.strip() for name in text.split(",")]
    if len(teams) == 1 and names[1:] == ["regular"]:  # The monsters.
        names.pop()
    if len(names) not in (1, len(teams)):
        sides = ", ".join(teams)
        raise _bad(f"Name one player, or one for each side that has seats: {sides}.")
    players = [name if name in LEVELS else _function(name) for name in names]
    return dict(zip(teams, players * len(teams), strict=False))


def play(
    library: Library, mode: str, terms: dict[str, Any], players: Players, matches: int, seed: int
) -> Iterator[Outcome | None]:
    for number in range(1, matches + 1):
        random.seed(f"{seed}:{number}")  # For a function that draws from it.
        match = LocalMatch(mode, seed=f"{seed}:{number}", library=library, bots=0, **terms)
        for _ in range(MAX_ANSWERS):
            if match.result:
                break
            player = players[match.engine.seats[match.player].team]
            if isinstance(player, str):
                match.act(*match.suggest(player))
            else:
                _ask(player, match, number)
        yield match.engine.outcome


def _ask(bot: Bot, match: LocalMatch, number: int) -> None:
    prompt = match.prompt
    assert prompt
    lead = f"In match {number}, asked {prompt.text!r}, your function"
    try:
        with redirect_stdout(sys.stderr):
            answer: object = bot(prompt, match.view)
    except Exception as error:
        raise _failed(f"{lead} raised an error.", error) from None
    if not (isinstance(answer, tuple | list) and len(answer) == 2):
        raise _failed(f"{lead} returned {answer!r}. Return `option, target` or `option, None`.")
    try:
        match.act(*answer)
    except Refused as refusal:
        raise _failed(f"{lead} gave an illegal answer. {refusal.message}") from None


def _function(name: str) -> Bot:
    file, _, function = name.rpartition(":")
    if not file.endswith(".py"):
        raise _bad(f"`{name}` is none of {', '.join(LEVELS)} and FILE.py:FUNCTION.")
    path = Path(file).expanduser()
    spec = importlib.util.spec_from_file_location(f"bot_{path.stem}", path)
    if not (path.is_file() and spec and spec.loader):
        raise _bad(f"There is no file {file}.")
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    sys.path.append(str(path.resolve().parent))  # It may import the files beside it.
    try:
        with redirect_stdout(sys.stderr):
            spec.loader.exec_module(module)
    except Exception as error:
        raise _failed(f"{file} cannot be loaded.", error) from None
    if not callable(found := getattr(module, function, None)):
        raise _bad(f"{file} has no function `{function}`.")
    return cast(Bot, found)


def _bad(message: str) -> typer.BadParameter:
    return typer.BadParameter(message, param_hint="--bots")


def _failed(message: str, error: Exception | None = None) -> typer.Exit:
    if error and error.__traceback__:
        traceback.print_exception(error.with_traceback(error.__traceback__.tb_next))
    print(message, file=sys.stderr)
    return typer.Exit(1)
