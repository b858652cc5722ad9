"""Captains' parts of the logs, kept up to date for as long as their evening's fold is kept."""

import hashlib
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from weakref import WeakKeyDictionary

import msgspec

from host.evening.captain import Part
from host.evening.entry import Entry
from host.evening.evening import Evening
from host.store.evening_rows import row_of
from host.store.logs.logbook import Excerpt, Guard, Logbook
from host.store.logs.stored_entries import chained


class PartLog:
    """A part has digests of its own, so that nothing tells its phone of the other tables."""

    def __init__(self, tables: frozenset[str]) -> None:
        self.part = Part(tables, lambda token: hashlib.sha256(token.encode()).hexdigest()[:26])
        self.read = 0  # Of the whole log.
        self.bodies: list[bytes] = []
        self.digests = [""]


@dataclass(frozen=True)
class Summary:
    digest: str
    busy: list[str]


PARTS: WeakKeyDictionary[Evening, dict[frozenset[str], PartLog]] = WeakKeyDictionary()


def current(logbook: Logbook, key: str, tables: frozenset[str], evening: Evening) -> PartLog:
    """The caller has this evening's lock."""
    known = PARTS.setdefault(evening, {}).setdefault(tables, PartLog(tables))
    for log_row in logbook.folds.log_rows(row_of(key), known.read):
        known.read = log_row.position
        if (entry := log_row.entry) and entry["id"] in evening.ids:
            known.part.follow(entry)
        for shown in known.part.entries:
            known.bodies.append(msgspec.json.encode(shown))
            known.digests.append(chained(known.digests[-1], known.bodies[-1]))
        known.part.entries.clear()  # Decoded, they weigh far more.
    return known


@lru_cache(maxsize=2000)
def summary(logbook: Logbook, key: str, tables: frozenset[str], revision: int) -> Summary:
    """Kept for each revision, so that an idle captain's poll needs no fold."""
    with logbook.open(key) as evening:
        known = current(logbook, key, tables, evening)
        return Summary(known.digests[-1], known.part.busy(evening))


def read(logbook: Logbook, key: str, tables: frozenset[str], since: int, digest: str) -> Excerpt:
    with logbook.open(key) as evening:
        known = current(logbook, key, tables, evening)
        if not (0 < since < len(known.digests) and known.digests[since] == digest):
            since = 0
        return Excerpt(since, known.digests[-1], list(map(msgspec.Raw, known.bodies[since:])))


def guard(logbook: Logbook, key: str, tables: frozenset[str]) -> Guard:
    def check_of(evening: Evening) -> Callable[[Entry], None]:
        return current(logbook, key, tables, evening).part.guard(evening)

    return check_of
