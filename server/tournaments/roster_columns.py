"""Finding a roster's headings, and what each of its columns holds."""

import csv
import io
import re
from collections.abc import Iterator
from itertools import islice

from attrs import frozen

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.tournaments import RosterColumn
from trialmaster.server.tournaments.tournament import folded

MAX_HEADER_LINE = 20
MAX_COLUMNS = 100
HEADINGS: dict[str, RosterColumn] = {
    "name": "name", "player": "name", "player name": "name",
    "team": "team", "team name": "team",
    "role": "role", "seed": "seed", "account": "account",
}  # fmt: skip
_YOUR = r"((what is|what's|enter) )?(your )?"
QUESTIONS: dict[RosterColumn, re.Pattern[str]] = {
    "name": re.compile(
        _YOUR + r"((full|display|player|player's|participant|entrant) )?names?"
        r"|participant|entrant|players|first( name)?(,| and| &) last name"
    ),
    "first": re.compile(_YOUR + "(first ?name|given name|forename)|first"),
    "last": re.compile(_YOUR + "(last ?name|family name|surname)|last"),
}
"""These count only where no plain heading says the same."""
_ASKS_FOR_THE_TEAM = re.compile(
    r"(your|name of (your|the)|what is your|what's your) team( name)?"
    r"|(which|what) team( (are|do|will) you [a-z ]+)?"
)
_MAY_BE_THE_TEAM = re.compile(r"\bteam|\b(squad|club|guild|clan|crew|side|group|[eé]quip[eo])s?\b")


@frozen
class Layout:
    text: str
    delimiter: str
    line: int
    """That of the headings, or with none of the first row."""
    headings: list[str]
    columns: list[RosterColumn]
    """What the headings plainly say."""

    @property
    def has_names(self) -> bool:
        return "name" in self.columns or "first" in self.columns

    def lines(self, *, strict: bool = True) -> Iterator[tuple[int, list[str]]]:
        return _lines(self.text, self.delimiter, strict=strict)


def layout_of(text: str) -> Layout:
    """Its headings are the row that names most columns. Titles may come before it."""
    text = text.removeprefix("\ufeff")
    rows = [
        Layout(text, delimiter, line, cells[:MAX_COLUMNS], _columns(cells[:MAX_COLUMNS]))
        for delimiter in ",;\t|"
        for line, cells in islice(_lines(text, delimiter, strict=False), MAX_HEADER_LINE)
        if any(cells) and not cells[0].startswith("sep=")
    ]
    if not rows:
        raise Refused("bad_request", "The roster is empty.")
    if headed := [
        row
        for row in rows
        if row.has_names
        # `player` is also a role, so among mostly unknown cells it is no heading.
        if "player" not in map(folded, row.headings[1:]) or sum(map(bool, row.columns)) > 1
    ]:
        return max(
            headed, key=lambda row: (sum(map(bool, row.columns)), len(row.columns), -row.line)
        )
    widest = max(rows, key=lambda row: (sum(map(bool, row.headings)), -row.line))
    alike = [row for row in rows if row.delimiter == widest.delimiter]
    # A row of one cell above wider ones is a title.
    top = next((row for row in alike if sum(map(bool, row.headings)) > 1), alike[0])
    padding = max(len(row.headings) for row in alike) - len(top.headings)
    blanks: list[RosterColumn] = [""] * padding
    columns: list[RosterColumn] = ["" if each == "name" else each for each in top.columns]
    return Layout(text, top.delimiter, top.line, top.headings + [""] * padding, columns + blanks)


def team_column(layout: Layout) -> int | None:
    """For a roster with no heading `team`. A sign-up form asks for it in words of its own."""
    likely = {n: _plain(each) for n, each in enumerate(layout.headings)}
    likely = {n: heading for n, heading in likely.items() if _MAY_BE_THE_TEAM.search(heading)}
    plain = [n for n, heading in likely.items() if _ASKS_FOR_THE_TEAM.fullmatch(heading)]
    if likely and len(plain) != 1:
        raise Refused(
            "bad_request",
            f"Line {layout.line}: The column `{layout.headings[min(likely)][:60]}` may hold the"
            " teams. If it does, pick it or head it `team`. If not, confirm the columns or"
            " remove it.",
        )
    return plain[0] if plain else None


def _columns(cells: list[str]) -> list[RosterColumn]:
    plain = [_plain(cell) for cell in cells]
    sure: list[RosterColumn] = [HEADINGS.get(heading, "") for heading in plain]

    def asked_for(heading: str) -> RosterColumn:
        found = (
            k for k, pattern in QUESTIONS.items() if k not in sure and pattern.fullmatch(heading)
        )
        return next(found, "")

    columns = [known or asked_for(heading) for known, heading in zip(sure, plain, strict=True)]
    if "name" in columns and "first" in columns:
        return ["" if each in ("first", "last") else each for each in columns]
    return columns


def _plain(heading: str) -> str:
    return folded(re.sub(r"[_:-]", " ", heading[:200].replace("’", "'"))).rstrip("?* ")


def _lines(text: str, delimiter: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict), 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise Refused("bad_request", f"Line {line}: Check its quotes: {error}.") from error
