"""Recent folds, kept in memory so that one more entry costs the same in any evening."""

import gc
import threading
from collections.abc import Iterable
from contextlib import nullcontext, suppress

from host.common.json_input import MEGABYTE
from host.common.refusal import Illegal, Refusal
from host.evening.evening import Evening
from host.store.logs.stored_entries import LogRow, StoredEntry
from host.store.logs.weights import EVENING, Scale

ROOM = 48 * MEGABYTE
MAX_MEGABYTES = 64  # Of one fold, past which it takes no new entry.
MOST_GARBAGE = 16 * MEGABYTE
LONG = 1000  # Entries.
LONG_FOLDS = threading.Lock()  # One at a time: `ROOM` counts only those that are done.


class Fold:
    """An evening, as far as its first `length` entries."""

    def __init__(self, log_rows: Iterable[LogRow] = ()) -> None:
        self.evening = Evening()
        self.scale = Scale(self.evening)
        self.length = self.text = 0
        self.size = EVENING  # An estimate of its memory, in bytes.
        self.damaged: list[int] = []
        self.revision = 0  # The evening's. Mending raises it, and adds no entry.
        self.extend(log_rows)

    def extend(self, log_rows: Iterable[LogRow]) -> None:
        log_rows = list(log_rows)
        with LONG_FOLDS if len(log_rows) > LONG else nullcontext():
            for log_row in log_rows:
                if log_row.kind is None:
                    self.damaged.append(log_row.position)
                else:
                    # Another version wrote it, or it builds on damage. It stays in the log.
                    with suppress(Refusal):
                        self.apply(StoredEntry(log_row.entry, log_row.body))
                self.count(log_row.body)

    def apply(self, entry: StoredEntry, is_new: bool = False) -> bool:
        """Like `Evening.apply`. A stored entry is taken whatever it costs, but not a new one."""
        if entry.id in self.evening.ids:
            return False
        size = self.size + self.scale.weigh(entry)
        if is_new:
            self.evening.check_replays(entry)
            if size > MAX_MEGABYTES * MEGABYTE:
                raise Illegal("evening_too_large", limit=MAX_MEGABYTES)
        self.evening.apply(entry)
        self.scale.remember(entry)
        self.size = size
        entry.pack()
        return True

    def count(self, body: bytes) -> None:
        self.length += 1
        self.text += len(body)


class Folds:
    """The largest is not counted against `room`, or it and the rest would evict each other."""

    def __init__(self, room: int = ROOM) -> None:
        self.room = room
        self.lock = threading.Lock()
        self.kept: dict[str, Fold] = {}  # The last used comes last.
        self.garbage = 0  # The size of those let go since the last collection.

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
                self.garbage += sizes.pop(oldest)
                del self.kept[oldest]
        self.collect()

    def drop(self, evening_id: str) -> None:
        with self.lock:
            if fold := self.kept.pop(evening_id, None):
                self.garbage += fold.size

    def collect(self) -> None:
        """A fold has cycles, and Python's collector counts objects, not bytes."""
        if self.garbage > MOST_GARBAGE:
            self.garbage = 0
            gc.collect()
