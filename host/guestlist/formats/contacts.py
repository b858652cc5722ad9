"""The people of an address book, in vCard 2.1, 3 or 4."""

import io
import re
from dataclasses import replace
from itertools import islice

from host.common.json_input import MEGABYTE
from host.guestlist.formats.decoding import text_of
from host.guestlist.limits import (
    MAX_CONTACT_LINES,
    MAX_CONTACT_TEXT,
    check_lines,
    check_rows,
    too_large,
)
from host.guestlist.lines import PreviewLine
from host.guestlist.names.halves import inverted
from host.guestlist.names.people import people
from host.guestlist.vocabulary.words import tidy

START = re.compile(r"^[ \t\ufeff]*BEGIN:VCARD[ \t]*$", re.IGNORECASE | re.MULTILINE)
# Only these are parsed, so that a photo costs little, and an odd address spoils no card.
NAMES = r"(?:[\w-]+\.)?(FN|N|NICKNAME|ORG|TEL|EMAIL|KIND|X-ABSHOWAS)[;:]"
WANTED = re.compile(NAMES, re.IGNORECASE)
LONGEST_FIELD = 2000
# A field goes on in each indented line, and in quoted-printable after each "=".
REST = r".*(?:\n[ \t].*|(?<==)\n.*){0,1000}"
FIELD = re.compile(
    rf"\n(?:(?P<kept>[ \t\xef\xbb\xbf]*BEGIN:VCARD.*|{NAMES}{REST})"
    rf"|[^\n:]{{0,200}}QUOTED-PRINTABLE{REST})".encode(),
    re.IGNORECASE,
)


def is_contacts(data: bytes) -> bool:
    start = data[:400].translate(None, b"\0\xef\xbb\xbf\xfe\xff")  # The same in any UTF.
    return start.lstrip().upper().startswith(b"BEGIN:VCARD")


def abridged(data: bytes) -> bytes:
    """The fields that are read, taken out before the rest costs anything to decode."""
    if b"\0" in data[:400]:  # The patterns are for one byte a letter.
        data = text_of(data)[0].encode()
    data = b"\n" + data.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
    if data.count(b"\n") > MAX_CONTACT_LINES:
        raise too_large()
    data = re.sub(rb"=[ \t]+\n", b"=\n", data)  # Quoted-printable allows padding there.
    kept = bytearray()
    for field in FIELD.finditer(data):
        if field["kept"]:
            kept += field[0]
        if len(kept) > MAX_CONTACT_TEXT * MEGABYTE:
            raise too_large()
    return bytes(kept)


def contacts_in(text: str) -> list[PreviewLine]:
    cards = START.split(text)[1:]
    check_rows(len(cards))
    lines: list[PreviewLine] = []
    for number, card in enumerate(cards, 1):
        lines += contact(card, number)
        check_lines(len(lines))
    return lines


def fields_of(card: str) -> dict[str, object]:
    """The first of each kind that can be read."""
    import vobject  # Slow to import.

    lines = (line for line, _ in vobject.base.getLogicalLines(io.StringIO(card), allowQP=True))
    matches = (WANTED.match(line) for line in lines if len(line) < LONGEST_FIELD)
    found: dict[str, object] = {}
    for match in islice(filter(None, matches), 20):
        if match[1].upper() in found:
            continue
        try:
            alone = vobject.readOne(f"BEGIN:VCARD\n{match.string}\nEND:VCARD\n", allowQP=True)
            found |= {field.name: field.value for field in alone.getChildren()}
        except (vobject.base.VObjectError, ValueError, LookupError, TypeError):
            continue  # The card's other fields may still name it.
    return found


def contact(card: str, number: int) -> list[PreviewLine]:
    fields = fields_of(card)
    shown, company = written(fields.get("FN")), written(fields.get("ORG"))
    parts = written([getattr(fields.get("N"), part, "") for part in ("given", "family")])
    kind = written([fields.get("KIND"), fields.get("X-ABSHOWAS")]).lower()
    if kind in ("org", "group", "company") or (company and not parts and shown in ("", company)):
        return [PreviewLine(shown or company or f"#{number}", "company")]
    name = parts if parts and "," in shown else shown or parts or written(fields.get("NICKNAME"))
    if not name:
        return [
            PreviewLine(
                written(fields.get("TEL") or fields.get("EMAIL")) or f"#{number}", "nameless"
            )
        ]
    found = inverted(name) if name == shown else people(name)
    return [replace(line, reply="") for line in found]  # An address book holds no replies.


def written(value: object) -> str:
    return tidy(" ".join(map(written, value)) if isinstance(value, list) else str(value or ""))
