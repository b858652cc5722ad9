"""Recent folds, kept in memory so that one more entry costs the same in any evening."""

import gc
import threading

from host.common.json_input import MEGABYTE
from host.store.evening_rows import row_of
from host.store.logs.folds import Fold
from host.store.logs.stored_entries import LogRow, read_rows
from host.store.models import EveningRow

ROOM = 48 * MEGABYTE
MOST_GARBAGE = 16 * MEGABYTE


class FoldCache:
    """The largest is not counted against `room`, or it and the rest would evict each other."""

    def __init__(self, room: int = ROOM) -> None:
        self.room = room
        self.lock = threading.Lock()
        self.kept: dict[str, Fold] = {}  # The last used comes last.
        self.garbage = 0  # The size of those let go since the last collection.
        self.damaged: set[str] = set()  # The evenings in which damage has been met.

    def current(self, row: EveningRow) -> Fold:
        """The fold of the whole log. The caller has this evening's lock."""
        fold = self.get(row.id)
        if not fold or (fold.damaged and fold.revision != row.revision):
            fold = Fold(self.log_rows(row))
        elif fold.length < row.length:
            fold.extend(self.log_rows(row, fold.length))
        else:
            return fold
        fold.revision = row.revision
        self.keep(row.id, fold)
        return fold

    def log_rows(self, row: EveningRow, since: int = 0) -> list[LogRow]:
        """Reads them from the disk. Damage that has come or gone makes a kept fold wrong."""
        log_rows = read_rows(row.id, since, row.length)
        if not all(each.kind is not None for each in log_rows):
            row_of(row.id)  # Raises if they are missing because it has just been deleted.
            if row.id not in self.damaged:
                self.drop(row.id)
                self.damaged.add(row.id)
        elif not since and row.id in self.damaged:  # A command has repaired it.
            self.forget(row.id)
        return log_rows

    def get(self, evening_id: str) -> Fold | None:
        with self.lock:
            if fold := self.kept.pop(evening_id, None):
                self.kept[evening_id] = fold
            return fold

    def keep(self, evening_id: str, fold: Fold) -> None:
        """After it has grown."""
        if not fold.damaged:
            self.damaged.discard(evening_id)
        if not fold.length:
            return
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

    def forget(self, evening_id: str) -> None:
        """Its fold and its damage, once its log is gone or replaced."""
        self.drop(evening_id)
        self.damaged.discard(evening_id)

    def collect(self) -> None:
        """A fold has cycles, and Python's collector counts objects, not bytes."""
        if self.garbage > MOST_GARBAGE:
            self.garbage = 0
            gc.collect()
