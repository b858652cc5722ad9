"""Reads a guest list as people really have it. Whatever is doubtful is flagged, never dropped."""

from dataclasses import dataclass, field, replace

from host.evening.entry import MAX_GUESTS, new_name
from host.games.fields import N_, Illegal, Malformed, Refusal
from host.guestlist import words
from host.guestlist.layouts import Layout, Sheet, layouts_of, sheet_of
from host.guestlist.tables import table_of
from host.json_input import MEGABYTE


@dataclass(frozen=True)
class Line:
    """`flag` is "", or a key of `FLAGS`."""

    name: str
    flag: str = ""

    @property
    def is_guest(self) -> bool:
        return self.flag in ("", "declined", "duplicate")

    @property
    def fault(self) -> Refusal | None:
        """Why this cannot be a name."""
        try:
            new_name(self.name)
        except Refusal as refusal:
            return refusal
        return Illegal("name_unprintable") if "\ufffd" in self.name else None


@dataclass(frozen=True)
class Reading:
    """With no `layout`, the name column is ambiguous: someone must choose among `layouts`."""

    layouts: list[Layout]
    layout: str | None = None
    lines: list[Line] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)


GUESSED = N_("The columns have no headings, so Témoin guessed where the names are. Check them.")
FLAGS = {
    "declined": N_("Declined: added as absent"),
    "duplicate": N_("Twice in this list"),
    "doubtful": N_("Not a name?"),
    "nameless": N_("No name on this line"),
    "unfit": N_("Too long, or garbled"),
}


def read_guests(data: bytes, layout: str | None = None) -> Reading:
    if len(data) > MEGABYTE:
        raise Malformed("too_large", limit=1)
    table = table_of(data)
    sheet = sheet_of(table.rows)
    layouts, likeliest = layouts_of(sheet, table.loose)
    if not layouts:
        raise Illegal("no_names")
    keys = [each.key for each in layouts]
    if layout is not None and layout not in keys:
        raise Malformed("not_a_choice", field="column", choices=", ".join(keys))
    if not (key := layout or likeliest):
        return Reading(layouts)
    lines = lines_of(sheet, layouts[keys.index(key)])
    guests = sum(line.is_guest for line in lines)
    if guests > MAX_GUESTS:
        raise Illegal("list_too_long", limit=MAX_GUESTS)
    if not lines:
        raise Illegal("no_names")
    guessed = not layout and len(layouts) > 1 and not any(sheet.headings) and key != "all"
    return Reading(layouts, key, lines, table.remarks + [GUESSED] * guessed)


def lines_of(sheet: Sheet, layout: Layout) -> list[Line]:
    lines = [Line(" ".join(filter(None, row)), "doubtful") for row in sheet.above]
    seen: set[str] = set()
    for row in sheet.rows:
        declined = sheet.answers is not None and words.is_no(row[sheet.answers])
        for text in layout.names(row) or [""]:
            line = (
                line_of(text, declined) if text else Line(" ".join(filter(None, row)), "nameless")
            )
            if not line.flag and words.plain(line.name) in seen:
                line = replace(line, flag="duplicate")
            seen.add(words.plain(line.name) or line.name)
            lines.append(line)
    return lines


def line_of(text: str, declined: bool) -> Line:
    name, said_no = words.undress(text)
    if words.is_prose(name):
        return Line(text, "doubtful")
    if Line(name).fault:
        return Line(name, "unfit")
    return Line(name, "declined" if declined or said_no else "")


REFUSALS = {
    "no_names": N_("No names were found. Put one name on each line."),
    "list_too_long": N_("This list has more than {limit} guests. Shorten it."),
    "not_a_guest_list": N_("This kind of file cannot be read. Save it as .txt, .csv or .xlsx."),
    "unknown_encoding": N_("The letters in this file cannot be made out. Save it as CSV UTF-8."),
    "sheet_too_large": N_(
        "This file holds more than {limit} MB or {rows} rows. Copy the names to a new one."
    ),
}
