"""Finds the titles and the row of headings at the top of a table."""

from host.guestlist.columns.sheets import AGES, Sheet, is_group
from host.guestlist.limits import TOP
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.headings import NAMING, heading_of, is_naming
from host.guestlist.vocabulary.shapes import ADDRESS, DATE, fault_of, is_namelike, is_surely_name
from host.guestlist.vocabulary.words import means, share


def sheet_of(rows: list[list[str]], loose: bool) -> Sheet:
    width = len(rows[0]) if rows else 0
    start = heading_row(rows) if width > 1 else None
    if start is None:
        return Sheet([], [""] * width, rows, loose)
    # A list may begin before its headings are first given.
    named = [index for index, cell in enumerate(rows[start]) if is_naming(cell)]
    early = [
        row
        for row in rows[:start]
        if sum(map(bool, row)) > 1
        and any(is_surely_name(row[i]) and not fault_of(row[i]) for i in named)
    ]
    above = [row for row in rows[:start] if row not in early]
    # A poll's date may span several slots, in merged cells.
    spread = list(rows[start])
    for index in range(1, width):
        spread[index] = spread[index] or spread[index - 1] * is_date(spread[index - 1])
    return Sheet(above, spread, early + aligned(rows[start], rows[start + 1 :]), loose)


def aligned(headings: list[str], rows: list[list[str]]) -> list[list[str]]:
    """Where the headings come again in another order, the rows below are put back in the first."""
    order, found = list(range(len(headings))), []
    distinct = len(set(headings)) == len(headings)
    for row in rows:
        if distinct and set(row) == set(headings):
            order = [row.index(heading) for heading in headings]
        found.append([row[index] for index in order])
    return found


def heading_row(rows: list[list[str]]) -> int | None:
    weights = [weight(row) for row in rows[:TOP]]
    if best := max(weights, default=0):
        return weights.index(best)
    top = rows[: min(TOP, len(rows) - 1)]
    dated = [row for row in top if "" in row and all(is_date(cell) for cell in row if cell)]
    if dates := [row for row in dated if not row[0] or any(row[1:])]:  # Not a title.
        return rows.index(max(dates[:3], key=lambda row: len(set(row))))  # A poll's fullest row.
    for index, row in enumerate(top):
        if len(cells := [cell for cell in row if cell]) > 1:
            grouped = all(map(is_group, cells))
            return index if grouped or stands_out(row, rows[index + 1 :]) else None
    return None


def weight(row: list[str]) -> int:
    """How much this row looks like the headings; 0 if it cannot be."""
    cells = [cell for cell in row if cell and not means(AGES, cell)]
    cells = [cell for cell in cells if is_naming(cell) or not replies.is_only_reply(cell)]
    if any(ADDRESS.search(cell[:200]) for cell in cells) or any(map(is_person, cells)):
        return 0
    numbered = [cell for cell in cells if cell.endswith("1") and f"{cell[:-1]}2" in cells]
    naming = sum(map(is_naming, cells + [cell[:-1] for cell in numbered]))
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
    worded = all(is_worded(row[index]) for index in typed)
    return bool(typed) and worded and not any(map(is_person, row))


def is_worded(cell: str) -> bool:
    asks = cell.endswith("?") and len(cell) > 3
    return asks or (is_namelike(cell) and not replies.is_reply(cell))
