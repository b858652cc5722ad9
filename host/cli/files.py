"""Files named on the command line, and showing what they hold."""

import os
import shutil
import tempfile
import unicodedata
from pathlib import Path

from host.common.json_input import MEGABYTE
from host.common.refusal import Malformed


def read_file(file: Path, megabytes: int) -> bytes:
    try:
        with file.open("rb") as stream:
            data = stream.read(megabytes * MEGABYTE + 1)
    except OSError as error:
        raise Malformed("unreadable", reason=str(error.strerror)) from None
    if len(data) > megabytes * MEGABYTE:
        raise Malformed("too_large", limit=megabytes)
    return data


def write_whole(file: Path, content: bytes) -> None:
    """A file that is there stays as it was until the new one is all on the disk."""
    if file.exists() and not file.is_file():  # A pipe or a device must not be replaced.
        file.write_bytes(content)
        return
    target = file.resolve()  # Through a link, which stays one.
    handle, name = tempfile.mkstemp(prefix=".temoin-", dir=target.parent)
    draft = Path(name)
    try:
        with os.fdopen(handle, "wb") as stream:
            stream.write(content)
            stream.flush()
            os.fsync(handle)
        if target.exists():
            shutil.copymode(target, draft)
        draft.replace(target)
    finally:
        draft.unlink(missing_ok=True)


def printable(text: str) -> str:
    """A name from a file must not steer the terminal."""
    return "".join("�" if unicodedata.category(letter) == "Cc" else letter for letter in text)
