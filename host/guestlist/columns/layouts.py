"""A way to read the names of a table."""

from dataclasses import dataclass, replace

from host.guestlist.columns.sheets import Sheet
from host.guestlist.lines import PreviewLine
from host.guestlist.names.halves import inverted, joined
from host.guestlist.names.people import people
from host.guestlist.vocabulary.shapes import is_namelike

ALL = "all"


@dataclass(frozen=True)
class Layout:
    """One way to read names: "2" is a column, "2+1" joins two, "2r" turns "Last, First" round,
    and "all" takes every cell."""

    key: str
    heading: str = ""
    sample: str = ""

    @property
    def columns(self) -> list[int]:
        return [] if self.key == ALL else [int(n) - 1 for n in self.key.rstrip("r").split("+")]

    def people(self, row: list[str]) -> list[PreviewLine]:
        cells = [row[index] for index in self.columns]
        if self.key == ALL:
            cells = [cell for cell in row if is_namelike(cell)]
            return [replace(line, couple=False) for cell in cells for line in people(cell)]
        if not any(cells):
            return []
        if len(cells) > 1:
            return joined(" ".join(filter(None, cells[:-1])), cells[-1])
        return (inverted if self.key.endswith("r") else people)(cells[0])


def key_of(columns: list[int]) -> str:
    return "+".join(str(index + 1) for index in columns) or ALL


def layout_of(sheet: Sheet, key: str) -> Layout:
    bare = Layout(key)
    rows = [row for row in sheet.rows if not bare.columns or row[bare.columns[0]]][:5]
    found = [line for row in rows for line in bare.people(row)]
    names = [line.name for line in found if line.is_guest] or [line.name for line in found]
    heading = " + ".join(filter(None, (sheet.headings[index] for index in bare.columns)))
    return Layout(key, heading[:60], ", ".join(names[:3])[:120])
