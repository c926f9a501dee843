"""`trialmaster event`. It talks to a running server, on a connection that displaces nobody."""

import inspect
import sys
from base64 import b64encode
from collections.abc import Callable
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, cast

import typer

from trialmaster.client_sdk.addresses import socket_url
from trialmaster.client_sdk.client import DEFAULT_URL
from trialmaster.client_sdk.protocol.basics import Json
from trialmaster.client_sdk.protocol.tournament_views import LogEntry, RulingEffects
from trialmaster.client_sdk.protocol.tournaments import MAX_ROSTER_LENGTH
from trialmaster.server.cli import event_text
from trialmaster.server.cli.common import AsJson, Url, ask, fail, print_json
from trialmaster.server.cli.event_settings import OPTIONS, settings_of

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


class Remote:
    """Sends a command's requests, and prints its answer in the form that was asked for."""

    def __init__(self, url: str, token: str, *, as_json: bool) -> None:
        self.url, self.token, self.as_json = url, token, as_json

    def link(self, path: str) -> str:
        return f"http{socket_url(self.url).removeprefix('ws').removesuffix('/ws')}{path}"

    def ask(self, act: str, /, **fields: Any) -> Json:
        return ask(self.url, self.token, f"event.{act}", **fields)

    def answer(self, reply: Json, show: Callable[[Any], None] | str = "Done.") -> None:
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
        function(Remote(url, token, as_json=as_json), **arguments)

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
    remote: Remote, title: Annotated[str, typer.Argument(metavar="NAME")], **options: Any
) -> None:
    """Create an event, and print its id and its sign-up link."""
    settings = {"name": title, "format": "single-elimination"} | settings_of(options)
    _show_links(remote, remote.ask("create", **settings)["event"])


@command
def copy(
    remote: Remote,
    event: Event,
    name: str | None = None,
    starts_at: Annotated[str | None, typer.Option(help="By default, a week later.")] = None,
    prizes: Annotated[bool, typer.Option(help="Offer the same prizes.")] = True,
) -> None:
    """Create an event with the same settings, for next week."""
    asked = {"name": name, "starts_at": starts_at, "prizes": "same" if prizes else "none"}
    _show_links(remote, remote.ask("copy", event=event, **asked)["event"])


def _show_links(remote: Remote, event: str) -> None:
    page = remote.link(f"/#/events/{event}")
    reply = {"event": event, "page": page, "sign_up": f"{page}/join"}
    remote.answer(reply, f"Event    {event}\nPage     {page}\nSign up  {page}/join")


@command
def update(remote: Remote, event: Event, **options: Any) -> None:
    """Change the settings that are given."""
    remote.answer(remote.ask("update", event=event, settings=settings_of(options)))


@command
def list_(remote: Remote) -> None:
    """List the events, unfinished ones first."""
    remote.answer(remote.ask("list"), event_text.show_list)


@command
def show(remote: Remote, event: Event) -> None:
    """Show an event's entrants, matches and standings."""
    remote.answer(remote.ask("get", event=event), event_text.show_event)


@command
def import_(
    remote: Remote,
    event: Event,
    file: Annotated[Path, typer.Argument(exists=True, dir_okay=False)],
    sheet: Annotated[str | None, typer.Option(help="A workbook's, if several hold names.")] = None,
    columns: Annotated[
        str | None,
        typer.Option(help="What each holds, as in ',name,team'. By default, its heading says."),
    ] = None,
    encoding: Annotated[
        str | None, typer.Option(help="If it is neither Unicode nor Windows-1252, as in cp1250.")
    ] = None,
    headings: Annotated[bool, typer.Option(help="Whether the first row is headings.")] = True,
    preview: Annotated[bool, typer.Option("--preview", help="Only show what it would do.")] = False,
) -> None:
    """Enter a roster from CSV, .xlsx or .ods, and print a claim link for each new player."""
    try:
        with file.open("rb") as opened:
            data = opened.read(MAX_ROSTER_LENGTH + 1)
    except OSError as error:
        fail(f"Cannot read {file}: {error.strerror}.")
    if len(data) > MAX_ROSTER_LENGTH:
        fail(f"{file} is larger than a roster can be, which is {MAX_ROSTER_LENGTH} bytes.")
    picked = columns and [each.strip().lower() for each in columns.split(",")]
    fields = {
        "file": b64encode(data).decode(),
        "encoding": encoding,
        "sheet": sheet,
        "columns": picked,
        "no_headings": not headings,
    }
    if not preview:
        imported = remote.ask("import", event=event, **fields)
        remote.answer(_with_links(remote, imported), event_text.show_import)
    elif problem := (shown := remote.ask("read_roster", event=event, **fields))["problem"]:
        fail(problem)
    else:
        remote.answer(shown, event_text.show_preview)


@command
def claims(remote: Remote, event: Event) -> None:
    """Print the claim links that have not been used, as CSV."""
    reply = _with_links(remote, remote.ask("claims", event=event, origin=remote.link("")))
    text = reply.pop("csv")
    remote.answer(reply, lambda _: _print_csv(text))


def _with_links(remote: Remote, reply: Json) -> Json:
    return {**reply, "claims": [{**c, "link": remote.link(c["path"])} for c in reply["claims"]]}


def _print_csv(text: str) -> None:
    typer.echo(text.encode(), nl=False)


@command
def seed(remote: Remote, event: Event, entrants: list[str]) -> None:
    """Seed by hand, first seed first. Those not named follow."""
    remote.answer(remote.ask("seed", event=event, entrants=entrants))


