"""An event as files that a spreadsheet or a calendar opens."""

import csv
import io
from collections.abc import Iterable, Sequence
from datetime import UTC, datetime

import icalendar

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.tournament_views import ClaimLink, TournamentView

SHORTEST_MS = 60 * 60_000
_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def standings_csv(view: TournamentView) -> str:
    entrants = {entrant["id"]: entrant for entrant in view["entrants"]}
    tiebreaks = ["points", *view["tiebreaks"]] if view["tiebreaks"] else []
    columns = ["place", "name", "wins", "losses", *tiebreaks, "prize", "entrant"]
    cut = ["cut_wins", "cut_losses"] if view["settings"].top_cut else []
    rows = [
        [
            *(standing.get(column) for column in columns),
            entrants[standing["entrant"]]["status"],
            ", ".join(member["name"] for member in entrants[standing["entrant"]]["members"]),
            *(standing.get(column) for column in cut),
        ]
        for standing in view["standings"]
    ]
    return as_csv([*columns, "status", "players", *cut], rows)


def matches_csv(view: TournamentView) -> str:
    names = {entrant["id"]: entrant["name"] for entrant in view["entrants"]}
    rows = [
        [
            match["id"],
            match["title"],
            *[*map(names.get, match["entrants"]), None, None][:2],
            *[*match["score"], None, None][:2],
            names.get(match["winner"] or ""),
            match["how"],
            " ".join(game["room"] for game in match["games"]),
        ]
        for match in view["matches"]
    ]
    sides = ["first", "second", "first_games", "second_games"]
    return as_csv(["match", "round", *sides, "winner", "how", "rooms"], rows)


def claims_csv(links: list[ClaimLink], origin: str) -> str:
    rows = [(each["name"], each["team"], origin + each["path"]) for each in links]
    return as_csv(("name", "team", "link"), rows)


def calendar(view: TournamentView, address: str, now: int) -> bytes:
    """An iCalendar file. A calendar that is given it again updates the entry."""
    if (start := view["starts_at"]) is None:
        raise Refused("not_found", "This event has no start time yet.")
    minutes = view["settings"].check_in_minutes
    check_in = f"Check in during the {minutes} minutes before the start. " * bool(minutes)
    fields = {
        "uid": f"{view['event']}@trialmaster",
        "dtstamp": _moment(now),
        "sequence": view["version"],
        "dtstart": _moment(start),
        "dtend": _moment(max(view["estimated_end"] or 0, start + SHORTEST_MS)),
        "summary": view["name"],
        "description": check_in + address,
        "url": address,
        "status": "CANCELLED" if view["status"] == "cancelled" else "CONFIRMED",
    }
    entry, file = icalendar.Event(), icalendar.Calendar(prodid="-//Trialmaster//EN", version="2.0")
    for name, value in fields.items():
        entry.add(name, value)
    file.add_component(entry)
    return bytes(file.to_ical())


def _moment(at: int) -> datetime:
    return datetime.fromtimestamp(at // 1000, UTC)


TABLES = {"standings": standings_csv, "matches": matches_csv}


def as_csv(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """The byte-order mark makes Excel read UTF-8. Quotes keep a semicolon inside its cell."""
    text = io.StringIO()
    csv.writer(text, quoting=csv.QUOTE_NONNUMERIC).writerows(
        [
            f"'{cell}" if isinstance(cell, str) and cell.startswith(_FORMULA) else cell
            for cell in row
        ]
        for row in (header, *rows)
    )
    return f"\ufeff{text.getvalue()}"
