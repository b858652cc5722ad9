"""Keeps the laptop from sleeping while it serves."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress


@contextmanager
def kept_awake(otherwise: Callable[[], None]) -> Iterator[None]:
    """Works in a thread, because asking the system can be slow and must not delay the start."""
    done = threading.Event()

    def hold() -> None:
        with suppress(Exception):  # Whatever the system answers, the evening goes on.
            from wakepy import keep

            with keep.running(on_fail="pass") as mode:
                if mode.active:
                    done.wait()
        if not done.is_set():
            otherwise()

    thread = threading.Thread(target=hold, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(timeout=1)
