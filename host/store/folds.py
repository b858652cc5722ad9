"""Recent folds, kept in memory so that one more entry costs the same in any evening."""

import threading
from collections.abc import Iterable
from contextlib import suppress

from host.evening.evening import Evening
from host.games.fields import Refusal
from host.json_input import MEGABYTE
from host.store.lines import Line

ROOM = 48 * MEGABYTE
# Roughly what is kept for each byte of an entry, and for each move that is made or replayed.
PER_BYTE, PER_MOVE = 6, 700


class Fold:
    """An evening, as far as its first `length` entries."""

    def __init__(self, lines: Iterable[Line] = ()) -> None:
        self.evening = Evening()
        self.length = self.text = 0
        self.damaged: list[int] = []
        self.revision = 0  # The evening's. Mending raises it, and adds no entry.
        self.version = -1  # The database's, when this was last known to be all of the log.
        self.trusted_until = 0.0
        self.extend(lines)

    def extend(self, lines: Iterable[Line]) -> None:
        for line in lines:
            if line.entry is None:
                self.damaged.append(line.position)
            else:
                # Another version wrote it, or it builds on damage. It stays in the log.
                with suppress(Refusal):
                    self.evening.apply(line.entry)
            self.count(line.body)

    def count(self, body: bytes) -> None:
        self.length += 1
        self.text += len(body)

    @property
    def size(self) -> int:
        return PER_BYTE * self.text + PER_MOVE * (self.length + self.evening.replays)


class Folds:
    """The largest is not counted against `room`, or it and the rest would evict each other."""

    def __init__(self, room: int = ROOM) -> None:
        self.room = room
        self.lock = threading.Lock()
        self.kept: dict[str, Fold] = {}  # The last used comes last.

    def get(self, evening_id: str) -> Fold | None:
        with self.lock:
            if fold := self.kept.pop(evening_id, None):
                self.kept[evening_id] = fold
            return fold

    def keep(self, evening_id: str, fold: Fold) -> None:
        """After it has grown."""
        with self.lock:
            self.kept.pop(evening_id, None)
            self.kept[evening_id] = fold
            sizes = {name: each.size for name, each in self.kept.items()}
            while sum(sizes.values()) - max(sizes.values()) > self.room:
                oldest = next(iter(sizes))
                del sizes[oldest], self.kept[oldest]

    def drop(self, evening_id: str) -> None:
        with self.lock:
            self.kept.pop(evening_id, None)
