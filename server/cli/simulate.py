"""`trialmaster simulate`."""

from typing import Annotated

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.rooms import CreateRoom
from trialmaster.episodes.shipped import with_shipped
from trialmaster.modes import simulate as simulation
from trialmaster.modes.registry import MODES
from trialmaster.modes.simulate import SimulationSummary
from trialmaster.server.cli.common import AsJson, Content, library_with, print_json
from trialmaster.server.rooms.settings import settings_for


def simulate(
    mode: Annotated[str, typer.Argument(help=f"One of: {', '.join(MODES)}.")],
    ruleset: Annotated[str | None, typer.Option(help="The rules to play by.")] = None,
    seats: Annotated[int | None, typer.Option(help="Seats in all.")] = None,
    matches: Annotated[int, typer.Option(min=1, help="How many to play.")] = 200,
    seed: Annotated[int, typer.Option(help="The same seed gives the same matches.")] = 1,
    choose: Annotated[
        list[str] | None, typer.Option(metavar="NAME=VALUE", help="Fix a choice, as in map=ford.")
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
    played = simulation.simulate(
        library, MODES[mode], terms.ruleset, terms.seats, matches, seed, choices
    )
    errors = Console(stderr=True)
    quiet = not errors.is_terminal
    shown = track(played, "Playing", matches, console=errors, transient=True, disable=quiet)
    summary = simulation.summarize(MODES[mode], shown)
    if as_json:
        print_json(summary)
    else:
        _print(summary)


def _print(summary: SimulationSummary) -> None:
    console, matches = Console(markup=False, highlight=False), summary["matches"]
    console.print(f"{summary['finished']} of {matches} matches finished.")
    console.print(f"The median lasted {summary['median_rounds']:g} rounds.")
    for title, counts in (("Endings", summary["endings"]), ("Wins", summary["wins_by_side"])):
        shares = ", ".join(f"{name} {count / matches:.1%}" for name, count in counts.items())
        console.print(f"{title}: {shares}.")
    table = Table("Card", "Played", "Won", box=None)
    for card, record in summary["cards"].items():
        table.add_row(card, str(record["played"]), f"{record['won'] / record['played']:.1%}")
    console.print(table)
