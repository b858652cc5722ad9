"""When and where the party is, and what to wear. The phone draws the card; this checks it."""

from dataclasses import dataclass

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening.entry import LAST_MOMENT, UNPRINTABLE, Entry
from host.evening.programme import DAY

MAX_WORDING = 200
LAST_DAY = LAST_MOMENT // (DAY * 60_000)


@dataclass(frozen=True)
class Invitation:
    day: int | None = None  # Since 1970, on the party's own calendar.
    start: int | None = None  # In minutes since midnight.
    place: str = ""
    dress: str | None = None  # With none, the one that Témoin suggests.


def read_invitation(entry: Entry) -> Invitation:
    return Invitation(
        entry.integer("day", 0, LAST_DAY) if entry.has("day") else None,
        entry.integer("start", 0, DAY - 1) if entry.has("start") else None,
        wording(entry, "place") or "",
        wording(entry, "dress"),
    )


def wording(entry: Entry, field: str) -> str | None:
    if not entry.has(field):
        return None
    if len(text := entry.text(field)) > MAX_WORDING:
        raise Illegal("wording_too_long", limit=MAX_WORDING)
    if UNPRINTABLE.search(text):
        raise Illegal("wording_unprintable")
    return text


REFUSALS = {
    "wording_too_long": N_("A place or a dress code has at most {limit} characters. Shorten it."),
    "wording_unprintable": N_("This text holds a character that cannot be shown. Type it again."),
}
