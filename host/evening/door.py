"""The door's part of the fold: one code for every guest to scan."""

from typing import assert_never

from host.evening import kinds
from host.evening.guests import Guests
from host.evening.latest import LatestValues
from host.evening.tokens import Tokens


class Door:
    def __init__(self, latest: LatestValues, tokens: Tokens, guests: Guests) -> None:
        self.latest, self.tokens, self.guests = latest, tokens, guests
        self.token = ""  # In the poster's link.
        self.is_open = False
        self.poster = ""  # The address that it was last printed for.
        self.admitted: dict[str, str] = {}  # The slip's token that each browser was let in to.
        self.scanned: set[str] = set()  # The tokens of the slips known to have been opened.

    def apply(self, entry: kinds.OfDoor) -> None:
        match entry.kind:
            case "door":
                self.token = self.tokens.change(entry)
            case "opening":
                self.is_open = self.latest.change(entry, entry.open)
            case "poster":
                self.poster = entry.address
            case "scanned":
                guests = map(self.guests.get, entry.guests)
                self.scanned.update(guest.token for guest in guests if guest)
            case "admit":
                guest = self.guests.known(entry.guest)
                self.admitted[entry.browser] = guest.token
            case _:
                assert_never(entry)
