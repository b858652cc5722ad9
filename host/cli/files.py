"""Files named on the command line, and showing what they hold."""

import unicodedata
from pathlib import Path

from host.games.fields import Malformed
from host.json_input import MEGABYTE


def read_file(file: Path, megabytes: int) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise Malformed("unreadable", reason=str(error.strerror)) from None
    if len(data) > megabytes * MEGABYTE:
        raise Malformed("too_large", limit=megabytes)
    return data


def printable(text: str) -> str:
    """A name from a file must not steer the terminal."""
    return "".join("�" if unicodedata.category(letter) == "Cc" else letter for letter in text)
