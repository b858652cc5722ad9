"""Text as rows and cells. A text that has no columns is a table of one."""

import csv
import re
from collections.abc import Iterable
from dataclasses import dataclass

from host.guestlist import mail
from host.guestlist.limits import MAX_COLUMNS, MAX_ROWS, TOP, check_rows, too_large
from host.guestlist.messages import BYLINE, LABEL, STAMP
from host.guestlist.people import halves
from host.guestlist.shapes import BULLET, is_namelike
from host.guestlist.sheets import weight
from host.guestlist.words import LONGEST, is_first_name, share, tidy

SEPARATORS = "\t;,|"
BARE_NUMBER = re.compile(r"^ *(\d{1,4}) +(?=[^\W\d])")
GAP = re.compile(r"(?<=\S) {2,}(?=\S)")


@dataclass(frozen=True)
class Table:
    rows: list[list[str]]  # None is blank, and all are as wide.
    name: str = ""  # Of a workbook's sheet.
    loose: bool = False  # Typed, with a comma and a space between its cells.


def delimited(text: str) -> Table:
    lines = [line for line in text.splitlines() if line.strip()]
    check_rows(len(lines) // 4)  # A cell may hold several.
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?', lines[0])):
        return Table(evened(split(lines[1:], declared[1])))
    # "1 Ana" is numbered only if the others are too: "50 Cent" is a name.
    if sum(bool(BARE_NUMBER.match(line)) for line in lines) > max(1, len(lines) / 2):
        lines = [BARE_NUMBER.sub(r"\1. ", line) for line in lines]
    if "\t" not in text and lines and weight(cells := GAP.split(lines[0].strip())[:MAX_COLUMNS]):
        lines = [GAP.sub("\t", line.strip()) for line in lines] if len(cells) > 1 else lines
    tables = {
        mark: split(lines, mark) for mark in SEPARATORS if any(mark in line for line in lines)
    }
    separator = max(tables, key=lambda mark: evidence(tables[mark]), default="")
    if separator and evidence(tables[separator])[0]:
        return Table(evened(tables[separator]))
    if separator and is_ruled(lines, tables[separator], separator):
        loose = separator == "," and share(lines, lambda line: ", " in line) > 0.5
        return Table(evened(tables[separator]), loose=loose)
    alone = (
        split(lines, "\0") if all(re.match('".*"$', line) for line in lines if '"' in line) else []
    )
    return Table(evened(alone or ([line.strip().replace("\t", ", ")] for line in lines)))


def split(lines: list[str], separator: str) -> list[list[str]]:
    ended = [f"{line}\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):  # A stray quote must not swallow the names after it.
        return (
            [split([line], separator)[0] for line in lines]
            if len(lines) > 1
            else [lines[0].split(separator)]
        )


def evidence(rows: list[list[str]]) -> tuple[int, int]:
    """How surely this separator parts a row of headings, then how many lines it parts."""
    parted = [row for row in rows if len(row) > 1]
    top = ([tidy(cell) for cell in row[:MAX_COLUMNS]] for row in parted[:TOP])
    headed = (weight(row) for row in top if not is_labelled(row[0]) or len(parted) > 1)
    return max(headed, default=0) if len(rows) > 1 else 0, len(parted)


def is_labelled(text: str) -> bool:
    found = LABEL.fullmatch(text[:LONGEST])
    return bool(found and found[2])


def is_ruled(lines: list[str], rows: list[list[str]], separator: str) -> bool:
    """Whether rows with no headings are columns, rather than names with marks between them."""
    lines = [tidy(line) for line in lines]
    parted = [row for row in rows if len(row) > 1]
    widths = [len(row) for row in parted]
    if not parted or any(STAMP.match(line) or BYLINE.fullmatch(line[:LONGEST]) for line in lines):
        return False
    if separator == "\t":
        indented = share(lines, BULLET.match) > 0.5 and max(widths) == 2
        return (
            len(parted) >= len(rows) / 2
            and not indented
            and (len(rows) > 1 or widths[0] < 3 or not all(map(is_namelike, rows[0])))
        )
    if share([row[0] for row in parted], lambda c: mail.ANGLED.search(c) or is_labelled(c)) > 0.3:
        return False
    even = max(map(widths.count, set(widths[:TOP])))
    if separator == "," and share(lines, lambda line: ", " in line) > 0.5:
        if share(lines, halves) >= 0.7:
            return True
        # "Ana, Roux, ana@example.org": a column that is never a name.
        last = [row[-1] for row in parted]
        return even == len(rows) > 1 and widths[0] > 2 and not share(last, is_namelike)
    trailing = not any(row[-1].strip() for row in parted) and len(parted) < len(rows)
    return (
        len(parted) > 1
        and not trailing
        and (
            even >= 0.6 * len(rows)
            or (
                len(parted) >= 0.6 * len(rows)
                and share([row[1] for row in parted], is_first_name) < 0.3
            )
        )
    )


def evened(rows: Iterable[list[str]]) -> list[list[str]]:
    tidied = [row for row in ([cell and cell_of(cell) for cell in row] for row in rows) if any(row)]
    check_rows(len(tidied))
    width = max((index + 1 for row in tidied for index, cell in enumerate(row) if cell), default=0)
    if width > 10 * MAX_COLUMNS or width * len(tidied) > MAX_ROWS * MAX_COLUMNS:
        raise too_large()
    return [(row + [""] * width)[:width] for row in tidied]


def cell_of(text: str) -> str:
    """Several lines in a cell are several people, or one name that was wrapped."""
    lines = list(filter(None, map(tidy, text.splitlines())))
    several = len(lines) > 1 and all(" " in line or is_first_name(line) for line in lines)
    return ("; " if several else " ").join(lines)
