"""Makes every way of being told to stop as clean as Ctrl+C, so that the database is closed."""

import ctypes
import signal
import sys
import time
from typing import Any

CTRL_CLOSE_EVENT = 2
CLOSE_SECONDS = 5  # What Windows grants once the console's window is closed.
callbacks: list[Any] = []  # ctypes frees a callback that nothing refers to.


def stop_cleanly() -> None:
    # While uvicorn serves, it takes SIGTERM, finishes what is under way, then passes it on.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(0))
    if sys.platform == "win32":
        callbacks.append(ctypes.WINFUNCTYPE(ctypes.c_int, ctypes.c_ulong)(on_console_event))
        ctypes.WinDLL("kernel32").SetConsoleCtrlHandler(callbacks[-1], True)
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As it is under nohup.
        signal.signal(signal.SIGHUP, on_hangup)


def on_hangup(number: int, frame: object) -> None:
    signal.signal(number, signal.SIG_IGN)  # The shell sends one, and the terminal another.
    signal.raise_signal(signal.SIGTERM)


def on_console_event(event: int) -> bool:
    """Windows ends the process as soon as this returns from a closed window."""
    if event == CTRL_CLOSE_EVENT:
        signal.raise_signal(signal.SIGTERM)
        time.sleep(CLOSE_SECONDS)
    return False
