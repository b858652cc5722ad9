"""The sheets of an .xlsx, .ods or .xls file."""

import io
import json
import subprocess
import sys
import zipfile
from pathlib import Path

from host.games.fields import Malformed
from host.guestlist.limits import MAX_COLUMNS, MAX_ROWS, MAX_UNPACKED, TOP, too_large
from host.guestlist.tables import Table, evened
from host.json_input import MEGABYTE

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNPACK = Path(__file__).with_name("unpack.py")
PATIENCE = 20  # Seconds.
UNREADABLE = 3  # As `unpack.py` exits.


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_EXCEL))


def tables_in(data: bytes) -> list[Table]:
    """The visible sheets that hold something."""
    if data.startswith(ZIP) and unpacked_size(data) > MAX_UNPACKED * MEGABYTE:
        raise too_large()
    limits = (MAX_ROWS + TOP, MAX_COLUMNS, MAX_UNPACKED * MEGABYTE)
    command = [sys.executable, "-P", str(UNPACK), *map(str, limits)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=PATIENCE)
    except subprocess.TimeoutExpired:
        raise too_large() from None
    if done.returncode == 1:  # Python's own failure, such as a library that is missing.
        raise RuntimeError(done.stderr.decode(errors="replace"))
    if done.returncode:
        raise Malformed("not_a_guest_list") if done.returncode == UNREADABLE else too_large()
    tables = (Table(evened(rows), name) for name, rows in json.loads(done.stdout))
    return [table for table in tables if table.rows]


def unpacked_size(data: bytes) -> int:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            return sum(part.file_size for part in archive.infolist())
    except (zipfile.BadZipFile, ValueError, NotImplementedError, OSError):
        raise Malformed("not_a_guest_list") from None
