"""`trialmaster episode`."""

import asyncio
from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path
from typing import Annotated

import typer
from attrs import asdict
from rich.console import Console
from rich.progress import track
from rich.table import Table

from trialmaster.cards.library import Library
from trialmaster.cards.problems import ContentError
from trialmaster.client_sdk.client import DEFAULT_URL
from trialmaster.client_sdk.seasons import publish_season
from trialmaster.client_sdk.terminal.text import printable
from trialmaster.episodes import checking, folders, playtesting, story_map
from trialmaster.episodes.playtesting import PlaytestSummary
from trialmaster.episodes.schema import json_schema
from trialmaster.modes.sole_survivor.script import Season
from trialmaster.server.cli.common import (
    AsJson,
    Content,
    Url,
    ask,
    fail,
    library_with,
    print_json,
    with_client,
)

app = typer.Typer(help="Write, test and publish Sole Survivor seasons.", no_args_is_help=True)

Folder = Annotated[Path, typer.Argument(exists=True, help="A season's folder, or a pack.")]
Party = Annotated[int | None, typer.Option(help="How many players.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same dice and bots.")]
Token = Annotated[str, typer.Option(envvar="TRIALMASTER_TOKEN", help="An author's token.")]


def _checked(folder: Path, library: Library, *, prove: bool = True) -> checking.Report:
    report = checking.check(folder, library, prove=prove)
    if report.season is None:
        fail(ContentError(report.problems))
    return report


def _check_party(season: Season, party: int | None) -> None:
    if party is not None and party not in season.sizes:
        sizes = f"{season.party.least} to {season.party.most}"
        raise typer.BadParameter(f"This season is for {sizes} players.", param_hint="--party")


@app.command()
def new(folder: Annotated[Path, typer.Argument(help="A new or empty folder.")]) -> None:
    """Start a small season that passes `check` and plays."""
    try:
        folders.new(folder)
    except OSError as error:
        fail(error)
    typer.echo(f"A season is in {folder}. Next: trialmaster episode studio {folder}")


@app.command()
def check(folder: Folder, content: Content = None, as_json: AsJson = False) -> None:
    """Find every problem, prove that each party size can finish, and run its tests."""
    report = checking.check(folder, library_with(content))
    if as_json:
        found = {"problems": list(map(asdict, report.problems)), "proofs": report.proofs}
        print_json(found | {"notes": report.notes, "tests": report.tests})
    else:
        for problem in report.problems:
            typer.echo(str(problem))
        if report.proofs:
            verdicts = ", ".join(f"{size} {verdict}" for size, verdict in report.proofs.items())
            typer.echo(f"Party sizes: {verdicts} ({report.states:,} states).")
        for note in report.notes:
            typer.echo(note)
        if report.tests:
            typer.echo(f"Tests: {sum(report.tests.values())} of {len(report.tests)} pass.")
    if report.season is None:
        raise typer.Exit(1)


@app.command()
def playtest(
    folder: Folder,
    runs: Annotated[int, typer.Option(min=1, help="In all, shared among the party sizes.")] = 200,
    party: Party = None,
    seed: Seed = 1,
    html: Annotated[Path | None, typer.Option(help="Also write a report to this file.")] = None,
    log: Annotated[bool, typer.Option("--log", help="Print each run's events.")] = False,
    content: Content = None,
    as_json: AsJson = False,
) -> None:
    """Let bots play it, and show what they reached and how hard it was."""
    library, errors = library_with(content), Console(stderr=True)
    season = _checked(folder, library, prove=False).sound()
    _check_party(season, party)
    played = playtesting.play_runs(season, runs, seed, party, library)
    quiet = log or not errors.is_terminal
    shown = track(played, "Playing", runs, console=errors, transient=True, disable=quiet)
    summary = playtesting.summarize(season, _logged(shown, err=as_json) if log else shown)
    if as_json:
        print_json(summary)
    else:
        _print(summary)
    try:
        if html:
            html.write_text(story_map.html_report(season, summary), "utf-8")
    except OSError as error:
        fail(error)
    if summary["failures"]:
        raise typer.Exit(1)


def _logged(runs: Iterable[playtesting.Played], *, err: bool) -> Iterator[playtesting.Played]:
    for played in runs:
        typer.echo(printable("\n".join(event["text"] for event in played.events)), err=err)
        yield played


