"""The lines of a table, once its columns are known."""

from collections.abc import Sequence
from dataclasses import replace

from host.guestlist.columns.answers import Answers, answers_in
from host.guestlist.columns.layouts import ALL, Layout
from host.guestlist.columns.repeats import keep_latest
from host.guestlist.columns.sheets import Sheet, has_letters
from host.guestlist.limits import check_lines
from host.guestlist.lines import PreviewLine
from host.guestlist.messages.typed import read_message
from host.guestlist.names.people import named_in
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.headings import is_naming
from host.guestlist.vocabulary.labels import is_section, label_of
from host.guestlist.vocabulary.shapes import is_capitalised, is_surely_name
from host.guestlist.vocabulary.words import has, means, starts


def text_of(row: Sequence[str]) -> str:
    return " ".join(filter(None, row))


def lines_in(
    sheet: Sheet, layout: Layout, others: list[Layout], answers: Answers
) -> list[PreviewLine]:
    """`others` are the columns of partners and children."""
    lines = [PreviewLine(text_of(row), "doubtful") for row in sheet.above]
    if sheet.is_grouped and layout.key == ALL:
        columns = ([f"{sheet.headings[i]}:", *sheet.columns[i]] for i in sheet.filled)
        return lines + read_message([text for column in columns for text in column])
    if len(sheet.headings) == 1 and layout.key == "1":
        return lines + read_message([row[0] for row in sheet.rows])
    titles = [text_of(row) for row in sheet.above[-1:]]
    section = next((label_of(title) for title in titles if is_section(title)), "")
    partners = [(partner, answers_for(sheet, partner)) for partner in others]
    read = {index for each in (layout, *others) for index in each.columns}
    unheaded = [i for i in sheet.filled if i not in read and not sheet.headings[i]]
    each_row, count = [], 0
    for row in sheet.rows:
        text, cells = text_of(row), [cell for cell in row if cell]
        named = [row[index] for index in layout.columns if row[index]]
        if (named or row[0]) and len(cells) < 3 and is_section(text):
            section, found = label_of(text), [PreviewLine(text, "heading")]
        elif row == sheet.headings or (named and all(map(is_heading, named))):
            found = [PreviewLine(text, "heading")]
        else:
            reply = with_refusal(sheet, row, answers.of(row)) or section
            found = household(sheet, row, layout, partners, reply) or [
                PreviewLine(text, "nameless")
            ]
            if len(cells) == 1 and (text.endswith(":") or found[0].flag == "heading"):
                section, found = "", [PreviewLine(text, "heading")]
            elif len(cells) > 1:
                found = against_others(sheet, row, found)
            strays = [row[index] for index in unheaded if any(sheet.headings)]
            strays += [named_in(row[index]) for index in sheet.comments]
            for stray in filter(is_surely_name, strays):
                found[0] = found[0].with_unread(stray) if found[0].is_guest else found[0]
        each_row.append(found)
        check_lines(count := count + len(found))
    keep_latest(sheet.rows, each_row)
    return lines + [line for found in each_row for line in found]


def against_others(sheet: Sheet, row: list[str], found: list[PreviewLine]) -> list[PreviewLine]:
    """A word is no reason to leave out a row that has letters and numbers where the others do."""
    first, filled = found[0], [(index, cell) for index, cell in enumerate(row) if cell]
    alike = all(has_letters(cell) == sheet.lettered[index] for index, cell in filled)
    if means("line.total", filled[0][1]) or means("line.sum", first.name):
        if not alike or not first.is_guest:
            return [PreviewLine(text_of(row), "total")]
        if row is sheet.rows[-1] and not all(sheet.lettered[index] for index, _ in filled):
            return [replace(first, likely=())]
    if alike and first.flag in ("doubtful", "heading", "family"):
        named = first.flag == "doubtful" and is_capitalised(first.name)
        return [replace(first, likely=(first.name,) * named), *found[1:]]
    return found


def is_heading(cell: str) -> bool:
    return is_naming(cell) and not means("name.unnamed", cell)


def with_refusal(sheet: Sheet, row: list[str], reply: str) -> str:
    """A "can't come" in the comments is the reply. After a yes, the host is asked about both."""
    refusal = next((row[i] for i in sheet.comments if has("reply.refusing", row[i])), "")
    both = f"{reply}, {refusal}"
    return both if reply and refusal and not replies.meaning(both) else reply or refusal


def answers_for(sheet: Sheet, partner: Layout) -> Answers:
    """A partner's own reply, such as "Plus one coming?"."""
    owner = sheet.kinds[partner.columns[0]].owner
    theirs = (i for i, kind in enumerate(sheet.kinds) if owner and kind.owner == owner)
    return answers_in(sheet, [i for i in theirs if sheet.kinds[i].kind == "reply"][:1])


def household(
    sheet: Sheet, row: list[str], layout: Layout, partners: list[tuple[Layout, Answers]], reply: str
) -> list[PreviewLine]:
    """A row's guest, then those whom they bring. The first is told of any who have no name."""
    child = any(starts("name.child name.child_mark", row[index]) for index in sheet.ages)
    found = [replace(answered(o, reply), child=o.child or child) for o in layout.people(row)]
    brought = [line for each in partners for line in partners_in(sheet, row, *each, reply)]
    guests = [line for line in found + brought if line.is_guest]
    if not guests:
        return found + brought
    named = [line for line in brought if line.flag != "unnamed"]
    extra = max(len(brought) - len(named), announced(sheet, row) - len(guests), guests[0].extra)
    return [replace(line, extra=extra) if line is guests[0] else line for line in found + named]


def partners_in(
    sheet: Sheet, row: list[str], partner: Layout, answers: Answers, reply: str
) -> list[PreviewLine]:
    text = text_of([row[index] for index in partner.columns])
    if means("name.unnamed", text):
        return [PreviewLine(text, "unnamed")]
    mark = replies.is_only_reply(text) or means("name.nobody reply.yes_mark reply.no_mark", text)
    if mark or not has_letters(row[partner.columns[0]]):
        return []
    owner = sheet.kinds[partner.columns[0]].owner
    apart = owner.startswith("list") and answers.columns  # A second list, beside the first.
    theirs = answers.of(row) or ("" if apart else reply)
    if not apart and replies.meaning(theirs) == replies.PENDING:
        theirs = reply
    found = [answered(line, theirs) for line in partner.people(row)]
    couple = len(found) == 1 and not owner.startswith("list")
    return [replace(o, child=o.child or owner.startswith("child"), couple=couple) for o in found]


def answered(line: PreviewLine, reply: str) -> PreviewLine:
    """A column of replies counts for more than a note, unless it is silent or the note refuses."""
    noted = line.reply and (
        replies.meaning(reply) == replies.PENDING or replies.meaning(line.reply) in (replies.NO, "")
    )
    return line if noted else replace(line, reply=reply)


def announced(sheet: Sheet, row: list[str]) -> int:
    """How many people the row counts, by "Party size: 3" or "Plus one: yes"."""
    total, brought = 0, {"": 1}
    for index in sheet.counting:
        owner, cell = sheet.kinds[index].owner, row[index].lstrip("+")
        number = int(cell) if cell.isdecimal() and len(cell) < 3 else 0
        if not owner:
            total = max(total, number)
        elif number or (owner == "partner" and means("reply.yes reply.yes_mark", cell)):
            brought[owner] = number or 1
    return max(total, sum(brought.values()))
