"""Keeps the garbage collector away from what lasts as long as the server."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager


@contextmanager
def lasting() -> Iterator[None]:
    """Starting makes many objects and little garbage. Each collection would walk them all."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()
