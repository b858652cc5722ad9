"""Whether the terminal takes ANSI colours. Windows 10's console does only once it is asked."""

import ctypes
import sys
from typing import Any

STANDARD_OUTPUT = -11
ANSI = 0x0001 | 0x0004  # ENABLE_PROCESSED_OUTPUT and ENABLE_VIRTUAL_TERMINAL_PROCESSING


def takes_colours() -> bool:
    if sys.platform == "win32":
        return switch_on_ansi(ctypes.WinDLL("kernel32"))
    return True


def switch_on_ansi(kernel: Any) -> bool:
    """Not colorama: click writes past the wrapper that is its answer to a console that refuses."""
    kernel.GetStdHandle.restype = ctypes.c_void_p
    output, mode = ctypes.c_void_p(kernel.GetStdHandle(STANDARD_OUTPUT)), ctypes.c_ulong()
    if not kernel.GetConsoleMode(output, ctypes.pointer(mode)):
        return True  # A file or a pipe, for which click takes the colours out.
    return bool(kernel.SetConsoleMode(output, mode.value | ANSI))
