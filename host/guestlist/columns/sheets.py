"""A table under its headings, and what its columns hold."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property

from host.guestlist.vocabulary.headings import Heading, headings_of, is_naming
from host.guestlist.vocabulary.labels import is_section
from host.guestlist.vocabulary.shapes import is_namelike
from host.guestlist.vocabulary.words import has, means, share, starts

AGES = "name.adult name.child"


@dataclass(frozen=True)
class Sheet:
    above: list[list[str]]  # Titles.
    headings: list[str]
    rows: list[list[str]]
    loose: bool = False  # Typed, with a comma and a space between its cells.

    @cached_property
    def kinds(self) -> list[Heading]:
        kinds = enumerate(headings_of(self.headings))
        return [Heading("other") if index in self.ages else kind for index, kind in kinds]

    @cached_property
    def ages(self) -> list[int]:
        """The columns that say whether the row's own guest is an adult or a child."""
        return [
            index
            for index, heading in enumerate(self.headings)
            if not has("heading.partner", heading) and not is_naming(heading)
            if not means("line.field", heading)  # Such as a menu.
            if has("heading.ages", heading) or self.share(index, lambda c: starts(AGES, c)) > 0.6
        ]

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
        return [i for i in self.filled if self.share(i, is_namelike) >= 0.5 and i not in self.ages]

    @cached_property
    def lettered(self) -> list[bool]:
        return [share(cells, has_letters) >= 0.5 for cells in self.columns]

    @cached_property
    def counting(self) -> list[int]:
        """The columns that may tell of people whom they do not name."""
        return [
            index
            for index, kind in enumerate(self.kinds)
            if kind.kind == "count"
            or (kind.owner.startswith(("partner", "child")) and kind.kind in ("people", "reply"))
        ]

    @cached_property
    def comments(self) -> list[int]:
        return [i for i, cell in enumerate(self.headings) if has("heading.remarks", cell)]

    def share(self, index: int, test: Callable[[str], object]) -> float:
        return share(self.columns[index], test)

    @cached_property
    def is_grouped(self) -> bool:
        """Each column is a list of its own, under "Table 1", "Friends" or "Absent"."""
        cells = [cell for column in self.columns for cell in column]
        headed = all(is_group(self.headings[index]) for index in self.filled)
        varied = len(set(cells)) > 0.8 * len(cells)
        return len(self.filled) > 1 and headed and varied and self.filled == self.wordy


def has_letters(cell: str) -> bool:
    return any(map(str.isalpha, cell))


def is_group(cell: str) -> bool:
    return (
        means("line.group line.children", cell)
        or is_section(cell)
        or means("reply.yes reply.no", cell)
    )
