"""Pairing keys. They are short-lived because the terminal stays in view of the room."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from host.common.randomness import CODE_LENGTH, new_id, new_token
from host.store.access.delegations import Offer

LIFETIME = 15 * 60
MOST_LIVE = 60  # For one host: enough to give each table of 200 guests a captain.
EVERYTHING = Offer()


@dataclass(frozen=True)
class Invitation:
    key: str  # In a link.
    code: str  # To type, where a camera cannot help: an app on the home screen.
    issued: float
    offer: Offer


class Invitations:
    """One serves several devices: the laptop's browser, then the phone."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        # The wall clock: a monotonic one stands still while the laptop sleeps.
        self.now = now
        self.issued: list[Invitation] = []
        self.lock = threading.Lock()  # Or an issue could bring back what was just cancelled.

    def issue(self, offer: Offer = EVERYTHING) -> Invitation:
        invitation = Invitation(new_token(), new_id(CODE_LENGTH), self.now(), offer)
        with self.lock:
            live = [*self.live(), invitation]
            surplus = [each for each in live if each.offer.host_id == offer.host_id][:-MOST_LIVE]
            self.issued = [each for each in live if each not in surplus]
        return invitation

    def cancel(self, is_void: Callable[[Offer], bool]) -> None:
        with self.lock:
            self.issued = [each for each in self.issued if not is_void(each.offer)]

    def offer_of(self, key: str) -> Offer | None:
        return next((each.offer for each in self.live() if same(key, each.key)), None)

    def key_for(self, code: str) -> str | None:
        return next((each.key for each in self.live() if same(code, each.code)), None)

    def live(self) -> list[Invitation]:
        return [each for each in self.issued if abs(self.now() - each.issued) < LIFETIME]


def same(a: str, b: str) -> bool:
    return secrets.compare_digest(a.encode(), b.encode())
