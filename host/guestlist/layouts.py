"""Where the names are in a table: by its headings and by what its cells hold."""

from dataclasses import dataclass

from host.guestlist.headings import NAMING
from host.guestlist.lines import Line
from host.guestlist.people import halves, inverted, joined, looks_inverted, people
from host.guestlist.shapes import fault_of, is_capitalised, is_namelike
from host.guestlist.sheets import Sheet
from host.guestlist.words import has_first_name, is_first_name, means, plain, share

ALL = "all"
MOST_COLUMNS_OFFERED = 12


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

    def people(self, row: list[str]) -> list[Line]:
        cells = [row[index] for index in self.columns]
        if self.key == ALL:
            return [line for cell in row if is_namelike(cell) for line in people(cell)]
        if not any(cells):
            return []
        if len(cells) > 1:
            return joined(" ".join(filter(None, cells[:-1])), cells[-1])
        turned = self.key.endswith("r") or (
            looks_inverted(cells[0]) and " " not in cells[0].partition(",")[2].strip()
        )
        return (inverted if turned else people)(cells[0])


def key_of(columns: list[int]) -> str:
    return "+".join(str(index + 1) for index in columns) or ALL


def layout_of(sheet: Sheet, key: str) -> Layout:
    bare = Layout(key)
    rows = [row for row in sheet.rows if not bare.columns or row[bare.columns[0]]][:5]
    found = [line for row in rows for line in bare.people(row)]
    names = [line.name for line in found if line.is_guest] or [line.name for line in found]
    heading = " + ".join(filter(None, (sheet.headings[index] for index in bare.columns)))
    return Layout(key, heading[:60], ", ".join(names[:3])[:120])


def layouts_of(sheet: Sheet) -> tuple[list[Layout], str | None]:
    """Every sensible way to read the sheet, and the right one if there is no real doubt."""
    if sheet.is_grouped:
        likely = [ALL]
    else:
        likely = [key_of(each) for each in by_headings(sheet, "") or by_content(sheet)]
    if len(likely) == 1 and likely[0].isdigit():
        likely = with_commas(sheet, likely[0])
    wordy = sheet.wordy[:MOST_COLUMNS_OFFERED] or sheet.filled[:1]
    offered = [*likely, *(key_of([index]) for index in wordy)]
    offered += [key_of([a, b]) for a in wordy[:2] for b in wordy[:2] if a != b]
    offered += [f"{index + 1}r" for index in wordy if sheet.share(index, halves) > 0.3]
    offered += [ALL] * (len(wordy) > 1 or (bool(wordy) and not likely))
    layouts = [layout_of(sheet, key) for key in dict.fromkeys(offered)]
    return layouts, likely[0] if len(likely) == 1 else None


def by_headings(sheet: Sheet, owner: str) -> list[list[int]]:
    """The ways to read this owner's names. More than one is a doubt."""
    own = [
        index
        for index in sheet.filled
        if sheet.kinds[index].owner == owner and sheet.kinds[index].kind in NAMING
        if sheet.share(index, is_namelike) >= 0.3 or (owner and sheet.share(index, has_first_name))
    ]
    # "Wine name" counts only by its cells, and never against a heading that is clear.
    own = [i for i in own if sheet.kinds[i].clear] or [
        i for i in own if owner or sheet.share(i, has_first_name) >= 0.2 or sheet.wordy == [i]
    ]
    full, first, last, nickname, name, others = (
        [index for index in own if sheet.kinds[index].kind == kind] for kind in NAMING
    )
    if full and not (first and len(sheet.columns[first[0]]) > len(sheet.columns[full[0]])):
        return [[index] for index in full]
    if first:  # Beside "Prénom", "Nom" is the family name.
        family = last or name
        return [[index, *family[order : order + 1]] for order, index in enumerate(first)]
    if (
        last
        and len(name or others) == 1
        and sheet.share((name or others)[0], lambda c: " " in c) < 0.5
    ):
        return [(name or others) + last[:1]]  # "Name" and "Surname"
    if not owner and len(name) > 1 and len(fullest := most_filled(sheet, name)) == 1:
        return [fullest]
    return [[index] for index in name or most_filled(sheet, others) or nickname or last]


