"""Pairing keys. They are short-lived because the terminal stays in view of the room."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass

from host.chance import CODE_LENGTH, new_id, new_token

LIFETIME = 15 * 60


@dataclass(frozen=True)
class Invitation:
    key: str  # In a link.
    code: str  # To type, where a camera cannot help: an app on the home screen.
    issued: float


class Invitations:
    """One serves several devices: the laptop's browser, then the phone."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        # The wall clock: a monotonic one stands still while the laptop sleeps.
        self.now = now
        self.issued: list[Invitation] = []
        self.lock = threading.Lock()  # Or an issue could bring back what was just cancelled.

    def issue(self) -> Invitation:
        invitation = Invitation(new_token(), new_id(CODE_LENGTH), self.now())
        with self.lock:
            self.issued = [*self.live()[-20:], invitation]
        return invitation

    def cancel(self) -> None:
        with self.lock:
            self.issued = []

    def accepts(self, key: str) -> bool:
        return any(same(key, invitation.key) for invitation in self.live())

    def key_for(self, code: str) -> str | None:
        return next((each.key for each in self.live() if same(code, each.code)), None)

    def live(self) -> list[Invitation]:
        return [each for each in self.issued if abs(self.now() - each.issued) < LIFETIME]


def same(a: str, b: str) -> bool:
    return secrets.compare_digest(a.encode(), b.encode())
