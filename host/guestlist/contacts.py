"""The people of an address book, in vCard 2.1, 3 or 4."""

import io
import json
import re
from collections.abc import Iterator
from dataclasses import replace

from host.guestlist.limits import check_rows
from host.guestlist.lines import Line
from host.guestlist.people import people
from host.guestlist.words import tidy

START = re.compile(r"^[ \t\ufeff]*BEGIN:VCARD[ \t]*$", re.IGNORECASE | re.MULTILINE)
# Only these are parsed, so that a photo costs little, and an odd address spoils no card.
WANTED = re.compile(
    r"(?:[\w-]+\.)?(?:FN|N|NICKNAME|ORG|TEL|EMAIL|KIND|X-ABSHOWAS)[;:]", re.IGNORECASE
)
LONGEST_FIELD = 2000


def is_contacts(data: bytes) -> bool:
    start = data[:400].decode(json.detect_encoding(data[:4].ljust(4, b" ")), "ignore")
    return start.lstrip("\ufeff \t\r\n").upper().startswith("BEGIN:VCARD")


def contacts_in(text: str) -> list[Line]:
    cards = START.split(text.replace("\r\n", "\n").replace("\r", "\n"))[1:]
    check_rows(len(cards))
    return [line for number, card in enumerate(cards, 1) for line in contact(card, number)]


def fields_of(card: str) -> Iterator[tuple[str, object]]:
    import vobject  # Slow to import.

    lines = (line for line, _ in vobject.base.getLogicalLines(io.StringIO(card), allowQP=True))
    wanted = [line for line in lines if WANTED.match(line) and len(line) < LONGEST_FIELD]
    for line in wanted[:20]:
        try:
            alone = vobject.readOne(f"BEGIN:VCARD\n{line}\nEND:VCARD\n", allowQP=True)
            yield from ((field.name, field.value) for field in alone.getChildren())
        except (vobject.base.VObjectError, ValueError, LookupError, TypeError):
            continue  # The card's other fields may still name it.


def contact(card: str, number: int) -> list[Line]:
    fields = dict(reversed(list(fields_of(card))))
    shown, company = written(fields.get("FN")), written(fields.get("ORG"))
    parts = written([getattr(fields.get("N"), part, "") for part in ("given", "family")])
    kind = written([fields.get("KIND"), fields.get("X-ABSHOWAS")]).lower()
    if kind in ("org", "group", "company") or (company and not parts and shown in ("", company)):
        return [Line(shown or company or f"#{number}", "company")]
    name = parts if parts and "," in shown else shown or parts or written(fields.get("NICKNAME"))
    if not name:
        return [Line(written(fields.get("TEL") or fields.get("EMAIL")) or f"#{number}", "nameless")]
    return [replace(line, reply="") for line in people(name)]  # An address book holds no replies.


def written(value: object) -> str:
    return tidy(" ".join(map(written, value)) if isinstance(value, list) else str(value or ""))
