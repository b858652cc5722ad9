"""What a host is shown of those who wait, and what saying yes to one writes in the log."""

import hashlib
from collections import Counter
from dataclasses import dataclass
from functools import cache

from host.common.randomness import new_id, new_token
from host.evening import kinds
from host.evening.entry import MAX_GUESTS
from host.evening.evening import Evening
from host.evening.views.names import full_names
from host.store.logs.new_entries import new_entry
from host.web.common.site import site
from host.web.door.admitted import let_in_as
from host.web.door.knocks import Knock
from host.web.door.names import Spelling, bare
from host.web.door.scans import is_scanned


@dataclass(frozen=True)
class Choice:
    """A guest whom a caller may be."""

    guest: str
    name: str
    warnings: list[str]


@dataclass(frozen=True)
class Caller:
    id: str
    name: str
    word: str
    typed: bool
    choices: list[Choice]
    rival: bool  # Someone else is waiting under this name.
    free: bool  # Nothing else holds this name, so the word need not be checked.
    shown: str  # Sums up the choices. A yes repeats it, so that it misses no warning.


class Queue:
    def __init__(self, evening: Evening, waiting: list[Knock]) -> None:
        self.evening, self.names = evening, full_names(evening)
        self.spelt = {guest.id: Spelling(guest.name) for guest in evening.guests.values()}
        self.asked = Counter(knock.guest or bare(knock.name) for knock in waiting)
        self.phones = Counter(evening.door.admitted.values())
        typed = sum(not knock.guest for knock in waiting)
        self.has_room = len(evening.guests.placed) + typed <= MAX_GUESTS
        self.choice = cache(self.choice_of)

    def caller(self, knock: Knock) -> Caller:
        own = let_in_as(self.evening, knock.browser)
        choices = [self.choice(each, bool(own and own.id == each)) for each in self.guests(knock)]
        name = self.names.get(knock.guest, knock.name)
        claims = {bare(knock.name), *(choice.guest for choice in choices[:1])}
        rival = sum(self.asked[claim] for claim in claims) > 1
        shown = hashlib.sha256(repr(choices).encode()).hexdigest()[:16]
        free = not rival and self.is_free(name, choices)
        return Caller(knock.id, name, knock.word, not knock.guest, choices, rival, free, shown)

    def is_free(self, name: str, choices: list[Choice]) -> bool:
        """A new name, or that of exactly one guest. Having been dealt a role is no obstacle."""
        if not choices:
            return self.has_room
        first, *others = choices
        return not others and bare(first.name) == bare(name) and set(first.warnings) <= {"secret"}

    def guests(self, knock: Knock) -> list[str]:
        """The door shows names alone, so one Chloé may well have picked the other."""
        if knock.guest not in self.names:
            typed = Spelling(knock.name)
            alike = (guest for guest, name in self.spelt.items() if name.resembles(typed))
            return sorted(alike, key=lambda guest: self.spelt[guest].whole != typed.whole)
        name, others = self.spelt[knock.guest].whole, self.evening.listed()
        namesakes = (guest.id for guest in others if self.spelt[guest.id].whole == name)
        return list(dict.fromkeys([knock.guest, *namesakes]))

    def choice_of(self, guest_id: str, is_own: bool) -> Choice:
        """`is_own` if the browser that asks was let in as this guest before."""
        evening, guest = self.evening, self.evening.guests[guest_id]
        phones = self.phones[guest.token]
        facts = {
            "claimed": phones > is_own,
            "scanned": not phones and is_scanned(evening, guest),
            "host": guest_id in (*evening.guests.hosts.values(), *evening.guests.captains.values()),
            "removed": guest.status == "removed",
            "secret": bool(evening.secrets_of(guest_id)),
        }
        return Choice(guest_id, self.names[guest_id], [fact for fact in facts if facts[fact]])


def welcome(
    evening: Evening, knock: Knock, guest: str, new_slip: bool = False
) -> list[dict[str, object]]:
    """With no `guest`, it adds one under the name that was typed. The last entry names them."""
    if not guest:
        guest = new_id()
        entries = [new_entry(kinds.Guest(name=knock.name, token=new_token()), guest)]
    else:
        statuses = evening.latest.get((kinds.Status.kind, guest))
        saw = [change.id for change in statuses.changes[-10:]] if statuses else []
        entries = [new_entry(kinds.Status(guest=guest, status="present", saw=saw))]
        if new_slip:
            entries.append(new_entry(kinds.Slip(guest=guest, token=new_token())))
    former = let_in_as(evening, knock.browser)
    if former and former.id != guest:  # A phone holds one guest, even if that one comes back.
        entries.append(new_entry(kinds.Slip(guest=former.id, token=new_token())))
    return [
        *entries,
        new_entry(kinds.Printed(address=site().public_url(), guests=[guest])),
        new_entry(kinds.Admit(guest=guest, browser=knock.browser)),
    ]
