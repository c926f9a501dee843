"""Results as CSV that a spreadsheet opens as it is."""

import csv
import io
from collections.abc import Iterable, Sequence

from trialmaster.client_sdk.protocol.tournament_views import TournamentView

_FORMULA = ("=", "+", "-", "@", "\t", "\r", "＝", "＋", "－", "＠")


def standings_csv(view: TournamentView) -> str:
    entrants = {entrant["id"]: entrant for entrant in view["entrants"]}
    tiebreaks = ["points", *view["tiebreaks"]] if view["tiebreaks"] else []
    columns = ["place", "name", "wins", "losses", *tiebreaks, "prize", "entrant"]
    rows = [
        [
            *(standing.get(column) for column in columns),
            entrants[standing["entrant"]]["status"],
            ", ".join(member["name"] for member in entrants[standing["entrant"]]["members"]),
        ]
        for standing in view["standings"]
    ]
    return as_csv([*columns, "status", "players"], rows)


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
