"""Finds the titles and the row of headings at the top of a table."""

from host.guestlist.columns.sheets import Sheet, is_group
from host.guestlist.limits import TOP
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.headings import NAMING, heading_of, is_naming
from host.guestlist.vocabulary.shapes import ADDRESS, DATE, fault_of, is_namelike, is_surely_name
from host.guestlist.vocabulary.words import is_first_name, means, share


def sheet_of(rows: list[list[str]], loose: bool) -> Sheet:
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
    return Sheet(above, rows[start], early + aligned(rows[start], rows[start + 1 :]), loose)


def aligned(headings: list[str], rows: list[list[str]]) -> list[list[str]]:
    """Where the headings come again in another order, the rows below are put back in the first."""
    order, found = list(range(len(headings))), []
    distinct = len(set(headings)) == len(headings)
    for row in rows:
        if distinct and set(row) == set(headings):
            order = [row.index(heading) for heading in headings]
        found.append([row[index] for index in order])
    return found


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
