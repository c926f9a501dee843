"""`trialmaster event`. It talks to a running server, on a connection that displaces nobody."""

import inspect
import sys
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any

import typer

from trialmaster.client_sdk.addresses import socket_url
from trialmaster.client_sdk.client import DEFAULT_URL
from trialmaster.client_sdk.messages.events import LARGEST_ROSTER
from trialmaster.client_sdk.wire import Json
from trialmaster.server.cli import event_text
from trialmaster.server.cli.common import AsJson, Url, ask, fail, print_json
from trialmaster.server.cli.event_settings import OPTIONS, settings_of
from trialmaster.server.tournaments.export import as_csv

app = typer.Typer(help="Create and run events.", no_args_is_help=True)

Token = Annotated[
    str,
    typer.Option(
        envvar="TRIALMASTER_TOKEN", help="From `trialmaster account create NAME --role organizer`."
    ),
]
Event = Annotated[str, typer.Argument(help="The event's id.")]
Entrant = Annotated[str, typer.Argument(help="A name or an id.")]
Match = Annotated[str, typer.Argument(help="A match's id, as in R1-3.")]
OneMatch = Annotated[str | None, typer.Option(help="Only this match, as in R1-3.")]
Yes = Annotated[bool, typer.Option("--yes", help="Do it without asking.")]
Currency = StrEnum("Currency", ["honor", "valor", "auctorati"])
Table = StrEnum("Table", ["standings", "matches"])


class Desk:
    """Sends a command's requests, and prints its answer in the form that was asked for."""

    def __init__(self, url: str, token: str, *, as_json: bool) -> None:
        self.url, self.token, self.as_json = url, token, as_json

    def link(self, path: str) -> str:
        return f"http{socket_url(self.url).removeprefix('ws').removesuffix('/ws')}{path}"

    def ask(self, act: str, /, **fields: Any) -> Json:
        return ask(self.url, self.token, f"event.{act}", **fields)

    def answer(self, reply: Json, show: Callable[[Json], None] | str = "Done.") -> None:
        if self.as_json:
            print_json(reply)
        elif isinstance(show, str):
            event_text.say(show)
        else:
            show(reply)


def _common(token: Token, url: Url = DEFAULT_URL, as_json: AsJson = False) -> None:
    """The options of every command."""


def command(function: Callable[..., None]) -> None:
    """Declares a command. The common options become its Desk, and `**settings` takes them all."""

    def run(token: str, url: str, as_json: bool, **arguments: Any) -> None:
        function(Desk(url, token, as_json=as_json), **arguments)

    _, *own = inspect.signature(function).parameters.values()
    if own and own[-1].kind is own[-1].VAR_KEYWORD:
        own[-1:] = OPTIONS
    every = [*own, *inspect.signature(_common).parameters.values()]
    signature = inspect.Signature([each.replace(kind=each.KEYWORD_ONLY) for each in every])
    vars(run)["__signature__"] = signature
    run.__annotations__ = {each.name: each.annotation for each in every}
    app.command(function.__name__.strip("_").replace("_", "-"), help=function.__doc__)(run)


@command
def create(
    desk: Desk, title: Annotated[str, typer.Argument(metavar="NAME")], **options: Any
) -> None:
    """Create an event, and print its id and its sign-up link."""
    settings = {"name": title, "format": "single-elimination"} | settings_of(options)
    event = desk.ask("create", **settings)["event"]
    page = desk.link(f"/#/events/{event}")
    reply = {"event": event, "page": page, "sign_up": f"{page}/join"}
    desk.answer(reply, f"Event    {event}\nPage     {page}\nSign up  {page}/join")


@command
def update(desk: Desk, event: Event, **options: Any) -> None:
    """Change the settings that are given."""
    desk.answer(desk.ask("update", event=event, settings=settings_of(options)))


@command
def list_(desk: Desk) -> None:
    """List the events, unfinished ones first."""
    desk.answer(desk.ask("list"), event_text.show_list)


@command
def show(desk: Desk, event: Event) -> None:
    """Show an event's entrants, matches and standings."""
    desk.answer(desk.ask("get", event=event), event_text.show_event)


@command
def import_(
    desk: Desk, event: Event, file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)]
) -> None:
    """Enter a roster from CSV, and print a claim link for each new player."""
    try:
        with file.open(encoding="utf-8-sig", newline="") as opened:
            text = opened.read(LARGEST_ROSTER + 1)
    except UnicodeDecodeError:
        fail(f"{file} is not UTF-8 text. In the spreadsheet, save it as CSV UTF-8.")
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    if len(text.encode()) > LARGEST_ROSTER:
        fail(f"{file} is larger than a roster can be, which is {LARGEST_ROSTER} bytes.")
    desk.answer(
        _with_links(desk, desk.ask("import", event=event, csv=text)), event_text.show_claims
    )


@command
def claims(desk: Desk, event: Event) -> None:
    """Print the claim links that have not been used, as CSV."""
    reply = _with_links(desk, desk.ask("claims", event=event))
    rows = [(each["name"], each["team"], each["link"]) for each in reply["claims"]]
    desk.answer(reply, lambda _: _print_csv(as_csv(("name", "team", "link"), rows)))


