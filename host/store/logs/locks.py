"""One lock an evening, so that a slow one delays only itself."""

import threading
import time
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from weakref import WeakValueDictionary

LONG_WAIT = 0.5  # Seconds. It is usually held for a few milliseconds.
MOST_WAITING = 2
LONG_LOG = 2_000_000  # Bytes: about 9,000 entries.


class Busy(Exception):
    """Too many are waiting for this evening. They would take every thread of the server."""


class EveningLock:
    """A reentrant lock. Once it has been held for long, all but a few give up waiting."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.queue = threading.Semaphore(MOST_WAITING)
        self.since = time.monotonic()

    def take(self) -> None:
        while not self.lock.acquire(timeout=LONG_WAIT / 10):
            if time.monotonic() - self.since > LONG_WAIT:
                self.wait_long()
                break
        self.since = time.monotonic()

    def wait_long(self) -> None:
        if not self.queue.acquire(blocking=False):
            raise Busy
        self.lock.acquire()
        self.queue.release()


class EveningLocks:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.locks: WeakValueDictionary[str, EveningLock] = WeakValueDictionary()

    @contextmanager
    def of(self, evening_id: str) -> Iterator[None]:
        each = self.lock_of(evening_id)
        each.take()
        try:
            yield
        finally:
            each.lock.release()

    def to_read(self, size: int) -> AbstractContextManager[None]:
        """Long logs share one turn, since each read holds several copies of the text."""
        return self.of("long logs") if size > LONG_LOG else nullcontext()

    def lock_of(self, evening_id: str) -> EveningLock:
        with self.lock:
            return self.locks.get(evening_id) or self.locks.setdefault(evening_id, EveningLock())
