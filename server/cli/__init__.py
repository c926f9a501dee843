"""The `trialmaster` command, a module for each group of commands."""

import io
import sys

import typer

from trialmaster.server.cli import (
    account,
    cards,
    episode,
    event,
    ledger,
    loadtest,
    maintenance,
    play,
    protocol,
    replay,
    serve,
    simulate,
)

app = typer.Typer(
    help="An unofficial game server for Slayers of Rings & Crowns.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(serve.serve)
app.command()(play.play)
app.command()(simulate.simulate)
app.command()(loadtest.loadtest)
app.command()(maintenance.backup)
app.command()(maintenance.move)
app.add_typer(account.app, name="account")
app.add_typer(cards.app, name="cards")
app.add_typer(episode.app, name="episode")
app.add_typer(event.app, name="event")
app.add_typer(ledger.app, name="ledger")
app.add_typer(protocol.app, name="protocol")
app.add_typer(replay.app, name="replay")


def main() -> None:
    for stream in sys.stdout, sys.stderr:  # A name need not fit the terminal's encoding.
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")
    app()
