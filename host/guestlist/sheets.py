"""A table, parted into its titles, its headings and its rows."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from host.guestlist import replies
from host.guestlist.headings import NAMING, Heading, heading_of, headings_of, is_naming
from host.guestlist.limits import TOP
from host.guestlist.messages import is_section
from host.guestlist.shapes import ADDRESS, DATE, fault_of, is_namelike, is_surely_name
from host.guestlist.words import has_first_name, is_first_name, means, share


@dataclass(frozen=True)
class Sheet:
    above: list[list[str]]  # Titles.
    headings: list[str]
    rows: list[list[str]]
    loose: bool = False  # Typed, with a comma and a space between its cells.

    @cached_property
    def kinds(self) -> list[Heading]:
        return headings_of(self.headings)

    @cached_property
    def columns(self) -> list[list[str]]:
        """The cells that each holds, without repeated headings."""
        return [
            [row[index] for row in self.rows if row[index] not in ("", heading)]
            for index, heading in enumerate(self.headings)
        ]

    @cached_property
    def filled(self) -> list[int]:
        return [index for index, cells in enumerate(self.columns) if cells]

    @cached_property
    def wordy(self) -> list[int]:
        """The columns that could hold names."""
        return [index for index in self.filled if self.share(index, is_namelike) >= 0.5]

    @cached_property
    def counting(self) -> list[int]:
        """The columns that may tell of people whom they do not name."""
        return [
            index
            for index, kind in enumerate(self.kinds)
            if kind.kind == "count"
            or (kind.owner.startswith(("partner", "child")) and kind.kind in ("people", "reply"))
        ]

    def share(self, index: int, test: Callable[[str], object]) -> float:
        return share(self.columns[index], test)

    @cached_property
    def is_grouped(self) -> bool:
        """Each column is a list of its own, under "Table 1", "Friends" or "Absent"."""
        named = [index for index in self.filled if self.share(index, has_first_name) >= 0.3]
        plain = all(is_group(self.headings[index]) for index in self.filled)
        return (
            len(self.filled) > 1 and plain and set(self.filled) == set(self.wordy) and bool(named)
        )


def is_group(cell: str) -> bool:
    return (
        means("line.group line.children", cell)
        or is_section(cell)
        or means("reply.yes reply.no", cell)
    )


def sheet_of(rows: list[list[str]], loose: bool = False) -> Sheet:
    width = len(rows[0]) if rows else 0
    start = heading_row(rows) if width > 1 else None
    if start is None:
        wide = next((i for i, row in enumerate(rows[:TOP]) if not is_title(row, rows)), 0)
        return Sheet(rows[:wide], [""] * width, rows[wide:], loose)
    # A list may begin before its headings are first given.
    named = [index for index, cell in enumerate(rows[start]) if is_naming(cell)]
    early = [
        row
        for row in rows[:start]
        if sum(map(bool, row)) > 1
        and any(is_surely_name(row[i]) and not fault_of(row[i]) for i in named)
    ]
    above = [row for row in rows[:start] if row not in early]
    return Sheet(above, rows[start], early + rows[start + 1 :], loose)


def is_title(row: list[str], rows: list[list[str]]) -> bool:
    cells = [cell for cell in row if cell]
    alone = len(cells) == 1 < len(row) and all(sum(map(bool, each)) > 1 for each in rows[-2:])
    return (
        alone and not is_first_name(cells[0]) and bool(fault_of(cells[0]) or not cells[0].istitle())
    )


def heading_row(rows: list[list[str]]) -> int | None:
    weights = [weight(row) for row in rows[:TOP]]
    if best := max(weights, default=0):
        return weights.index(best)
    for index, row in enumerate(rows[: min(TOP, len(rows) - 1)]):
        cells = [cell for cell in row if cell]
        if not row[0] and cells and all(map(is_date, cells)):  # A poll: the fullest row of dates.
            dates = [each for each in rows[index : index + 3] if not each[0]]
            return rows.index(max(dates, key=lambda each: len(set(each))))
        if len(cells) > 1:
            return (
                index if all(map(is_group, cells)) or stands_out(row, rows[index + 1 :]) else None
            )
    return None


def weight(row: list[str]) -> int:
    """How much this row looks like the headings; 0 if it cannot be."""
    cells = [cell for cell in row if cell]
    if any(ADDRESS.search(cell[:200]) for cell in cells) or any(map(is_person, cells)):
        return 0
    naming = sum(map(is_naming, cells))
    kinds = [heading_of(cell).kind for cell in cells if not cell[-1].isdigit() or naming]
    known = sum(map(bool, kinds))
    if naming and not (len(cells) == 2 and cells[1].isdigit()):  # Not "Guests;120".
        return 3 * naming + known + (len(cells) > 1)
    named = any(kind in NAMING for kind in kinds)
    return known + named if known > max(1, len(cells) / 2 - named) else 0


def is_person(cell: str) -> bool:
    return (
        is_surely_name(cell)
        and not heading_of(cell).kind
        and not is_date(cell)
        and not fault_of(cell)
    )


def is_date(cell: str) -> bool:
    return (bool(DATE.search(cell[:60])) and len(cell) < 60) or means("line.day", cell)


def stands_out(row: list[str], below: list[list[str]]) -> bool:
    """Unknown headings still show, as words above columns of numbers, addresses or replies."""
    columns = ([each[index] for each in below if each[index]] for index in range(len(row)))
    typed = [
        index for index, cells in enumerate(columns) if cells and not share(cells, is_namelike)
    ]
    worded = all(
        (is_namelike(row[index]) and not replies.is_reply(row[index]))
        or (is_date(row[index]) and not row[index][0].isdigit())
        or (row[index].endswith("?") and len(row[index]) > 3)
        for index in typed
    )
    return bool(typed) and worded and not any(map(is_person, row))
