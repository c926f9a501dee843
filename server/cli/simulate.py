"""`trialmaster simulate`."""

from collections.abc import Iterable, Sequence
from typing import Annotated, TypeVar

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from trialmaster.cards.encounter_checks import rulesets_of
from trialmaster.cards.encounters import Encounter
from trialmaster.cards.library import Library
from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes import simulate as simulation
from trialmaster.modes.coliseum.encounter_modes import ENCOUNTER
from trialmaster.modes.encounters.state import PARTY
from trialmaster.modes.match import Outcome
from trialmaster.modes.registry import MODES
from trialmaster.modes.rulesets import DEFAULT_RULESET
from trialmaster.modes.simulate import SimulationSummary
from trialmaster.server.cli import own_bots
from trialmaster.server.cli.common import AsJson, Content, library_with, print_json
from trialmaster.server.rooms.settings import settings_for

T = TypeVar("T")

COMPARED_SEATS = 1, 4, 8


def simulate(
    mode: Annotated[str, typer.Argument(help=f"One of: {', '.join(MODES)}.")],
    ruleset: Annotated[str | None, typer.Option(help="The rules to play by.")] = None,
    seats: Annotated[int | None, typer.Option(help="Seats in all.")] = None,
    matches: Annotated[int, typer.Option(min=1, help="How many to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same matches.")] = 1,
    choose: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Fix a choice, as in map=ford.")
    ] = None,
    bots: Annotated[
        str | None,
        typer.Option(
            metavar="A,B", help="For each side: novice, regular, champion or FILE.py:FUNCTION."
        ),
    ] = None,
    content: Content = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play, with no server, and show who won."""
    library = library_with(content)
    if mode in MODES and MODES[mode].story:
        library = with_shipped(library)
    choices = dict(each.partition("=")[::2] for each in choose or ())
    try:
        terms = settings_for(CreateRoom(mode, seats, ruleset=ruleset, choices=choices), library)
    except Refused as refusal:
        raise typer.BadParameter(refusal.message) from refusal
    if MODES[mode].fit:
        choices = terms.choices
    elif (
        mode == ENCOUNTER.id
        and not (choices or as_json or bots)
        and (own := _own_encounters(library))
    ):
        _compare(library, own, ruleset, [seats] if seats else COMPARED_SEATS, matches, seed)
        return
    played: Iterable[Outcome | None]
    if bots is None:
        run = simulation.simulate(
            library, MODES[mode], terms.ruleset, terms.seats, matches, seed, choices
        )
        played = (match.outcome for match in run)
    else:
        players = own_bots.players_of(bots, MODES[mode].teams[: terms.seats])
        asked = {"ruleset": terms.ruleset, "seats": terms.seats, "choices": choices}
        played = own_bots.play(library, mode, asked, players, matches, seed)
    summary = simulation.summarize(MODES[mode], _tracked(played, matches))
    if as_json:
        print_json(summary)
    else:
        _print(summary)


def _own_encounters(library: Library) -> dict[str, Encounter]:
    shipped = library_with(None).house.encounters
    return {key: each for key, each in library.house.encounters.items() if each != shipped.get(key)}


def _compare(
    library: Library,
    own: dict[str, Encounter],
    ruleset: str | None,
    sizes: Sequence[int],
    matches: int,
    seed: int,
) -> None:
    """The party's chance in each of an author's encounters."""
    table = Table("Encounter", "Rules", *(f"Party of {size}" for size in sizes), box=None)
    for key, encounter in _tracked(own.items(), len(own)):
        able = rulesets_of(encounter, library.books)
        if (rules := ruleset or min(able, key=DEFAULT_RULESET.__ne__)) in able:
            chances = []
            for size in sizes:
                chosen = {"encounter": key}
                played = simulation.simulate(library, ENCOUNTER, rules, size, matches, seed, chosen)
                summary = simulation.summarize(ENCOUNTER, (match.outcome for match in played))
                won = summary["wins_by_side"][PARTY] / matches
                chances.append(f"{won:.0%} in {summary['median_rounds']:g} rounds")
            table.add_row(key, rules, *chances)
    Console(markup=False, highlight=False).print(table)


def _tracked(work: Iterable[T], total: int) -> Iterable[T]:
    errors = Console(stderr=True)
    quiet = not errors.is_terminal
    return track(work, "Playing", total, console=errors, transient=True, disable=quiet)


def _print(summary: SimulationSummary) -> None:
    console, matches = Console(markup=False, highlight=False), summary["matches"]
    console.print(f"{summary['finished']} of {matches} matches finished.")
    console.print(f"The median lasted {summary['median_rounds']:g} rounds.")
    endings = (f"{name} {count / matches:.1%}" for name, count in summary["endings"].items())
    console.print(f"Endings: {', '.join(endings)}.")
    wins = (
        f"{side} {summary['wins_by_side'][side] / matches:.1%} ({least:.1%} to {most:.1%})"
        for side, (least, most) in summary["intervals"].items()
    )
    console.print(f"Wins, with 95% intervals: {', '.join(wins)}.")
    table = Table("Card", "Played", "Won", box=None)
    for card, record in summary["cards"].items():
        table.add_row(card, str(record["played"]), f"{record['won'] / record['played']:.1%}")
    console.print(table)
