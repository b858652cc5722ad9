"""glibc gives each thread a heap, so each would keep the most that it ever needed."""

import ctypes
import sys
from contextlib import suppress

M_ARENA_MAX = -8  # From glibc's malloc.h.


def share_one_heap() -> None:
    """Before any thread starts: the heaps that exist by then stay in use."""
    if sys.platform == "linux":
        with suppress(AttributeError):  # Another C library.
            ctypes.CDLL(None).mallopt(M_ARENA_MAX, 1)
