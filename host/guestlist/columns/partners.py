"""The columns of a table that name those whom a guest brings."""

from host.guestlist.columns.layouts import (
    ALL,
    Layout,
    key_of,
    layout_of,
)
from host.guestlist.columns.naming import MOST_COLUMNS_OFFERED, by_headings, with_commas
from host.guestlist.columns.sheets import Sheet
from host.guestlist.names.halves import is_whole
from host.guestlist.vocabulary.shapes import is_surely_name
from host.guestlist.vocabulary.words import has_first_name, means, plain


def partners_of(sheet: Sheet, layout: Layout) -> tuple[list[Layout], list[str]]:
    """The other columns that could name more guests, and those that plainly do."""
    if layout.key == ALL:
        return [], []
    owners = dict.fromkeys(kind.owner for kind in sheet.kinds if kind.owner)
    found = [columns for owner in owners for columns in by_headings(sheet, owner)]
    found += [[index] for index in sheet.wordy if is_companions(sheet, index, layout)]
    found = sorted(columns for columns in found if set(columns).isdisjoint(layout.columns))
    taken = {index for columns in (*found, layout.columns) for index in columns}
    spare = [[index] for index in sheet.wordy if index not in taken][:MOST_COLUMNS_OFFERED]
    keys = [key_of(columns) for columns in found]
    if layout.key.endswith("r"):
        keys = [with_commas(sheet, key)[0] if key.isdigit() else key for key in keys]
    return [layout_of(sheet, key) for key in (*keys, *map(key_of, spare))], keys


def is_companions(sheet: Sheet, index: int, layout: Layout) -> bool:
    """Beside "Name", a column "Guest" that names other people holds those whom they bring."""
    kind = sheet.kinds[index]
    if kind.owner or not kind.clear or kind.kind not in ("people", "name"):
        return False

    def differs(row: list[str]) -> bool:
        own = plain(" ".join(row[column] for column in layout.columns)).split()
        return plain(row[index]).partition(" ")[0] not in own

    rows = [row for row in sheet.rows if row[index] and not means("name.unnamed", row[index])]
    other = sum(map(differs, rows)) > 0.8 * len(rows)
    return other and sheet.share(index, lambda c: has_first_name(c) or is_whole(c)) >= 0.3


def is_unread_people(sheet: Sheet, other: Layout) -> bool:
    """Whether a column under an unknown heading is full of people."""
    index = other.columns[0]
    cells = sheet.columns[index]
    known = sheet.kinds[index].kind and not means("heading.ambiguous", sheet.headings[index])
    varied = len(set(cells)) >= 0.7 * len(cells)
    return not known and varied and sheet.share(index, is_surely_name) >= 0.5
