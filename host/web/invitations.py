"""Pairing keys. They are short-lived because the terminal stays in view of the room."""

import secrets
import time
from collections.abc import Callable

from host.chance import new_token

LIFETIME = 15 * 60


class Invitations:
    def __init__(self, now: Callable[[], float] = time.time) -> None:
        # The wall clock: a monotonic one stands still while the laptop sleeps.
        self.now = now
        self.issued: list[tuple[str, float]] = []

    def issue(self) -> str:
        key = new_token()
        self.issued = [*self.live()[-20:], (key, self.now())]
        return key

    def accepts(self, key: str) -> bool:
        """A key serves several devices: the laptop's browser, then the phone."""
        return any(secrets.compare_digest(key.encode(), k.encode()) for k, _ in self.live())

    def live(self) -> list[tuple[str, float]]:
        return [(key, at) for key, at in self.issued if abs(self.now() - at) < LIFETIME]
