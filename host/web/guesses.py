"""Slows down whoever guesses at a short code."""

import threading
import time
from collections import deque
from collections.abc import Callable

WINDOW = 60


class Guesses:
    """Counts wrong guesses in the last minute: from each address, and from all of them."""

    def __init__(self, each: int, overall: int, now: Callable[[], float] = time.monotonic) -> None:
        self.each, self.overall, self.now = each, overall, now
        self.lock = threading.Lock()
        self.wrong: deque[tuple[float, str]] = deque()

    def attempt(self, address: str, guess: Callable[[], str | None]) -> str | None:
        """What the guess finds. Past a limit it is not tried: `TooManyGuesses` is raised."""
        with self.lock:
            while self.wrong and self.now() - self.wrong[0][0] > WINDOW:
                self.wrong.popleft()
            theirs = sum(guesser == address for _, guesser in self.wrong)
            if theirs >= self.each or len(self.wrong) >= self.overall:
                raise TooManyGuesses
            if not (found := guess()):
                self.wrong.append((self.now(), address))
            return found


class TooManyGuesses(Exception):
    pass
