"""Which columns of a table say who is coming."""

import re
from dataclasses import dataclass

from host.guestlist.columns.layouts import Layout, key_of
from host.guestlist.columns.sheets import Sheet
from host.guestlist.columns.tops import is_date
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.headings import spelt
from host.guestlist.vocabulary.replies import NO, PENDING, YES, meaning
from host.guestlist.vocabulary.shapes import is_namelike
from host.guestlist.vocabulary.words import has, means, share

NONE = "none"
# How surely a column holds the replies, from the least.
UNRELATED, UNKNOWN, DATED, EVENT, STATUS, PLAINLY = range(6)
BARE = "reply.yes reply.no reply.yes_mark reply.no_mark"


@dataclass(frozen=True)
class Answers:
    """The reply in a row, from one column or from the best of several."""

    sheet: Sheet
    columns: tuple[int, ...]
    crossed: bool = False  # Ticks are used, so an "x" is a cross.

    def of(self, row: list[str]) -> str:
        cells = [self.cell(row, index) for index in self.columns]
        if len(cells) < 2:
            return "".join(cells)
        return min(cells, key=lambda cell: (not cell, [YES, "", PENDING, NO].index(meaning(cell))))

    def cell(self, row: list[str], index: int) -> str:
        cell, heading = row[index], self.sheet.headings[index]
        if is_refusals(heading) and (is_bare(cell) or not replies.said(cell)):
            return heading.rstrip(" ?") if meaning(cell) in (YES, "") else ""
        return "✗" if self.crossed and cell in ("x", "X") else cell


def answers_in(sheet: Sheet, columns: list[int]) -> Answers:
    ticks = any(cell[0] in "✓✔✅" for index in columns for cell in sheet.columns[index])
    return Answers(sheet, tuple(columns), ticks)


def is_bare(cell: str) -> bool:
    return cell.isdigit() or cell[:1] in replies.SIGNS or means(BARE, cell)


def is_refusals(heading: str) -> bool:
    """Under "Absent", a tick says no."""
    return means("reply.refusing reply.no", heading) or (
        replies.worded(heading) == NO and len(heading.split()) < 5 and "/" not in heading
    )


def rank(sheet: Sheet, index: int, cells: list[str]) -> int:
    """By its heading, and by its cells in the rows that have a guest."""
    heading = spelt(sheet.headings[index])
    understood = share(cells, meaning)
    counted = "0" in cells and (has("heading.event", heading) or set(cells) <= {"0", "1"})
    numbers = share(cells, str.isdigit) > 0.5 and not counted
    worded = share(cells, lambda cell: has("reply.coming reply.refusing", cell) and meaning(cell))
    if sheet.kinds[index].owner or not cells:
        return UNRELATED
    if has("heading.side_event", heading):  # Who misses the brunch may well come to the party.
        return UNKNOWN if understood >= 0.5 and not numbers else UNRELATED
    if has("heading.not_reply", heading) and not has("heading.invitation", heading):
        asks = has("heading.rsvp heading.attendance", heading) and understood >= 0.5
        asks = asks and not has("heading.answered", heading)
        return UNKNOWN if (asks or worded > 0.5) and index not in sheet.comments else UNRELATED
    if is_refusals(sheet.headings[index]) and understood >= 0.5:
        return PLAINLY + 1 if means("reply.refusing reply.no", heading) and not worded else PLAINLY
    if has("heading.rsvp heading.attendance", heading):
        dates = share(cells, lambda cell: re.search(r"\d[/.:-]\d|@", cell)) > 0.5
        return PLAINLY if understood >= 0.3 else UNRELATED if dates else EVENT
    if understood < 0.5 or numbers:
        refusals = has("heading.status", heading) and share(cells, replies.is_reply)
        return EVENT if refusals else UNRELATED
    if is_date(sheet.headings[index]) and not has("heading.status", heading):
        return DATED
    if has("heading.status", heading) or worded >= 0.3:
        return STATUS
    if not heading or has("heading.event", heading):
        return UNKNOWN if has("reply.partly", heading) else EVENT
    return UNRELATED if sheet.kinds[index].kind else UNKNOWN


def answers_of(sheet: Sheet, layout: Layout) -> tuple[list[Layout], str, bool]:
    """The columns that could hold replies, the likeliest or `NONE`, and whether to ask."""
    rows = [row for row in sheet.rows if any(is_namelike(row[i]) for i in layout.columns or [0])]
    cells = {
        index: [row[index] for row in rows if row[index] not in ("", sheet.headings[index])]
        for index in sheet.filled
        if index not in layout.columns and not sheet.is_grouped
    }
    ranks = {index: rank(sheet, index, cells[index]) for index in cells}
    best = max(ranks.values(), default=UNRELATED)
    likely = [index for index in ranks if ranks[index] == best > UNRELATED]
    absent = {absentees(answers_in(sheet, [index]), rows) for index in likely}
    doubt = (len(absent) > 1 and best != DATED) or (best == UNKNOWN and any(absent))
    chosen = likely if best == DATED else likely[:1] if best > UNKNOWN else []
    possible = [index for index in cells if ranks[index] or len(set(cells[index])) < 8]
    possible.sort(key=lambda index: (-ranks[index], -share(cells[index], replies.said)))
    offered = [[index] for index in possible if cells[index]][:12] + [likely] * (len(likely) > 1)
    options = [
        Layout(
            key_of(columns),
            " + ".join(sheet.headings[index] for index in columns).strip(" +")[:60],
            ", ".join(list(dict.fromkeys(cells[columns[0]]))[:3])[:120],
        )
        for columns in offered
    ]
    return options, key_of(chosen) if chosen else NONE, doubt


def absentees(answers: Answers, rows: list[list[str]]) -> frozenset[int]:
    given = [answers.of(row) for row in rows]
    refusals = {reply for reply in set(given) if meaning(reply) in (NO, "")}
    return frozenset(index for index, reply in enumerate(given) if reply in refusals)