def _print(summary: PlaytestSummary) -> None:
    console = Console(markup=False, highlight=False, emoji=False)
    console.print(f"{summary['finished']} of {summary['runs']} runs finished.")
    sizes = ", ".join(f"{n}: {p['escapes'] / p['runs']:.0%}" for n, p in summary["parties"].items())
    console.print(f"Escapes: {summary['escape_rate']:.0%}. By party size, {sizes}.")
    for part in ("scenes", "unlocks", "endings"):
        missed = [key for key, count in summary[part].items() if not count]
        reached = f"{len(summary[part]) - len(missed)} of {len(summary[part])}"
        never = f" Never: {', '.join(missed)}." if missed else ""
        console.print(f"{part.title()} reached: {reached}.{never}")
    episodes = Table("Episode", "Rating", "Checks failed", "Fights lost", "Deaths", box=None)
    for key, row in summary["episodes"].items():
        deaths = ", ".join(f"{by} {count}" for by, count in row["deaths"].items())
        shares = (f"{row[name]:.0%}" for name in ("checks_failed", "fights_lost"))
        episodes.add_row(key, str(row["rating"]), *shares, deaths)
    cards = Table("Card", "Played", "Died", box=None)
    for key, card in summary["cards"].items():
        cards.add_row(key, str(card["played"]), f"{card['died'] / card['played']:.0%}")
    console.print("", episodes, "", cards)
    for failure in summary["failures"][:10]:
        console.print(printable(story_map.failure_text(failure)), style="red")


@app.command()
def graph(folder: Folder, content: Content = None) -> None:
    """Print the story map as Mermaid."""
    season = _checked(folder, library_with(content), prove=False).sound()
    typer.echo(story_map.graph(season), nl=False)


@app.command()
def play(
    folder: Folder,
    watch: Annotated[bool, typer.Option("--watch", help="Take up each save.")] = False,
    browser: Annotated[bool, typer.Option("--browser", help="Serve it to a browser.")] = False,
    party: Party = None,
    seed: Seed = 1,
    content: Content = None,
) -> None:
    """Play a season from its folder, with bots in the other seats."""
    from trialmaster.server.cli.rehearse import TerminalRehearsal, serve_draft

    library, watched = library_with(content), folder if watch else None
    season = (report := _checked(folder, library, prove=False)).sound()
    _check_party(season, party)
    size = party or season.party.most

    async def run() -> None:
        if browser:
            await serve_draft(report, size, content, watched)
        else:
            await TerminalRehearsal(season, library, size, seed).play(watched)

    with suppress(KeyboardInterrupt, EOFError):
        asyncio.run(run())


@app.command()
def studio(
    folder: Annotated[
        Path, typer.Argument(exists=True, file_okay=False, help="A season's folder.")
    ],
    port: Annotated[int, typer.Option(min=0, max=65535, help="0 takes a free one.")] = 8701,
    content: Content = None,
    url: Url = DEFAULT_URL,
    token: Annotated[str, typer.Option(envvar="TRIALMASTER_TOKEN", help="To publish with.")] = "",
) -> None:
    """Play, map and paint a season in the browser, as you write it."""
    from trialmaster.server.studio.serving import serve_studio
    from trialmaster.server.studio.studio import Studio

    try:
        with suppress(KeyboardInterrupt):
            asyncio.run(serve_studio(Studio(folder, library_with(content), url, token), port))
    except OSError as error:
        fail(f"The studio cannot listen on port {port}: {error.strerror}. Give another --port.")


@app.command()
def pack(
    folder: Folder,
    out: Annotated[Path, typer.Option(help="The folder to write to.")] = Path(),
    content: Content = None,
) -> None:
    """Check it, and write it as one file named for its version and hash."""
    try:
        typer.echo(folders.pack(_checked(folder, library_with(content)), out))
    except OSError as error:
        fail(error)


@app.command()
def publish(folder: Folder, token: Token, url: Url = DEFAULT_URL, content: Content = None) -> None:
    """Send it to a running server. Runs in progress keep their version."""
    packed = folders.pack_of(_checked(folder, library_with(content)))
    reply = with_client(
        url, token, lambda client: publish_season(client, packed.files, packed.pictures)
    )
    typer.echo(printable(f"Published {reply['season']} {reply['version']} ({reply['hash'][:12]})."))


@app.command()
def withdraw(season: str, version: int, token: Token, url: Url = DEFAULT_URL) -> None:
    """Stop offering a version. Runs in progress play on."""
    offered = ask(url, token, "season.withdraw", season=season, version=version).get("offered")
    typer.echo(f"Withdrawn. {f'Version {offered} is' if offered else 'No version is'} on offer.")


@app.command()
def schema() -> None:
    """Print the format's JSON Schema, for editors."""
    typer.echo(json_schema(), nl=False)
