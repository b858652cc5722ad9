"""Shares the souvenir's rows among sheets, since WebKit cuts an overfull one through its lines."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

# In letters a line and lines a sheet, on the safe side of the widest font that a phone has.
LARGE_LINE, LARGE_SHEET = 33, 15
SMALL_LINE, SMALL_SHEET = 62, 42
SMALL_STANDINGS = 11


@dataclass(frozen=True)
class Row:
    section: str
    title: str
    people: str
    detail: str = ""

    def lines(self, width: int) -> float:
        """With the gap below. A capital, or a letter of another script, may be twice as wide."""
        letters = sum(2 if c.isupper() or c > "\u024f" else 1 for c in self.people + self.detail)
        return max(ceil(letters / width), ceil(len(self.title) / 24)) + 0.25


def is_crowded(rows: Sequence[Row]) -> bool:
    return sum(row.lines(LARGE_LINE) for row in rows) > LARGE_SHEET


def sheets_of(rows: Sequence[Row]) -> list[list[Row]]:
    """One sheet, but for an evening of many ties. The last has room left for the standings."""
    sheets: list[list[Row]] = [[]]
    used = 0.0
    for row in rows:
        if used and used + row.lines(SMALL_LINE) > SMALL_SHEET:
            sheets.append([])
            used = 0
        sheets[-1].append(row)
        used += row.lines(SMALL_LINE)
    return sheets if used + SMALL_STANDINGS <= SMALL_SHEET else [*sheets, []]
