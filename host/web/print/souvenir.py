"""Shares the souvenir among sheets, since WebKit cuts an overfull one through its lines."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil

# In letters a line and lines a sheet, on the safe side of the widest font that a phone has.
LARGE_LINE, LARGE_SHEET, LARGE_PLACE, LARGE_TITLE = 33, 21, 13, 30
SMALL_LINE, SMALL_SHEET, SMALL_TITLE = 62, 47, 40
SMALL_PLACE = {3: 18, 2: 34, 1: 82}  # By the number of columns that the standings are in.
TITLE_LINE, STANDINGS_FRAME = 2, 4  # The frame is a heading and the small print.
ROW_LETTERS = 250  # The winners of one game take several rows if they have more.


def letters(text: str) -> int:
    """A capital, or a letter of another script, may be twice as wide."""
    return sum(2 if c.isupper() or c > "\u024f" else 1 for c in text)


def lines_of(text: str, width: int) -> int:
    """A word that does not fit starts a line, and is broken only if it is longer than one."""
    lines, room = 0, 0
    for size in map(letters, text.split(" ")):
        if size > room:
            taken = ceil(size / width)
            lines, room = lines + taken, taken * width
        room -= size + 1
    return lines


@dataclass(frozen=True)
class Row:
    section: str
    title: str
    people: str
    detail: str = ""

    def lines(self, width: int) -> float:
        """With the gap below."""
        people = ceil(letters(self.people + self.detail) / width)
        return max(people, ceil(len(self.title) / 24)) + 0.25


@dataclass(frozen=True)
class Place:
    name: str
    points: int
    rank: int


@dataclass
class Sheet:
    rows: list[Row] = field(default_factory=list)
    columns: list[list[Place]] = field(default_factory=list)  # Of the standings.


def in_columns(places: Sequence[Place], count: int) -> list[list[Place]]:
    height = ceil(len(places) / count) or 1
    return [list(places[start : start + height]) for start in range(0, len(places), height)]


def height_of(places: Sequence[Place], count: int, width: int) -> int:
    columns = in_columns(places, count)
    return max((sum(lines_of(place.name, width) for place in each) for each in columns), default=0)


def tightest(places: Sequence[Place]) -> tuple[float, int]:
    """The fewest lines that they can take, with the rule under each, and in how many columns."""
    heights = {count: height_of(places, count, width) for count, width in SMALL_PLACE.items()}
    count = min(heights, key=heights.__getitem__)
    return heights[count] * 1.07 + STANDINGS_FRAME, count


def is_crowded(rows: Sequence[Row], places: Sequence[Place], title: str) -> bool:
    standings = height_of(places, tightest(places)[1], LARGE_PLACE)
    lines = sum(row.lines(LARGE_LINE) for row in rows) + standings
    return lines > LARGE_SHEET or len(title) > LARGE_TITLE


def sheets_of(rows: Sequence[Row], places: Sequence[Place], title: str) -> list[Sheet]:
    """As many as it takes. The standings are split only if they are longer than a sheet."""
    whole = float(SMALL_SHEET - TITLE_LINE * lines_of(title, SMALL_TITLE))
    sheets, room = [Sheet()], whole
    for row in rows:
        if row.lines(SMALL_LINE) > room:
            sheets.append(Sheet())
            room = whole
        sheets[-1].rows.append(row)
        room -= row.lines(SMALL_LINE)
    while places:
        if tightest(places)[0] > room:
            sheets.append(Sheet())
        count = next(n for n in range(len(places), 0, -1) if tightest(places[:n])[0] <= whole)
        sheets[-1].columns = in_columns(places[:count], tightest(places[:count])[1])
        places, room = places[count:], 0
    return sheets
