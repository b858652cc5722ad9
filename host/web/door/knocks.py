"""Requests to come in. They live in memory: only a host's yes is written in the log."""

import secrets
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Literal

from flask import current_app

from host.common.randomness import new_id
from host.web.door.words import WORDS

LIFETIME = 15 * 60
WINDOW = 60
# In one window. A venue is one address, and its 200 guests may all ask at once, then correct it.
FROM_A_BROWSER, FROM_AN_ADDRESS, FROM_ALL = 5, 600, 800
# Waiting at one door. No address can fill it alone.
WAITING_FROM_AN_ADDRESS, WAITING = 300, 400
REMEMBERED_FROM_AN_ADDRESS, REMEMBERED = 2000, 20_000  # By the whole server.


class TooManyKnocks(Exception):
    pass


@dataclass
class Knock:
    browser: str
    address: str
    name: str
    guest: str  # Empty if the name was typed.
    word: str
    at: float
    state: Literal["waiting", "withdrawn", "let_in", "turned_away"] = "waiting"
    id: str = field(default_factory=new_id)


class Knocks:
    """By the door's token, so that a new code starts afresh. Callers hold that evening's lock."""

    def __init__(self, now: Callable[[], float] = time.time) -> None:
        self.now = now  # The wall clock: a monotonic one stands still while the laptop sleeps.
        self.doors: dict[str, list[Knock]] = {}
        self.lock = threading.Lock()

    def at(self, door: str) -> list[Knock]:
        """The oldest first, answered or not."""
        now = self.now()
        return [knock for knock in self.doors.get(door, []) if abs(now - knock.at) < LIFETIME]

    def waiting(self, door: str) -> list[Knock]:
        return [knock for knock in self.at(door) if knock.state == "waiting"]

    def last_of(self, door: str, browser: str) -> Knock | None:
        return next((knock for knock in reversed(self.at(door)) if knock.browser == browser), None)

    def add(self, door: str, browser: str, address: str, name: str, guest: str) -> None:
        """A browser waits under one name at a time, and asking twice changes nothing."""
        last = self.last_of(door, browser)
        if last and (last.state, last.name, last.guest) == ("waiting", name, guest):
            return
        with self.lock:
            self.doors = {each: live for each in self.doors if (live := self.at(each))}
            if self.is_crowded(door, browser, address):
                raise TooManyKnocks
            knock = Knock(browser, address, name, guest, self.free_word(door), self.now())
            self.withdraw(door, browser)
            self.doors.setdefault(door, []).append(knock)

    def withdraw(self, door: str, browser: str) -> None:
        if (last := self.last_of(door, browser)) and last.state == "waiting":
            last.state = "withdrawn"

    def is_crowded(self, door: str, browser: str, address: str) -> bool:
        recent = [knock for knock in self.at(door) if self.now() - knock.at < WINDOW]
        waiting = self.waiting(door)
        everywhere = [knock.address for heard in self.doors.values() for knock in heard]
        return (
            sum(knock.browser == browser for knock in recent) >= FROM_A_BROWSER
            or sum(knock.address == address for knock in recent) >= FROM_AN_ADDRESS
            or len(recent) >= FROM_ALL
            or sum(knock.address == address for knock in waiting) >= WAITING_FROM_AN_ADDRESS
            or len(waiting) >= WAITING
            or everywhere.count(address) >= REMEMBERED_FROM_AN_ADDRESS
            or len(everywhere) >= REMEMBERED
        )

    def free_word(self, door: str) -> str:
        """Never that of someone who waits, nor if possible one that is still on a screen."""
        taken = {knock.word for knock in self.waiting(door)}
        unused = set(WORDS) - {knock.word for knock in self.at(door)}
        if free := unused or set(WORDS) - taken:
            return secrets.choice(sorted(free))
        while True:  # More people wait than there are words.
            pair = " ".join(secrets.SystemRandom().sample(WORDS, 2))
            if pair not in taken:
                return pair


def knocks() -> Knocks:
    known: Knocks = current_app.extensions.setdefault("temoin.knocks", Knocks())
    return known