def _with_links(desk: Desk, reply: Json) -> Json:
    return {**reply, "claims": [{**c, "link": desk.link(c["path"])} for c in reply["claims"]]}


def _print_csv(text: str) -> None:
    typer.echo(text.encode(), nl=False)


@command
def seed(desk: Desk, event: Event, entrants: list[str]) -> None:
    """Seed by hand, first seed first. Those not named follow."""
    desk.answer(desk.ask("seed", event=event, entrants=entrants))


@command
def add_bots(desk: Desk, event: Event, count: int) -> None:
    """Enter bots in a rehearsal."""
    desk.answer(desk.ask("add_bots", event=event, count=count))


@command
def check_in(desk: Desk, event: Event, entrant: Entrant) -> None:
    """Check an entrant in."""
    desk.answer(desk.ask("check_in", event=event, entrant=entrant))


@command
def withdraw(desk: Desk, event: Event, entrant: Entrant) -> None:
    """Take out an entrant, or one player of a team."""
    desk.answer(desk.ask("withdraw", event=event, entrant=entrant))


@command
def start(desk: Desk, event: Event) -> None:
    """Start now."""
    desk.answer(desk.ask("start", event=event))


@command
def advance(desk: Desk, event: Event, match: OneMatch = None) -> None:
    """Cut the break short."""
    desk.answer(desk.ask("advance", event=event, match=match))


@command
def pause(desk: Desk, event: Event, match: OneMatch = None) -> None:
    """Stop the clocks."""
    desk.answer(desk.ask("pause", event=event, match=match))


@command
def resume(desk: Desk, event: Event, match: OneMatch = None) -> None:
    """Go on after a pause."""
    desk.answer(desk.ask("resume", event=event, match=match))


@command
def add_time(desk: Desk, event: Event, seconds: float, match: OneMatch = None) -> None:
    """Add to breaks, grace times, turn clocks and time caps that are running."""
    desk.answer(desk.ask("add_time", event=event, seconds=seconds, match=match))


@command
def announce(desk: Desk, event: Event, text: str) -> None:
    """Tell every entrant, and the public page."""
    desk.answer(desk.ask("announce", event=event, text=text))


@command
def disqualify(desk: Desk, event: Event, entrant: Entrant, reason: str | None = None) -> None:
    """Put an entrant out, in last place and with no prize."""
    desk.answer(desk.ask("disqualify", event=event, entrant=entrant, reason=reason))


@command
def substitute(desk: Desk, event: Event, leaving: Entrant, entering: Entrant) -> None:
    """Put a substitute, or any other player, in a team member's place."""
    desk.answer(desk.ask("substitute", event=event, leaving=leaving, entering=entering))


@command
def correct(desk: Desk, event: Event, match: Match, winner: Entrant, yes: Yes = False) -> None:
    """Set a match's winner, after showing what depends on it."""
    _overrule(desk, "correct", yes, event=event, match=match, winner=winner)


@command
def replay(desk: Desk, event: Event, match: Match, yes: Yes = False) -> None:
    """Have a match played again, after showing what depends on it."""
    _overrule(desk, "replay", yes, event=event, match=match)


def _overrule(desk: Desk, act: str, yes: bool, **fields: str) -> None:
    effects = desk.ask(act, **fields)
    if not desk.as_json:
        event_text.show_effects(effects)
        yes = yes or (sys.stdin.isatty() and typer.confirm("Go ahead?"))
    if yes:
        desk.answer(desk.ask(act, **fields, confirm=effects["confirm"]))
    else:
        desk.answer(effects, "Nothing has changed. Add --yes to go ahead.")


@command
def cancel(desk: Desk, event: Event) -> None:
    """Call the event off. Its prizes go back to the budget."""
    desk.answer(desk.ask("cancel", event=event))


@command
def log(desk: Desk, event: Event) -> None:
    """Show the audit log."""
    entries: list[Json] = []
    before = None
    while page := desk.ask("log", event=event, before=before)["entries"]:
        entries, before = page + entries, page[0]["number"]
    desk.answer({"entries": entries}, event_text.show_log)


@command
def export(desk: Desk, event: Event, table: Table = Table["standings"]) -> None:
    """Print the results as CSV, or with --json all of them."""
    if desk.as_json:
        print_json(desk.ask("get", event=event))
    else:
        _print_csv(desk.ask("export", event=event, table=table.value)["csv"])


@command
def budget(desk: Desk) -> None:
    """Show what you can offer as prizes."""
    desk.answer(desk.ask("budget"), event_text.show_budget)


@command
def grant(desk: Desk, organizer: str, amount: int, currency: Currency = Currency["valor"]) -> None:
    """As an admin, add to an organizer's budget."""
    reply = desk.ask("grant", organizer=organizer, amount=amount, currency=currency.value)
    desk.answer(reply, event_text.show_budget)
