"""Reading a roster from CSV, as spreadsheets save it."""

import csv
import io
import re
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from attrs import frozen

from trialmaster.client_sdk.errors import Refused
from trialmaster.server.store.name_rules import clean_name
from trialmaster.server.tournaments.tournament import folded

MAX_PLAYERS = 2000
MAX_HEADER_LINE = 20
COLUMNS = {
    "name": "name", "player": "name", "player name": "name",
    "team": "team", "team name": "team",
    "role": "role", "seed": "seed", "account": "account",
}  # fmt: skip
ROLES = {"captain": 0, "": 1, "player": 1, "substitute": 2, "sub": 2}
SUMS = ("total", "totals", "grand total", "subtotal")
SHOWN_LINES = 10

_ASKS_FOR_THE_TEAM = re.compile(
    r"(your|name of (your|the)|what is your|what's your) team( name)?"
    r"|(which|what) team( (are|do|will) you [a-z ]+)?"
)
_MAY_BE_THE_TEAM = re.compile(r"\bteam|\b(squad|club|guild|clan|crew|side|group|[eé]quip[eo])s?\b")


@frozen
class Row:
    line: int
    name: str
    team: str | None
    role: int
    seed: int | None
    account: str


@frozen
class Roster:
    rows: list[Row]
    notes: list[str]
    """What was left out or guessed."""


def read(text: str, *, teams: bool = True) -> Roster:
    text = text.removeprefix("\ufeff")
    delimiter, first, header = _find_header(text)
    notes, skipped, filled = [], [], set[int]()
    rows: dict[str, Row] = {}
    headings: list[str] = []
    for line, cells in _lines(text, delimiter, strict=True):
        if line == first:
            headings = cells
            if teams and "team" not in header and (found := _team_column(line, cells)) is not None:
                header[found] = "team"
                notes.append(f"The column `{cells[found][:60]}` was read as the team.")
            continue
        if "".join(cells) in ("", "```") or cells == headings:
            continue
        if line < first:
            skipped += [] if cells[0].startswith("sep=") else [line]
            continue
        filled.update(number for number, cell in enumerate(cells) if cell)
        with at_line(line):
            if any(cells[len(header) :]):
                raise _wrong(
                    f"There are more cells than headings. Quote a name with `{delimiter}`."
                )
            row = _row(line, dict(zip(header, cells, strict=False)))
            if (same := rows.setdefault(folded(row.name), row)) is not row:
                raise _wrong(f"{row.name} is also on line {same.line}. Give each their own name.")
            if len(rows) > MAX_PLAYERS:
                raise _wrong(f"A roster has at most {MAX_PLAYERS} players.")
    if not rows:
        raise _wrong("The roster has headings, but no players.")
    _check_teams(list(rows.values()))
    if skipped:
        notes.append(f"Skipped what stands above the headings: {lines_named(skipped)}.")
    if unread := [headings[n][:60] or f"number {n + 1}" for n in sorted(filled) if not header[n]]:
        notes.append(f"These columns were not read: {', '.join(unread[:SHOWN_LINES])}.")
    return Roster(list(rows.values()), notes)


def lines_named(lines: list[int]) -> str:
    more = f" and {len(lines) - SHOWN_LINES} more" * (len(lines) > SHOWN_LINES)
    return f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines[:SHOWN_LINES]))}{more}"


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise _wrong(f"Line {line}: {refusal.message}") from None


def _find_header(text: str) -> tuple[str, int, list[str]]:
    """The delimiter, line and columns of the row that names most. Titles may come before it."""
    found = [
        (delimiter, line, columns)
        for delimiter in ",;\t|"
        for line, cells in islice(_lines(text, delimiter, strict=False), MAX_HEADER_LINE)
        if "name" in (columns := _columns(cells))
        # `player` is also a role, so among mostly unknown cells it is no heading.
        if "player" not in map(folded, cells[1:]) or 2 * sum(map(bool, columns)) > len(cells)
    ]
    if not found:
        raise _wrong("No row has the heading `name`. The others are team, role, seed and account.")
    best = max(found, key=lambda each: (sum(map(bool, each[2])), len(each[2]), -each[1]))
    if twice := [column for column in best[2] if column and best[2].count(column) > 1]:
        raise _wrong(f"Line {best[1]}: Two headings mean `{twice[0]}`. Remove or rename one.")
    return best


def _lines(text: str, delimiter: str, *, strict: bool) -> Iterator[tuple[int, list[str]]]:
    lines = io.StringIO(text, newline="")
    reader, line = csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=strict), 1
    try:
        for cells in reader:
            yield line, [cell.strip() for cell in cells]
            line = reader.line_num + 1
    except csv.Error as error:
        if strict:
            raise _wrong(f"Line {line}: Check its quotes: {error}.") from error


def _columns(cells: list[str]) -> list[str]:
    return [COLUMNS.get(folded(re.sub(r"[_:-]", " ", cell)), "") for cell in cells]


def _team_column(line: int, headings: list[str]) -> int | None:
    """For a roster with no heading `team`. A sign-up form asks for it in words of its own."""
    likely = {n: folded(each).rstrip("?:* ") for n, each in enumerate(headings)}
    likely = {n: heading for n, heading in likely.items() if _MAY_BE_THE_TEAM.search(heading)}
    plain = [n for n, heading in likely.items() if _ASKS_FOR_THE_TEAM.fullmatch(heading)]
    if likely and len(plain) != 1:
        raise _wrong(
            f"Line {line}: The column `{headings[min(likely)][:60]}` may hold the teams. If it"
            " does, head it `team`. If not, remove it."
        )
    return plain[0] if plain else None


def _row(line: int, cells: dict[str, str]) -> Row:
    name, team, role, seed = (cells.get(column, "") for column in ("name", "team", "role", "seed"))
    if not name:
        raise _wrong("The name is missing.")
    if folded(name).rstrip(":") in SUMS and not team:
        raise _wrong(f"`{name}` looks like a sum, not a player. Remove the row, or rename them.")
    if folded(role) not in ROLES:
        raise _wrong(f"The role `{role[:40]}` is not captain, player or substitute.")
    number = re.fullmatch(r"0*([1-9][0-9]{0,3})(?:[.,]00?)?", folded(seed))
    if seed and not number:
        raise _wrong(f"The seed `{seed[:40]}` is not a whole number from 1 up.")
    return Row(
        line,
        clean_name(name),
        clean_name(team) if team else None,
        ROLES[folded(role)],
        int(number[1]) if number else None,
        cells.get("account", ""),
    )


def _check_teams(rows: list[Row]) -> None:
    captains: dict[str, Row] = {}
    seeds: dict[str, Row] = {}
    holders: dict[int, str] = {}
    for row in rows:
        who = row.team or row.name
        team = folded(who)
        with at_line(row.line):
            if row.role != ROLES["player"] and not row.team:
                raise _wrong(f"{row.name} has a role, but no team. Fill in the team on every row.")
            if row.role == ROLES["captain"] and captains.setdefault(team, row) is not row:
                raise _wrong(f"{who} already has a captain, on line {captains[team].line}.")
            if row.seed and seeds.setdefault(team, row).seed != row.seed:
                raise _wrong(f"{who} has another seed on line {seeds[team].line}.")
            if row.seed and holders.setdefault(row.seed, team) != team:
                raise _wrong(f"Seed {row.seed} is also on line {seeds[holders[row.seed]].line}.")


def _wrong(message: str) -> Refused:
    return Refused("bad_request", message)
