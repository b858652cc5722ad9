"""Where the names are in a table: by its headings and by what its cells hold."""

from host.guestlist.columns.layouts import ALL, Layout, key_of, layout_of
from host.guestlist.columns.sheets import Sheet
from host.guestlist.names.halves import halves, looks_inverted
from host.guestlist.names.notes import undressed
from host.guestlist.vocabulary.headings import NAMING
from host.guestlist.vocabulary.shapes import fault_of, is_capitalised, is_namelike, is_surely_name
from host.guestlist.vocabulary.words import (
    LONGEST,
    has_first_name,
    is_first_name,
    means,
    share,
)

MOST_COLUMNS_OFFERED = 12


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
    given = [index for index in name or others if sheet.share(index, has_several_words) < 0.5]
    if last and given:  # "Name" and "Surname"
        return [[index, last[0]] for index in given]
    if name and sheet.share(name[0], is_first_name) <= 0.2 and sheet.columns[name[0]][1:]:
        name += [i for i in others if sheet.share(i, is_surely_name) > 0.6]  # It may head dishes.
    return [[index] for index in name or others or nickname or last]


def by_content(sheet: Sheet) -> list[list[int]]:
    """The ways to read names where no heading says where they are."""
    known = {index: sheet.share(index, has_first_name) for index in sheet.filled}
    wordy = [index for index in sheet.wordy if may_hold_guests(sheet, index)]
    if not any(sheet.headings):
        wordy = wordy or sheet.wordy or sheet.filled[:1]
    # A column of a few values, repeated, is a side or a menu, unless it is families' names.
    varied = [i for i in wordy if len(set(sheet.columns[i])) > len(sheet.columns[i]) / 2] or wordy
    proper = [i for i in varied if sheet.share(i, is_proper) >= 0.5 or known[i]] or varied
    whole = [index for index in proper if sheet.share(index, has_several_words) >= 0.6]
    named = [index for index in proper if known[index] >= 0.3]
    if len(proper) > 1 and sheet.loose and all(known[index] >= 0.5 for index in proper):
        return [[]]
    if any(sheet.headings) or (len(named) == 1 and named[0] in whole and len(sheet.rows) > 3):
        return [[index] for index in (named if len(named) == 1 else proper)]
    if len(proper) == 2 and len(whole) < 2:
        return two_halves(sheet, *proper)
    return [[index] for index in proper]


def has_several_words(cell: str) -> bool:
    return " " in undressed(cell[:LONGEST])[0]


def is_proper(cell: str) -> bool:
    return is_capitalised(undressed(cell[:LONGEST])[0])


def may_hold_guests(sheet: Sheet, index: int) -> bool:
    kind = sheet.kinds[index]
    if kind.owner or sheet.share(index, lambda c: fault_of(c) or means("reply.aside", c)) > 0.7:
        return False
    return not kind.kind or sheet.share(index, is_surely_name) > 0.6


def two_halves(sheet: Sheet, left: int, right: int) -> list[list[int]]:
    """Two columns of single names are first and family names, either way round, or all guests."""
    lead = sheet.share(left, is_first_name) - sheet.share(right, is_first_name)
    both = min(sheet.share(index, is_first_name) for index in (left, right)) >= 0.5
    if sheet.loose and len(sheet.rows) == 1 and lead > 0:
        return [[]]
    # Typed pairs may as well be couples, so they need more to show for it.
    if not both and lead <= (-0.6 if sheet.loose else -0.3) and len(sheet.rows) > 1 + sheet.loose:
        return [[right, left]]
    if not both and not sheet.loose and lead >= 0:
        return [[left, right]]
    return [[], [right, left], [left, right]]


def with_commas(sheet: Sheet, key: str) -> list[str]:
    """Cells such as "Halloway, Wren" hold one guest, and "Basile, Maëlle" two."""
    cells = sheet.columns[int(key) - 1]
    pairs = [cell for cell in cells if halves(cell)]
    if not pairs or share([cell.partition(",")[0] for cell in pairs], is_first_name) >= 0.6:
        return [key]
    if len(pairs) < 0.6 * len(cells):  # A few, among whole names or among first names.
        whole = share([cell for cell in cells if "," not in cell], lambda cell: " " in cell) > 0.7
        return [f"{key}r", key] if whole and len(sheet.headings) > 1 else [key]
    heading = sheet.headings[int(key) - 1]
    surely = share(pairs, looks_inverted) >= 0.3 or "," in heading or (heading and len(pairs) > 2)
    return [f"{key}r"] if surely else [f"{key}r", key]
