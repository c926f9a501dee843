"""Events as a terminal shows them."""

from collections.abc import Iterable, Sequence
from datetime import datetime

import typer
from rich.console import Console
from rich.table import Table
from rich.text import Text

from trialmaster.client_sdk.protocol.basics import Json, Wallet
from trialmaster.client_sdk.protocol.tournament_views import (
    AuditLog,
    EntrantView,
    RosterPreview,
    RulingEffects,
    TournamentList,
    TournamentView,
)
from trialmaster.client_sdk.terminal.text import printable


def say(text: str) -> None:
    typer.echo(printable(text))


def show_list(reply: TournamentList) -> None:
    rows = [
        (e["event"], e["name"], e["format"], e["status"], e["signed_up"], _when(e["starts_at"]))
        for e in reply["events"]
    ]
    _table(("Event", "Name", "Format", "Status", "Entrants", "Starts"), rows, "No events yet.")


def show_event(view: TournamentView) -> None:
    say(f"{view['name']}: {view['format']}, {view['status']}")
    if view["starts_at"] and view["status"] == "open":
        say(f"Starts {_when(view['starts_at'])}")
    if view["estimated_end"]:
        say(f"Should end by {_when(view['estimated_end'])}")
    if not view["standings"]:
        rows = [
            (e["seed"], e["name"], e["status"], "yes" * e["checked_in"], _members(e))
            for e in view["entrants"]
        ]
        _table(("Seed", "Entrant", "Status", "Checked in", "Players"), rows, "No entrants yet.")
        return
    names = {entrant["id"]: entrant["name"] for entrant in view["entrants"]}
    matches = [
        (
            match["id"],
            " v ".join(names[entrant] for entrant in match["entrants"]),
            "-".join(map(str, match["score"])) if match["how"] == "played" else match["how"],
            names.get(match["winner"] or ""),
            match["status"],
        )
        for match in view["matches"]
        if match["entrants"]
    ]
    _table(("Match", "Entrants", "Result", "Winner", "Status"), matches)
    if view["rounds"]:
        say(f"\nRound {view['round']} of {view['rounds']}. {view['scoring']}")
    columns = [column for column in view["standings"][0] if column not in ("entrant", "alive")]
    headings = [column.replace("_", " ").capitalize() for column in columns]
    _table(
        headings, [[standing.get(column) for column in columns] for standing in view["standings"]]
    )


def show_import(reply: Json) -> None:
    say(
        f"Imported {reply['imported']} players."
        + f" Changed {reply['changed']}." * bool(reply["changed"])
    )
    for note in reply["notes"]:
        say(note)
    for claim in reply["claims"]:
        say(f"{claim['link']}  {claim['name']}" + f" ({claim['team']})" * bool(claim["team"]))


def show_preview(preview: RosterPreview) -> None:
    read = zip(preview["headings"], preview["columns"], strict=True)
    say("Columns: " + ", ".join(f"{heading} as {column}" for heading, column in read if column))
    rows = [
        (each["line"], each["name"], each["outcome"], each["text"]) for each in preview["lines"]
    ]
    _table(("Line", "Name", "Would be", ""), rows)
    for note in preview["notes"]:
        say(note)


def show_effects(effects: RulingEffects) -> None:
    for line in effect_lines(effects) or ["No other match and no prize depends on it."]:
        say(line)


def effect_lines(effects: RulingEffects) -> list[str]:
    lines = effects["remarks"] + [
        f"{m['id']}, {m['text']}: {'its games are undone' if m['played'] else 'it is drawn again'}."
        for m in effects["matches"]
    ]
    lines += [
        f"{p['name']} moves from place {p['before']} to {p['after']}." for p in effects["places"]
    ]
    lines += [
        f"{p['name']}'s prize goes from {p['before']} to {p['after']}." for p in effects["prizes"]
    ]
    return lines


def show_log(reply: AuditLog) -> None:
    for entry in reply["entries"]:
        say(f"{_when(entry['at'])}  {entry['by'] or '(server)'}: {entry['text']}")


def show_budget(reply: Wallet) -> None:
    say("Budget: " + ", ".join(f"{amount} {name.title()}" for name, amount in reply.items()))


def _members(entrant: EntrantView) -> str:
    return ", ".join(member["name"] for member in entrant["members"])


def _when(at: int | None) -> str:
    return f"{datetime.fromtimestamp(at / 1000).astimezone():%Y-%m-%d %H:%M %Z}" if at else ""


def _table(headings: Sequence[str], rows: Iterable[Sequence[object]], if_empty: str = "") -> None:
    table = Table(box=None, pad_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold", no_wrap=heading in ("Event", "Match"))
    for row in rows:
        table.add_row(*(Text(printable("" if cell is None else str(cell))) for cell in row))
    Console().print(*(("", table) if table.rows else (if_empty,)), sep="\n")
