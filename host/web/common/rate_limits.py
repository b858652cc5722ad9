"""Slows down whoever guesses at a short code, or asks for too much."""

import threading
from collections.abc import Callable
from contextlib import suppress
from ipaddress import IPv6Address, IPv6Network

from flask import request
from limits import RateLimitItemPerMinute
from limits.storage import MemoryStorage
from limits.strategies import FixedWindowRateLimiter, RateLimiter

WINDOW = 60


def client() -> str:
    """Who is counted. One IPv6 subscriber has a whole network of addresses."""
    address = request.remote_addr or ""
    with suppress(ValueError):
        parsed = IPv6Address(address)
        return str(parsed.ipv4_mapped or IPv6Network((int(parsed), 64), strict=False))
    return address


def new_limiter() -> RateLimiter:
    """Not the moving window, whose storage never forgets an address."""
    return FixedWindowRateLimiter(MemoryStorage())


class Guesses:
    """Counts wrong guesses in a minute: from each address, and perhaps from all of them."""

    def __init__(self, each: int, overall: int | None) -> None:
        self.each, self.overall = each, overall
        self.limiter, self.lock = new_limiter(), threading.Lock()

    def attempt(self, address: str, guess: Callable[[], str | None]) -> str | None:
        """What the guess finds. Past a limit it is not tried: `TooManyGuesses` is raised."""
        counts = ((self.each, address), (self.overall, "all"))
        limits = [(RateLimitItemPerMinute(most), who) for most, who in counts if most]
        with self.lock:
            if not all(self.limiter.test(*limit) for limit in limits):
                raise TooManyGuesses
            if not (found := guess()):
                for limit in limits:
                    self.limiter.hit(*limit)
            return found


class TooManyGuesses(Exception):
    pass
