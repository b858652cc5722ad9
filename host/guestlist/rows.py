"""The lines of a table, once its columns are known."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from host.guestlist import replies
from host.guestlist.answers import Answers, answers_in
from host.guestlist.headings import is_naming
from host.guestlist.layouts import ALL, Layout
from host.guestlist.lines import Line
from host.guestlist.messages import is_section, label_of, read_message
from host.guestlist.shapes import is_namelike
from host.guestlist.sheets import Sheet
from host.guestlist.words import means


def text_of(row: list[str]) -> str:
    return " ".join(filter(None, row))


def lines_in(
    sheet: Sheet, layout: Layout, partners: Sequence[Layout], answers: Answers
) -> list[Line]:
    lines = [Line(text_of(row), "doubtful") for row in sheet.above]
    if sheet.is_grouped and layout.key == ALL:
        columns = ([f"{sheet.headings[i]}:", *sheet.columns[i]] for i in sheet.filled)
        return lines + read_message([text for column in columns for text in column])
    if len(sheet.headings) == 1 and layout.key == "1":
        return lines + read_message([row[0] for row in sheet.rows])
    section = next((label_of(text_of(r)) for r in sheet.above[-1:] if is_section(text_of(r))), "")
    own = [(partner, answers_for(sheet, partner)) for partner in partners]
    for row in sheet.rows:
        text, cells = text_of(row), [cell for cell in row if cell]
        named = [row[index] for index in layout.columns if row[index]]
        if (len(cells) < 3 and is_section(text) and named == cells[:1]) or (
            len(cells) == 1 and is_section(text) and row[0]
        ):
            section = label_of(text)
            lines.append(Line(text, "heading"))
        elif row == sheet.headings or (named and all(map(is_heading, named))):
            lines.append(Line(text, "heading"))
        elif means("line.total", cells[0]) and not any(map(is_namelike, cells[1:])):
            lines.append(Line(text, "total"))
        else:
            found = list(household(sheet, row, layout, own, answers.of(row) or section))
            if len(cells) == 1 and (text.endswith(":") or any(o.flag == "heading" for o in found)):
                section, found = "", [Line(text, "heading")]
            lines += found or [Line(text, "nameless")]
    return lines


def is_heading(cell: str) -> bool:
    return is_naming(cell) and not means("name.unnamed", cell)


def answers_for(sheet: Sheet, partner: Layout) -> Answers:
    """A partner's own reply, such as "Plus one coming?"."""
    owner = sheet.kinds[partner.columns[0]].owner
    own = [
        i
        for i, kind in enumerate(sheet.kinds)
        if owner and (kind.kind, kind.owner) == ("reply", owner)
    ]
    return answers_in(sheet, own[:1])


def household(
    sheet: Sheet, row: list[str], layout: Layout, partners: list[tuple[Layout, Answers]], reply: str
) -> Iterator[Line]:
    """A row's guest, then those whom they bring."""
    found = [answered(line, reply) for line in layout.people(row)]
    unnamed = 0
    for partner, answers in partners:
        owner = sheet.kinds[partner.columns[0]].owner
        theirs = answers.of(row)
        if not (owner.startswith("list") and answers.columns):  # Not a second list, beside this.
            theirs = (
                reply if replies.meaning(reply) == replies.NO and not theirs else theirs or reply
            )
        cells = text_of([row[index] for index in partner.columns])
        if not is_namelike(cells) or means("name.nobody", cells):
            continue
        for line in partner.people(row):
            if line.flag == "unnamed":
                unnamed += 1
            else:
                found.append(
                    replace(answered(line, theirs), child=line.child or owner.startswith("child"))
                )
    guests = sum(line.is_guest for line in found)
    extra = max(unnamed, announced(sheet, row) - guests) if guests else 0
    if unnamed and not guests:
        found.append(Line(text_of(row), "unnamed"))
    for line in found:
        yield replace(line, extra=max(line.extra, extra)) if line.is_guest else line
        extra = 0 if line.is_guest else extra


def answered(line: Line, reply: str) -> Line:
    """A column of replies counts for more than a note, unless it has no answer."""
    silent = line.reply and replies.meaning(reply) == replies.PENDING
    personal = line.reply and replies.meaning(line.reply) == replies.NO
    return line if silent or personal or not line.is_guest else replace(line, reply=reply)


def announced(sheet: Sheet, row: list[str]) -> int:
    """How many people the row counts, by "Party size: 3" or "Plus one: yes"."""
    total, brought = 0, {"": 1}
    for index in sheet.counting:
        kind, cell = sheet.kinds[index], row[index].lstrip("+")
        number = int(cell) if cell.isdecimal() and len(cell) < 3 else None
        if not kind.owner:
            total = max(total, number or 0)
        elif number is not None or means("reply.yes reply.yes_mark", cell):
            brought[kind.owner] = 1 if number is None else number
    return max(total, sum(brought.values()))
