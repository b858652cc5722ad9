"""An evening folded from its stored log, with an estimate of its memory."""

import threading
from collections.abc import Iterable
from contextlib import nullcontext, suppress

from host.common.json_input import MEGABYTE
from host.common.refusal import Illegal, Refusal
from host.evening.evening import Evening
from host.store.logs.stored_entries import LogRow, StoredEntry
from host.store.logs.weights import EVENING, Weights

MAX_MEGABYTES = 64  # Of one fold, past which it takes no new entry.
LONG = 1000  # Entries.
LONG_FOLDS = threading.Lock()  # One at a time: the cache counts only those that are done.


class Fold:
    """An evening, as far as its first `length` entries."""

    def __init__(self, log_rows: Iterable[LogRow] = ()) -> None:
        self.evening = Evening()
        self.weights = Weights(self.evening)
        self.length = self.text = 0
        self.size = EVENING  # An estimate of its memory, in bytes.
        self.damaged: list[int] = []
        self.revision = 0  # The evening's. A repair raises it, and adds no entry.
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
        size = self.size + self.weights.weigh(entry)
        if is_new:
            self.evening.check_replays(entry)
            if size > MAX_MEGABYTES * MEGABYTE:
                raise Illegal("evening_too_large", limit=MAX_MEGABYTES)
        self.evening.apply(entry)
        self.weights.remember(entry)
        self.size = size
        entry.pack()
        return True

    def count(self, body: bytes) -> None:
        self.length += 1
        self.text += len(body)
