"""A file's rows and cells, from text or from a spreadsheet."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import islice

from host.games.fields import N_, Malformed, Refusal
from host.guestlist import words
from host.guestlist.decoding import text_of
from host.json_input import MEGABYTE

SEPARATORS = "\t;,|"
BARE_NUMBER = re.compile(r"^ *(\d{1,3}) +(?=[^\W\d])")
TOP = 12  # Rows in which a title and the headings may be.
MAX_ROWS = 5000
MAX_COLUMNS = 60
MAX_UNPACKED = 10  # Megabytes. A small .xlsx can unpack to gigabytes.


@dataclass(frozen=True)
class Table:
    rows: list[list[str]]  # None is blank, and all are as wide.
    loose: bool = False  # Names with commas between them, rather than columns.
    remarks: list[str] = field(default_factory=list)


def table_of(data: bytes) -> Table:
    return workbook(data) if data.startswith(b"PK\x03\x04") else delimited(text_of(data))


def delimited(text: str) -> Table:
    lines = [line for line in text.splitlines() if line.strip()]
    if len(lines) > MAX_ROWS:
        raise too_large()
    declared = re.fullmatch(r'"?sep=(.)"?', lines[0]) if lines else None
    lines = lines[bool(declared) :]
    # "1 Ana" is numbered only if the others are too: "50 Cent" is a name.
    if sum(bool(BARE_NUMBER.match(line)) for line in lines) > max(1, len(lines) / 2):
        lines = [BARE_NUMBER.sub(r"\1. ", line) for line in lines]
    if len(lines) == 1 and '"' not in lines[0]:
        lines = [lines[0].replace(";", ",")]  # Typed in one go, with either mark between names.
    separator = declared[1] if declared else max(SEPARATORS, key=lambda s: evidence(lines, s))
    rows = split(lines, separator)
    columns = [row for row in rows if len(row) > 1]
    if not declared and not evidence(lines, separator)[0] and len(rows) > 2 * len(columns):
        return Table(evened(split(lines, "\0")))  # A comma in one name of many is not a column.
    widths = {len(row) for row in columns}
    loose = separator in ",;" and bool(columns) and (len(columns) == 1 or len(widths) > 1)
    return Table(evened(map(spelt_out, rows) if loose and len(columns) == 1 else rows), loose)


def split(lines: list[str], separator: str) -> list[list[str]]:
    ended = [f"{line}\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):  # A stray quote must not swallow the names after it.
        return [line.split(separator) for line in lines]


def evidence(lines: list[str], separator: str) -> tuple[bool, int]:
    """Whether it parts a row of headings, then how many lines it parts."""
    rows = [row for row in split(lines, separator) if len(row) > 1]
    return any(sum(bool(words.heading(cell)) for cell in row) > 1 for row in rows[:TOP]), len(rows)


def spelt_out(row: list[str]) -> list[str]:
    """ "Guests: Ana, Bob and Cyd." has three names."""
    if len(row) < 2:
        return row
    last = re.sub(r"(?<=\w\w)\.$", "", row[-1].strip())
    first = re.split(r"(?<=:)\s+", row[0], maxsplit=1)
    return [*first, *row[1:-1], *re.split(r"(?:^|\s)(?:et|and|&)\s", last)]


def workbook(data: bytes) -> Table:
    import openpyxl  # Slow to import.

    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED * MEGABYTE:
                raise too_large()
        with warnings.catch_warnings(action="ignore"):
            book = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
            sheets = []
            for sheet in [sheet for sheet in book.worksheets if sheet.sheet_state == "visible"][
                :20
            ]:
                sheet.reset_dimensions()  # Some programs write wrong ones.
                cells = islice(sheet.iter_rows(max_col=MAX_COLUMNS, values_only=True), MAX_ROWS + 1)
                rows = [["" if cell is None else str(cell) for cell in row] for row in cells]
                if len(rows) > MAX_ROWS and any(rows[-1]):
                    raise too_large()
                sheets += [table] if (table := evened(rows)) else []
    except Refusal:
        raise
    except Exception:  # A damaged workbook can fail in any of its many parsers.
        raise Malformed("not_a_guest_list") from None
    headed = (
        rows for rows in sheets if any(words.heading(cell) for row in rows[:TOP] for cell in row)
    )
    remark = N_(
        "This file has several sheets. Only the first that looks like a guest list was read."
    )
    return Table(next(headed, sheets[0] if sheets else []), remarks=[remark] * (len(sheets) > 1))


def evened(rows: Iterable[list[str]]) -> list[list[str]]:
    tidied = [row for row in ([words.tidy(cell) for cell in row] for row in rows) if any(row)]
    width = max((index + 1 for row in tidied for index, cell in enumerate(row) if cell), default=0)
    if width * len(tidied) > MAX_ROWS * MAX_COLUMNS:
        raise too_large()
    return [(row + [""] * width)[:width] for row in tidied]


def too_large() -> Refusal:
    return Malformed("sheet_too_large", limit=MAX_UNPACKED, rows=MAX_ROWS)
