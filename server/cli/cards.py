"""`trialmaster cards`."""

from pathlib import Path
from typing import Annotated

import typer
from attrs import asdict
from rich.console import Console
from rich.table import Table

from trialmaster.cards.library import check_library
from trialmaster.modes.registry import house_flaws
from trialmaster.server.cli.common import AsJson, Content, library_with, print_json

app = typer.Typer(help="Cards, gear, maps and house numbers.", no_args_is_help=True)


@app.command()
def check(
    place: Annotated[
        Path | None, typer.Argument(exists=True, help="A folder or file of your own content.")
    ] = None,
    content: Content = None,
    as_json: AsJson = False,
) -> None:
    """Find every problem in your content, laid over the shipped content."""
    library, problems = check_library(place or content, house_flaws)
    if as_json:
        print_json({"problems": [asdict(problem) for problem in problems]})
    else:
        for problem in problems:
            typer.echo(str(problem))
        if library is not None:
            cards = sum(len(book.cards) for book in library.books.values())
            maps, encounters = len(library.house.maps), len(library.house.encounters)
            typer.echo(f"All is well: {cards} Cards and {maps} maps. Encounters: {encounters}.")
    if library is None:
        raise typer.Exit(1)


@app.command("list")
def list_cards(content: Content = None) -> None:
    """List the Cards."""
    table = Table("Ruleset", "Id", "Name", "Plays like", box=None)
    for ruleset, book in library_with(content).books.items():
        for key, card in book.cards.items():
            table.add_row(ruleset, key, card.name, card.text)
    Console(markup=False, emoji=False).print(table)
