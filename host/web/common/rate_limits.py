"""Slows down whoever guesses at a short code, or asks for too much."""

import threading
import time
from collections import Counter, deque
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from flask import request

WINDOW = 60


def client() -> str:
    """Who is counted. One IPv6 subscriber has a whole network of addresses."""
    address = request.remote_addr or ""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


class Tally:
    """Counts what each address did in the last `window` seconds."""

    def __init__(self, window: float, now: Callable[[], float] = time.monotonic) -> None:
        self.window, self.now = window, now
        self.lock = threading.RLock()
        self.deeds: deque[tuple[float, str]] = deque()
        self.counts: Counter[str] = Counter()

    def of(self, address: str) -> int:
        while self.deeds and self.now() - self.deeds[0][0] > self.window:
            doer = self.deeds.popleft()[1]
            self.counts[doer] -= 1
            if not self.counts[doer]:
                del self.counts[doer]
        return self.counts[address]

    def add(self, address: str) -> None:
        self.deeds.append((self.now(), address))
        self.counts[address] += 1

    def admits(self, address: str, limit: int) -> bool:
        """Counts one more, unless that would pass the limit."""
        with self.lock:
            if admitted := self.of(address) < limit:
                self.add(address)
            return admitted


class Guesses(Tally):
    """Counts wrong guesses in the last minute: from each address, and perhaps from all of them."""

    def __init__(
        self, each: int, overall: int | None, now: Callable[[], float] = time.monotonic
    ) -> None:
        super().__init__(WINDOW, now)
        self.each, self.overall = each, overall

    def attempt(self, address: str, guess: Callable[[], str | None]) -> str | None:
        """What the guess finds. Past a limit it is not tried: `TooManyGuesses` is raised."""
        with self.lock:
            if self.of(address) >= self.each or (self.overall and len(self.deeds) >= self.overall):
                raise TooManyGuesses
            if not (found := guess()):
                self.add(address)
            return found


class TooManyGuesses(Exception):
    pass