def most_filled(sheet: Sheet, columns: list[int]) -> list[int]:
    most = max((len(sheet.columns[index]) for index in columns), default=0)
    return [index for index in columns if len(sheet.columns[index]) == most]


def by_content(sheet: Sheet) -> list[list[int]]:
    if len(sheet.headings) == 1:
        return [[0]] if sheet.filled else []
    known = {index: sheet.share(index, has_first_name) for index in sheet.filled}
    wordy = [
        index
        for index in sheet.wordy
        if not sheet.kinds[index].owner and sheet.share(index, fault_of) < 0.7
        if (sheet.kinds[index].kind in ("", "other") and known[index] >= 0.5)
        or not sheet.kinds[index].kind
    ]
    if not any(sheet.headings):
        wordy = wordy or sheet.wordy or sheet.filled[:1]
    # A column of a few values, repeated, is a side or a menu, unless it is families' names.
    varied = [i for i in wordy if len(set(sheet.columns[i])) > len(sheet.columns[i]) / 2] or wordy
    proper = [i for i in varied if sheet.share(i, is_capitalised) >= 0.5 or known[i]] or varied
    whole = [index for index in proper if sheet.share(index, lambda cell: " " in cell) >= 0.6]
    named = [index for index in proper if known[index] >= 0.3]
    if len(proper) > 1 and sheet.loose and all(known[index] >= 0.5 for index in proper):
        return [[]]
    if len(whole) == 1 and (whole == named or not named):
        return [whole]
    if len(named) == 1 and named[0] in whole:
        return (
            [named]
            if len(whole) == 1 or any(sheet.headings) or (len(sheet.rows) > 3 and not sheet.loose)
            else [[i] for i in whole]
        )
    if any(sheet.headings):
        return [[index] for index in (named if len(named) == 1 else proper)]
    if len(named) == 1 and len(proper) != 2:  # Its neighbour may hold the family names.
        proper = [
            i for i in wordy if abs(i - named[0]) < 2 and sheet.share(i, is_capitalised) > 0.7
        ]
        proper = proper or named
    if len(proper) == 2 and len(whole) < 2:
        return two_halves(sheet, *proper)
    return [[index] for index in proper]


def two_halves(sheet: Sheet, left: int, right: int) -> list[list[int]]:
    """Two columns of single names are first and family names, either way round, or all guests."""
    lead = sheet.share(left, is_first_name) - sheet.share(right, is_first_name)
    shouted = sheet.share(right, str.isupper) - sheet.share(left, str.isupper)
    both = min(sheet.share(index, is_first_name) for index in (left, right)) >= 0.5
    if abs(shouted) > 0.6:  # LEFÈVRE goes last.
        return [[left, right] if shouted > 0 else [right, left]]
    if sheet.loose and len(sheet.rows) == 1 and lead > 0:
        return [[]]
    if not both and lead <= -0.3 and len(sheet.rows) > 1:
        return [[right, left]]
    if not both and not sheet.loose and lead >= 0:
        return [[left, right]]
    return [[], [right, left], [left, right]]


def with_commas(sheet: Sheet, key: str) -> list[str]:
    """Cells such as "Halloway, Wren" hold one guest, and "Basile, Maëlle" two."""
    cells = sheet.columns[int(key) - 1]
    if share(cells, halves) < 0.6:
        return [key]
    lefts = [cell.partition(",")[0] for cell in cells if "," in cell]
    if share(lefts, is_first_name) >= 0.6:
        return [key]
    return [f"{key}r"] if share(cells, looks_inverted) >= 0.3 else [f"{key}r", key]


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
    offered = [layout_of(sheet, key_of(columns)) for columns in found + spare]
    return offered, [key_of(columns) for columns in found]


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
    return other and sheet.share(index, has_first_name) >= 0.3
