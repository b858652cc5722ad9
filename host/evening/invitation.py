"""When and where the party is, and what to wear. The phone draws the card."""

from dataclasses import dataclass

from host.common.translatable import N_


@dataclass(frozen=True)
class Invitation:
    day: int | None = None  # Since 1970, on the party's own calendar.
    start: int | None = None  # In minutes since midnight.
    place: str = ""
    dress: str | None = None  # With none, the one that Témoin suggests.


REFUSALS = {
    "wording_too_long": N_("A place or a dress code has at most {limit} characters. Shorten it."),
    "wording_unprintable": N_("This text holds a character that cannot be shown. Type it again."),
}