@command
def add_bots(remote: Remote, event: Event, count: int) -> None:
    """Enter bots in a rehearsal."""
    remote.answer(remote.ask("add_bots", event=event, count=count))


@command
def check_in(remote: Remote, event: Event, entrant: Entrant) -> None:
    """Check an entrant in."""
    remote.answer(remote.ask("check_in", event=event, entrant=entrant))


@command
def withdraw(remote: Remote, event: Event, entrant: Entrant) -> None:
    """Take out an entrant, or one player of a team."""
    remote.answer(remote.ask("withdraw", event=event, entrant=entrant))


@command
def start(
    remote: Remote,
    event: Event,
    keep: Annotated[
        bool, typer.Option("--keep", help="Keep those who have not checked in.")
    ] = False,
    yes: Yes = False,
) -> None:
    """Start now. In a terminal, it asks before it drops anybody."""
    _announce(remote, "start", yes, event=event, unchecked="keep" if keep else "drop")


@command
def advance(remote: Remote, event: Event, match: OneMatch = None) -> None:
    """Cut the break short."""
    remote.answer(remote.ask("advance", event=event, match=match))


@command
def pause(remote: Remote, event: Event, match: OneMatch = None) -> None:
    """Stop the clocks."""
    remote.answer(remote.ask("pause", event=event, match=match))


@command
def resume(remote: Remote, event: Event, match: OneMatch = None) -> None:
    """Go on after a pause."""
    remote.answer(remote.ask("resume", event=event, match=match))


@command
def add_time(remote: Remote, event: Event, seconds: float, match: OneMatch = None) -> None:
    """Add to breaks, grace times, turn clocks and time caps that are running."""
    remote.answer(remote.ask("add_time", event=event, seconds=seconds, match=match))


@command
def announce(remote: Remote, event: Event, text: str) -> None:
    """Tell every entrant, and the public page."""
    remote.answer(remote.ask("announce", event=event, text=text))


@command
def disqualify(
    remote: Remote, event: Event, entrant: Entrant, reason: str | None = None, yes: Yes = False
) -> None:
    """Put an entrant out, in last place and with no prize. In a terminal, it asks first."""
    _announce(remote, "disqualify", yes, event=event, entrant=entrant, reason=reason)


def _announce(remote: Remote, act: str, yes: bool, **fields: str | None) -> None:
    """A person is asked. A script goes ahead, and is told what it has done."""
    asking = not (yes or remote.as_json) and sys.stdin.isatty()
    effects = remote.ask(act, **fields, preview=asking)
    lines = event_text.effect_lines(cast(RulingEffects, effects))
    for line in () if remote.as_json else lines:
        event_text.say(line)
    if asking and lines and not typer.confirm("Go ahead?"):
        event_text.say("Nothing has changed.")
    else:
        remote.answer(remote.ask(act, **fields, confirm=effects["confirm"]) if asking else effects)


@command
def substitute(remote: Remote, event: Event, leaving: Entrant, entering: Entrant) -> None:
    """Put a substitute, or any other player, in a team member's place."""
    remote.answer(remote.ask("substitute", event=event, leaving=leaving, entering=entering))


@command
def correct(remote: Remote, event: Event, match: Match, winner: Entrant, yes: Yes = False) -> None:
    """Set a match's winner, after showing what depends on it."""
    _overrule(remote, "correct", yes, event=event, match=match, winner=winner)


@command
def replay(remote: Remote, event: Event, match: Match, yes: Yes = False) -> None:
    """Have a match played again, after showing what depends on it."""
    _overrule(remote, "replay", yes, event=event, match=match)


def _overrule(remote: Remote, act: str, yes: bool, **fields: str) -> None:
    effects = remote.ask(act, **fields)
    if not remote.as_json:
        event_text.show_effects(cast(RulingEffects, effects))
        yes = yes or (sys.stdin.isatty() and typer.confirm("Go ahead?"))
    if yes:
        remote.answer(remote.ask(act, **fields, confirm=effects["confirm"]))
    else:
        remote.answer(effects, "Nothing has changed. Add --yes to go ahead.")


@command
def cancel(remote: Remote, event: Event) -> None:
    """Call the event off. Its prizes go back to the budget."""
    remote.answer(remote.ask("cancel", event=event))


@command
def log(remote: Remote, event: Event) -> None:
    """Show the audit log."""
    entries: list[LogEntry] = []
    before = None
    while page := remote.ask("log", event=event, before=before)["entries"]:
        entries, before = page + entries, page[0]["number"]
    remote.answer({"entries": entries}, event_text.show_log)


@command
def export(remote: Remote, event: Event, table: Table = Table["standings"]) -> None:
    """Print the results as CSV, or with --json all of them."""
    if remote.as_json:
        print_json(remote.ask("get", event=event))
    else:
        _print_csv(remote.ask("export", event=event, table=table.value)["csv"])


@command
def budget(remote: Remote) -> None:
    """Show what you can offer as prizes."""
    remote.answer(remote.ask("budget"), event_text.show_budget)


@command
def grant(
    remote: Remote, organizer: str, amount: int, currency: Currency = Currency["valor"]
) -> None:
    """As an admin, add to an organizer's budget."""
    reply = remote.ask("grant", organizer=organizer, amount=amount, currency=currency.value)
    remote.answer(reply, event_text.show_budget)
