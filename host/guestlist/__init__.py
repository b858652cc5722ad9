"""Reads a guest list as people really have it. It is sure of a line, or it asks."""

from dataclasses import replace

from host.common.json_input import MEGABYTE
from host.common.refusal import Illegal, Malformed
from host.common.translatable import N_
from host.guestlist import doubts, settling
from host.guestlist.columns import choosing
from host.guestlist.columns.layouts import Layout
from host.guestlist.columns.reading import QUESTIONS, Choices, Reading, Setting, check_choice
from host.guestlist.columns.tables import delimited
from host.guestlist.formats import contacts, decoding, workbooks
from host.guestlist.limits import MAX_CONTACTS, MAX_LIST, check_lines
from host.guestlist.lines import FLAGS, PreviewLine

__all__ = [
    "FLAGS", "MAX_CONTACTS", "QUESTIONS", "REFUSALS", "Choices", "Layout", "PreviewLine",
    "Reading", "Setting", "read_guests",
]  # fmt: skip


def read_guests(data: bytes, layout: str | None = None, choices: Choices | None = None) -> Reading:
    """Without `choices` nobody can be asked, so letters that cannot be made out are refused."""
    limit = MAX_CONTACTS if contacts.is_contacts(data) else MAX_LIST
    if len(data) > limit * MEGABYTE:
        raise Malformed("too_large", limit=limit)
    given = choices or Choices()
    if workbooks.is_workbook(data):
        reading = choosing.read_sheets(workbooks.tables_in(data), layout, given)
    else:
        reading = read_text(data, layout, given)
    if "encoding" in reading.doubts and choices is None:
        raise Malformed("unknown_encoding")
    if not reading.layout:
        return reading
    if not reading.lines:
        raise Illegal("no_names")
    check_lines(len(reading.lines))
    lines = doubts.checked(reading.lines)
    replies = settling.replies_of(lines, given.meanings)
    lines = settling.settled(lines, replies)
    asked = ["meanings"] * any(not each.meaning for each in replies.values())
    asked += ["names"] * any(line.is_doubted for line in lines)
    shown = list(replies.values()) if any(replies) else []
    return replace(reading, lines=lines, replies=shown, doubts=reading.doubts + asked)


def read_text(data: bytes, layout: str | None, choices: Choices) -> Reading:
    if choices.encoding is not None:
        check_choice("encoding", choices.encoding, list(decoding.ENCODINGS))
    is_contacts = contacts.is_contacts(data)
    data = contacts.abridged(data) if is_contacts else data
    text, used = decoding.text_of(data, choices.encoding)
    if is_contacts:
        reading = Reading([Layout("1")], "1", contacts.contacts_in(text))
    else:
        reading = choosing.read_sheets([delimited(text)], layout, choices)
    if not used:
        return reading
    spellings = decoding.spellings(data).items()
    options = [Layout(key, decoding.ENCODINGS[key], sample) for key, sample in spellings]
    names = [line.name for line in reading.lines if line.is_somebody]
    names = names or [option.sample for option in reading.layouts]
    if not choices.encoding and doubts.is_misread(text, names):
        return Reading([], settings={"encoding": Setting(options, [])}, doubts=["encoding"])
    return replace(reading, settings={"encoding": Setting(options, [used])} | reading.settings)


REFUSALS = {
    "no_names": N_("No names were found. Put one name on each line."),
    "list_too_long": N_("This list has more than {limit} guests. Shorten it."),
    "not_a_guest_list": N_(
        "This kind of file cannot be read. Save it as .txt, .csv, .xlsx, .ods or .vcf."
    ),
    "unknown_encoding": N_("The letters in this file cannot be made out. Save it as CSV UTF-8."),
    "sheet_too_large": N_(
        "This file holds more than {limit} MB or {rows} rows. Copy the names to a new one."
    ),
}
