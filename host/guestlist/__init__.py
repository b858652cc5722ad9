"""Reads a guest list as people really have it. Whatever is doubtful is flagged, never dropped."""

from dataclasses import replace

from host.common.json_input import MEGABYTE
from host.common.refusal import Illegal, Malformed
from host.common.translatable import N_
from host.guestlist import settling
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
    replies = settling.replies_of(reading.lines, given.meanings)
    return replace(
        reading,
        lines=settling.settled(reading.lines, replies),
        replies=list(replies.values()) if any(replies) else [],
        doubts=reading.doubts + ["meanings"] * any(not each.meaning for each in replies.values()),
    )


def read_text(data: bytes, layout: str | None, choices: Choices) -> Reading:
    if choices.encoding is not None:
        check_choice("encoding", choices.encoding, list(decoding.ENCODINGS))
    is_contacts = contacts.is_contacts(data)
    text, samples, used = decoding.text_of(
        contacts.abridged(data) if is_contacts else data, choices.encoding
    )
    options = [Layout(key, decoding.ENCODINGS[key], sample) for key, sample in samples.items()]
    settings = {"encoding": Setting(options, [used] if used else [])} if options else {}
    if options and not used:
        return Reading([], settings=settings, doubts=["encoding"])
    if is_contacts:
        reading = Reading([Layout("1")], "1", contacts.contacts_in(text))
    else:
        reading = choosing.read_sheets([delimited(text)], layout, choices)
    return replace(reading, settings=settings | reading.settings)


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
