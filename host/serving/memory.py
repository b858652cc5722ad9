"""Tunes the garbage collector and the allocator for a server that runs for long."""

import ctypes
import gc
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

M_ARENA_MAX = -8  # From glibc's malloc.h.


@contextmanager
def lasting() -> Iterator[None]:
    """Starting makes many objects and little garbage. Each collection would walk them all."""
    share_one_heap()
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


def share_one_heap() -> None:
    """glibc gives each thread a heap, so each would keep the most that it ever needed."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Another C library.
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
