"""Reading a roster from CSV, row by row."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from attrs import frozen

from trialmaster.client_sdk.errors import Refused
from trialmaster.client_sdk.protocol.tournaments import RosterColumn
from trialmaster.server.store.name_rules import clean_name
from trialmaster.server.tournaments.roster_columns import MAX_COLUMNS, Layout, team_column
from trialmaster.server.tournaments.tournament import folded

MAX_PLAYERS = 2000
ROLES = {"captain": 0, "": 1, "player": 1, "substitute": 2, "sub": 2}
SUMS = ("total", "totals", "grand total", "subtotal")
SHOWN_LINES = 10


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
    columns: list[RosterColumn]


def read(
    layout: Layout,
    *,
    teams: bool = True,
    columns: list[RosterColumn] | None = None,
    headed: bool = True,
) -> Roster:
    """`columns` are as the organizer has picked them, and then nothing is guessed."""
    header, notes = _header(layout, teams=teams, picked=columns)
    first, headings, delimiter = layout.line, layout.headings, layout.delimiter
    skipped, spare, filled = [], [], set[int]()
    rows: dict[str, Row] = {}
    for line, cells in layout.lines():
        if "".join(cells) in ("", "```") or (line <= first and cells[0].startswith("sep=")):
            continue
        if headed and (line <= first or cells[:MAX_COLUMNS] == headings):
            skipped += [line] if line < first else []
            continue
        if not any(cell for cell, column in zip(cells, header, strict=False) if column) and not any(
            cells[len(header) :]
        ):
            spare.append(line)
            continue
        filled.update(number for number, cell in enumerate(cells[:MAX_COLUMNS]) if cell)
        with at_line(line):
            if any(cells[len(header) : MAX_COLUMNS]):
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
    if spare:
        notes.append(f"Skipped, since the columns that are read are empty: {lines_named(spare)}.")
    if unread := [
        headed * headings[n][:60] or f"number {n + 1}" for n in sorted(filled) if not header[n]
    ]:
        notes.append(f"These columns were not read: {', '.join(unread[:SHOWN_LINES])}.")
    return Roster(list(rows.values()), notes, header)


def _header(
    layout: Layout, *, teams: bool, picked: list[RosterColumn] | None
) -> tuple[list[RosterColumn], list[str]]:
    header, notes = list(layout.columns if picked is None else picked), []
    if len(header) > len(layout.headings):
        raise _wrong(f"The roster has {len(layout.headings)} columns, not {len(header)}.")
    header += [""] * (len(layout.headings) - len(header))
    if not {"name", "first"} & set(header):
        raise _wrong(
            "No row has the heading `name`. Add it, or pick the column of names."
            if picked is None
            else "Pick the column of names."
        )
    if twice := [column for column in header if column and header.count(column) > 1]:
        raise _wrong(f"Line {layout.line}: Two headings mean `{twice[0]}`. Leave one out.")
    guessing = teams and picked is None and "team" not in header
    if guessing and (found := team_column(layout)) is not None:
        header[found] = "team"
        notes.append(f"The column `{layout.headings[found][:60]}` was read as the team.")
    return header, notes


def lines_named(lines: list[int]) -> str:
    more = f" and {len(lines) - SHOWN_LINES} more" * (len(lines) > SHOWN_LINES)
    return f"line{'s' * (len(lines) > 1)} {', '.join(map(str, lines[:SHOWN_LINES]))}{more}"


@contextmanager
def at_line(line: int) -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        raise _wrong(f"Line {line}: {refusal.message}") from None


def _row(line: int, cells: dict[RosterColumn, str]) -> Row:
    name, last = cells.get("name") or cells.get("first", ""), cells.get("last", "")
    team, role, seed = cells.get("team", ""), cells.get("role", ""), cells.get("seed", "")
    if not folded(name).endswith(f" {folded(last)}"):
        name = f"{name} {last}".strip()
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
