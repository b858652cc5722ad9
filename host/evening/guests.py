"""The guests' part of the fold."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import assert_never

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening import kinds
from host.evening.entry import MAX_GUESTS
from host.evening.latest import LatestValues
from host.evening.tokens import Tokens


@dataclass(frozen=True)
class Guest:
    id: str
    name: str
    token: str
    status: kinds.Presence = "present"
    child: bool = False
    hint: str = ""  # Who they are, for those who have not met them.
    language: str = ""  # With none, or one that this Témoin lacks, they read the device's.


class Guests(dict[str, Guest]):
    """By id, in the order in which they were added."""

    def __init__(self, latest: LatestValues, tokens: Tokens) -> None:
        self.latest, self.tokens = latest, tokens
        self.placed: set[str] = set()  # Those who count towards the limit.
        self.apart: dict[str, tuple[str, str]] = {}  # Sorted pairs, under both ids and a space.
        self.married: dict[str, tuple[str, str]] = {}  # Likewise: those who start married.
        self.proposed: dict[str, tuple[str, str]] = {}  # Likewise: the couples of a guest list.
        self.names: dict[str, list[str]] = {}  # All those that each has had, from the first.
        self.written: dict[str, str] = {}  # The line of a list that the host made into this guest.
        self.from_lists: set[str] = set()  # The `status` entries that a list gave.
        self.printed: dict[str, str] = {}  # The address in the code that each was given.
        self.hosts: dict[str, str] = {}  # Who holds each organiser's phone.
        self.phones: Counter[str] = Counter()  # How many of those each holds.
        self.captains: dict[str, str] = {}  # Like `hosts`, which captains must not change.

    def apply(self, entry: kinds.OfGuests) -> None:
        match entry.kind:
            case "guest":
                self.add(entry)
            case "apart":
                self.set_pair(self.apart, entry, entry.apart)
            case "married" if entry.proposed:
                pair = self.pair_in(entry)
                self.proposed[" ".join(pair)] = pair
            case "married":
                self.set_pair(self.married, entry, entry.married)
            case "printed":
                self.set_printed(entry)
            case _:
                guest = self.known(entry.guest)
                self[guest.id] = self.changed(guest, entry)

    def changed(self, guest: Guest, entry: kinds.OfAGuest) -> Guest:
        match entry.kind:
            case "rename":
                self.names[guest.id].append(entry.name)
                return replace(guest, name=self.latest.change(entry, entry.name, guest.id))
            case "child":
                return replace(guest, child=self.latest.change(entry, entry.child, guest.id))
            case "hint":
                return replace(guest, hint=self.latest.change(entry, entry.hint, guest.id))
            case "language":
                return replace(guest, language=self.latest.change(entry, entry.language, guest.id))
            case "status":
                return replace(guest, status=self.change_status(guest, entry))
            case "slip":
                return replace(guest, token=self.change_slip(guest, entry))
            case _:
                assert_never(entry)

    def known(self, guest_id: str) -> Guest:
        if not (guest := self.get(guest_id)):
            raise Illegal("unknown_guest")
        return guest

    def add(self, entry: kinds.Guest) -> None:
        self.check_room()
        self[entry.id] = Guest(entry.id, entry.name, self.tokens.claim(entry.token, entry.id))
        self.placed.add(entry.id)
        self.names[entry.id] = [entry.name]
        if entry.written:
            self.written[entry.id] = entry.written

    def is_set_by_hand(self, guest: Guest) -> bool:
        """Whether the status that stands came from somebody's tap, and not from a list."""
        latest = self.latest.get((kinds.Status.kind, guest.id))
        return latest is not None and latest.changes[-1].id not in self.from_lists

    def check_room(self) -> None:
        if len(self.placed) >= MAX_GUESTS:
            raise Illegal("too_many_guests", limit=MAX_GUESTS)

    def change_status(self, guest: Guest, entry: kinds.Status) -> kinds.Presence:
        """Removing a guest only hides them: their games still name them."""
        status = entry.status
        if status != "removed" and guest.id not in self.placed:
            self.check_room()
        if entry.listed:
            self.from_lists.add(entry.id)
        standing = self.latest.change(entry, status, guest.id)
        # A removal frees a place even if it lost: stored logs have given that place away.
        (self.placed.discard if "removed" in (status, standing) else self.placed.add)(guest.id)
        return standing

    def change_slip(self, guest: Guest, entry: kinds.Slip) -> str:
        token = self.tokens.change(entry, guest.id)
        if token != guest.token:
            self.printed.pop(guest.id, None)
        return token

    def set_pair(
        self, pairs: dict[str, tuple[str, str]], entry: kinds.Apart | kinds.Married, on: bool
    ) -> None:
        pair = self.pair_in(entry)
        if self.latest.change(entry, on, key := " ".join(pair)):
            pairs[key] = pair
        else:
            pairs.pop(key, None)

    def pair_in(self, entry: kinds.Apart | kinds.Married) -> tuple[str, str]:
        pair = sorted(self.known(guest).id for guest in entry.guests)
        if len(pair) != 2 or pair[0] == pair[1]:
            raise Illegal("not_two_guests")
        return pair[0], pair[1]

    def set_printed(self, entry: kinds.Printed) -> None:
        address, guests = entry.address, entry.guests
        if entry.at >= self.tokens.reissued:
            self.printed |= {guest: address for guest in guests if guest in self}

    def set_host(self, entry: kinds.Host) -> None:
        guest, phone = self.known(entry.guest), entry.phone
        if former := self.hosts.get(phone):
            self.phones[former] -= 1
        self.hosts[phone] = guest.id
        self.phones[guest.id] += 1


REFUSALS = {
    "too_many_guests": N_("An evening has at most {limit} guests. Remove someone first."),
    "not_two_guests": N_("Choose two different guests."),
}
