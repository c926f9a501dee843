"""Turning a spreadsheet's workbook into CSV. It runs as a process of its own.

A small file can hold a cell so far from the others that the reader runs out of memory, which
ends the process.
"""

import csv
import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineSheet, SheetVisibleEnum, load_workbook

MAX_MEMORY = 2**30
MAX_TEXT = 2_000_000


def sheets_in(data: bytes) -> dict[str, str]:
    """Each sheet that can be seen and holds anything, by its name."""
    book = load_workbook(io.BytesIO(data))
    shown = [each.name for each in book.sheets_metadata if each.visible == SheetVisibleEnum.Visible]
    sheets = {name: _as_csv(book.get_sheet_by_name(name)) for name in shown}
    return {name: text for name, text in sheets.items() if text}


def _as_csv(sheet: CalamineSheet) -> str:
    rows = [list(map(_as_text, row)) for row in sheet.to_python(skip_empty_area=False)]
    # A team's name is often one tall cell beside its players.
    for (top, left), (bottom, _) in sheet.merged_cell_ranges or ():
        for row in rows[top + 1 : bottom + 1]:
            if any(row):
                row[left : left + 1] = rows[top][left : left + 1]
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue()


def _as_text(cell: object) -> str:
    whole = isinstance(cell, float) and cell.is_integer()
    return " ".join((f"{cell:.0f}" if whole else str(cell)).split())


if __name__ == "__main__":
    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_AS, (MAX_MEMORY, MAX_MEMORY))
    found = sheets_in(sys.stdin.buffer.read())
    if sum(map(len, found.values())) > MAX_TEXT:
        sys.exit("too large")
    json.dump(found, sys.stdout)
