"""Where the names are in a table: by its headings if it has any, else by what its cells hold."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from host.guestlist import words
from host.guestlist.tables import TOP

NAMING = ("first", "last", "full", "name", "people")
MOST_COLUMNS_OFFERED = 8


@dataclass(frozen=True)
class Sheet:
    above: list[list[str]]  # Titles.
    headings: list[str]
    rows: list[list[str]]
    answers: int | None  # The column that says who is coming.

    def column(self, index: int) -> list[str]:
        return [row[index] for row in self.rows if row[index]]

    def mostly(self, index: int, test: Callable[[str], object], share: float = 0.6) -> bool:
        cells = self.column(index)
        return bool(cells) and sum(bool(test(cell)) for cell in cells) >= share * len(cells)


@dataclass(frozen=True)
class Layout:
    """One way to read the names: "2" is a column, "2+1" joins two, and "all" takes every cell."""

    key: str
    heading: str = ""
    sample: str = ""

    def names(self, row: list[str]) -> list[str]:
        if self.key == "all":
            return [cell for cell in row if cell]
        cells = (row[int(number) - 1] for number in self.key.split("+"))
        return list(filter(None, [" ".join(filter(None, cells))]))


def weight(rows: list[list[str]], index: int) -> int:
    """How much this row looks like the headings; 0 if it cannot be."""
    cells = [cell for cell in rows[index] if cell]
    kinds = [kind for kind in map(words.heading, cells) if kind]
    naming = any(kind in NAMING for kind in kinds)

    def is_title(row: list[str]) -> bool:
        narrower = sum(map(bool, row)) < len(cells)
        return narrower or words.is_title(row[0]) or not any(map(words.is_namelike, row))

    sentence = len(cells) == 1 and len(cells[0].split()) > 4
    heads_nothing = index == len(rows) - 1 and len(kinds) < len(cells)
    # Only titles come before the headings: among guests, a guest called Nom is a guest.
    if sentence or heads_nothing or not all(map(is_title, rows[:index])):
        return 0
    return len(kinds) + naming if naming or len(kinds) > 1 else 0


def sheet_of(rows: list[list[str]]) -> Sheet:
    weights = ((weight(rows, index), index) for index in range(min(TOP, len(rows))))
    best, start = max(weights, default=(0, 0))
    if best:
        headings = rows[start]
        above, body = rows[:start], [row for row in rows[start + 1 :] if row != headings]
    else:
        start = titles_in(rows)
        above, headings, body = rows[:start], [""] * len(rows[0]) if rows else [], rows[start:]
    sheet = Sheet(above, headings, body, None)
    columns = range(len(headings))
    asked = [i for i in columns if words.heading(headings[i]) == "answer"]
    unheaded = [i for i in columns if not headings[i] and sheet.mostly(i, words.is_answer)]
    return replace(
        sheet, answers=asked[0] if asked else unheaded[0] if len(unheaded) == 1 else None
    )


def titles_in(rows: list[list[str]]) -> int:
    """How many rows at the top are a title, in a list with no headings."""
    bulleted = [bool(words.BULLET.match(row[0])) for row in rows]
    if True in bulleted[:3] and all(bulleted[(first := bulleted.index(True)) :]) and len(rows) > 3:
        return first
    for index, row in enumerate(rows[:TOP]):
        text = [cell for cell in row if cell]
        if len(text) > 1 or not words.is_title(text[0]) or index == len(rows) - 1:
            return index
    return 0


def layouts_of(sheet: Sheet, loose: bool) -> tuple[list[Layout], str | None]:
    """Every sensible way to read the sheet, and the right one if there is no real doubt."""
    filled = [index for index in range(len(sheet.headings)) if sheet.column(index)]
    wordy = [index for index in filled if sheet.mostly(index, words.is_namelike)] or filled[:1]
    found = by_headings(sheet, filled)
    choices = found or by_content(sheet, wordy, filled, loose)
    pair = [[a, b] for a in wordy[:2] for b in wordy[:2] if a != b]
    offered = [*choices, *([index] for index in wordy[:MOST_COLUMNS_OFFERED]), *pair]
    offered += [[]] * (len(wordy) > 1 and not any(sheet.headings))
    layouts = {layout.key: layout for layout in (layout_of(sheet, columns) for columns in offered)}
    return list(layouts.values()), next(iter(layouts)) if len(choices) == 1 else None


def by_headings(sheet: Sheet, filled: list[int]) -> list[list[int]]:
    first, last, full, name, people = (
        [index for index in filled if words.heading(sheet.headings[index]) == kind]
        for kind in NAMING
    )
    people = [index for index in people if sheet.mostly(index, words.is_namelike)]
    if full:
        return [[index] for index in full]
    if not first:
        return [[index] for index in name or people or last]
    # Beside "Prénom", "Nom" is the family name, unless it already holds the whole name.
    family = last or name
    if len(first) == len(family) == 1:
        whole = all(row[family[0]].startswith(f"{row[first[0]]} ") for row in sheet.rows)
        return [family if whole else first + family]
    return [[index, *family[order : order + 1]] for order, index in enumerate(first)]


def by_content(sheet: Sheet, wordy: list[int], filled: list[int], loose: bool) -> list[list[int]]:
    if len(wordy) < 2:
        return [wordy] if wordy else []
    if loose and (len(sheet.rows) == 1 or wordy == filled):
        return [[]]
    # A column of a few values, repeated, is a side or a menu.
    varied = [i for i in wordy if len(set(sheet.column(i))) > len(sheet.column(i)) / 2] or wordy
    whole = [i for i in varied if sheet.mostly(i, lambda cell: " " in cell)]
    if len(varied) == 1 or len(whole) == 1:
        return [whole or varied]
    if not whole and len(varied) == 2 and not any(sheet.headings):
        return [
            sorted(varied, key=lambda index: sheet.mostly(index, str.isupper))
        ]  # LEFÈVRE goes last.
    return [[index] for index in varied]


def layout_of(sheet: Sheet, columns: list[int]) -> Layout:
    layout = Layout("+".join(str(index + 1) for index in columns) or "all")
    names = [name for row in sheet.rows[:5] for name in layout.names(row)]
    heading = " + ".join(filter(None, (sheet.headings[index] for index in columns)))
    return replace(layout, heading=heading[:60], sample=", ".join(names[:3])[:120])
