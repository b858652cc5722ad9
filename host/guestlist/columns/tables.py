"""Text as rows and cells. A text that has no columns is a table of one."""

import csv
import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from host.guestlist.columns.tops import weight
from host.guestlist.limits import MAX_COLUMNS, MAX_ROWS, TOP, check_rows, too_large
from host.guestlist.messages import chats, mail
from host.guestlist.names.halves import halves
from host.guestlist.vocabulary.labels import is_labelled
from host.guestlist.vocabulary.shapes import BULLET, is_namelike
from host.guestlist.vocabulary.words import is_first_name, share, tidy

SEPARATORS = "\t;,|"
BARE_NUMBER = re.compile(r"^ *(\d{1,4}) +(?=[^\W\d])")
GAP = re.compile(r"(?<=\S) {2,}(?=\S)")


@dataclass(frozen=True)
class Table:
    rows: list[list[str]]  # None is blank, and all are as wide.
    name: str = ""  # Of a workbook's sheet.
    loose: bool = False  # Typed, with a comma and a space between its cells.


def delimited(text: str) -> Table:
    lines = [line for line in text.splitlines() if line.strip(f"{SEPARATORS} ")]
    check_rows(len(lines) // 4)  # A cell may hold several.
    if lines and (declared := re.fullmatch(r'"?sep=(.)"?', lines[0])):
        return Table(evened(split(lines[1:], declared[1])))
    # "1 Ana" is numbered only if the others are too: "50 Cent" is a name.
    if sum(bool(BARE_NUMBER.match(line)) for line in lines) > max(1, len(lines) / 2):
        lines = [BARE_NUMBER.sub(r"\1. ", line) for line in lines]
    if "\t" not in text and lines and weight(cells := GAP.split(lines[0].strip())[:MAX_COLUMNS]):
        lines = [GAP.sub("\t", line.strip()) for line in lines] if len(cells) > 1 else lines
    marks = [mark for mark in SEPARATORS if any(mark in line for line in lines)]
    tables = {mark: split(lines, mark) for mark in marks}
    if mark := max(marks, key=lambda mark: evidence(tables[mark]), default=""):
        if evidence(tables[mark])[0]:
            return Table(evened(tables[mark]))
        loose = mark == "," and share(lines, lambda line: ", " in line) > 0.5
        if is_ruled([tidy(line) for line in lines], tables[mark], mark, loose):
            return Table(evened(tables[mark]), loose=loose)
    # One column, as a spreadsheet saves it, has quotes round whole lines only.
    quoted = [line for line in lines if '"' in line]
    saved = quoted and quoted[0][0] == '"' and "<" not in text
    rows = split(lines, "\0") if saved else [[line] for line in lines]
    return Table(evened([re.sub(r"(?<=\w)\t+(?=\w)", ", ", cell) for cell in row] for row in rows))


def split(lines: list[str], separator: str) -> list[list[str]]:
    ended = [f"{line}\n" for line in lines]
    try:
        return list(csv.reader(ended, delimiter=separator, skipinitialspace=True, strict=True))
    except (csv.Error, ValueError):  # A stray quote must not swallow the names after it.
        if len(lines) == 1:
            return [lines[0].split(separator)]
        return [row for line in lines for row in split([line], separator)]


def evidence(rows: list[list[str]]) -> tuple[int, int]:
    """How surely this separator parts a row of headings, then how many lines it parts."""
    parted = [row for row in rows if len(row) > 1]
    top = ([tidy(cell) for cell in row[:MAX_COLUMNS]] for row in parted[:TOP])
    headed = (weight(row) for row in top if not is_labelled(row[0]) and not chats.post_in(row[0]))
    return max(headed, default=0), len(parted)


def is_ruled(lines: list[str], rows: list[list[str]], mark: str, loose: bool) -> bool:
    """Whether rows with no headings are columns, rather than names with marks between them."""
    parted = [row for row in rows if len(row) > 1]
    widths = Counter(map(len, parted))
    if not parted or any(map(chats.post_in, lines)):
        return False
    [(width, even)] = widths.most_common(1)
    if mark == "\t":
        indented = width == 2 and share(lines, BULLET.match) > 0.5
        one_line = len(rows) == 1 and width > 2 and all(map(is_namelike, rows[0]))
        return len(parted) >= len(rows) / 2 and not indented and not one_line
    if share([row[0] for row in parted], lambda c: mail.ANGLED.search(c) or is_labelled(c)) > 0.3:
        return False
    if loose:  # Pairs, or "Ana, Roux, ana@example.org", whose last column is never a name.
        typed = not share([row[-1].strip() for row in parted], is_namelike)
        return share(lines, halves) >= 0.7 or (typed and width > 2 and even == len(rows) > 1)
    if len(parted) < 2 or (len(parted) < len(rows) and not any(any(r[1:]) for r in parted)):
        return False
    ragged = share([row[1] for row in parted], is_first_name) < 0.3
    return (len(parted) if ragged else even) >= 0.6 * len(rows)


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
