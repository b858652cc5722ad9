"""Keeps the laptop from sleeping while it serves. Its screen may lock, unless it is needed."""

import ctypes
import sys
import threading
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import Any

CHECK_SECONDS = 2.0
# The size of Windows' SYSTEM_POWER_CAPABILITIES, and the offset of its `AoAc`.
POWER_CAPABILITIES, MODERN_STANDBY = 76, 20


@contextmanager
def kept_awake(needs_screen: Callable[[], bool], otherwise: Callable[[], None]) -> Iterator[None]:
    """Works in a thread, because asking the system can be slow and must not delay the start."""
    done = threading.Event()

    def hold() -> None:
        with ExitStack() as always:
            ways = ["presenting", "running"]
            if not sleeps_with_its_screen():
                ways.reverse()
            if not any(enter(always, way) for way in ways):
                otherwise()
            while not done.wait(CHECK_SECONDS):
                if needs_screen():
                    with ExitStack() as meanwhile:
                        enter(meanwhile, "presenting")
                        while needs_screen() and not done.wait(CHECK_SECONDS):
                            pass

    thread = threading.Thread(target=hold, daemon=True)
    thread.start()
    try:
        yield
    finally:
        done.set()
        thread.join(timeout=1)


def enter(stack: ExitStack, way: str) -> bool:
    """Whether the system grants this mode of wakepy's, until `stack` closes."""
    with suppress(Exception):  # Whatever the system answers, the evening goes on.
        from wakepy import keep

        return bool(stack.enter_context(getattr(keep, way)(on_fail="pass")).active)
    return False


def sleeps_with_its_screen() -> bool:
    if sys.platform == "win32":
        return has_modern_standby(ctypes.WinDLL("powrprof"))
    return False


def has_modern_standby(power: Any) -> bool:
    """Such a Windows laptop suspends every program soon after its screen goes off."""
    capabilities = (ctypes.c_ubyte * POWER_CAPABILITIES)()
    power.GetPwrCapabilities(capabilities)
    return bool(capabilities[MODERN_STANDBY])
