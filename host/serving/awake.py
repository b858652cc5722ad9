"""Keeps the laptop from sleeping while it serves."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


@contextmanager
def kept_awake(otherwise: Callable[[], None]) -> Iterator[None]:
    """Works in a thread, because asking the system can be slow and must not delay the start."""
    done = threading.Event()

    def hold() -> None:
        # A dark screen hides a board, and is enough to send a recent Windows laptop to sleep.
        for way in ("presenting", "running"):
            with suppress(Exception):  # Whatever the system answers, the evening goes on.
                from wakepy import keep

                with getattr(keep, way)(on_fail="pass") as mode:
                    if mode.active:
                        done.wait()
            if done.is_set():
                return
        otherwise()

    thread = threading.Thread(target=hold, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(timeout=1)
