"""The sheets of an .xlsx, .ods or .xls file."""

import io
import json
import struct
import subprocess
import sys
import zipfile
import zlib
from pathlib import Path

from host.common.json_input import MEGABYTE
from host.common.refusal import Malformed
from host.guestlist.columns.tables import Table, evened
from host.guestlist.formats.extents import old_excel_cells, zipped_cells
from host.guestlist.limits import MAX_CELLS, MAX_COLUMNS, MAX_UNPACKED, too_large

ZIP, OLD_EXCEL = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
UNPACK = Path(__file__).with_name("unpack.py")
TIMEOUT = 20  # Seconds.
UNREADABLE = 3  # As `unpack.py` exits.
COMPRESSIONS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)  # The others unpack without a bound.
DAMAGE = (
    EOFError, LookupError, OSError, RuntimeError, ValueError,
    struct.error, zipfile.BadZipFile, zlib.error,
)  # fmt: skip


def is_workbook(data: bytes) -> bool:
    return data.startswith((ZIP, OLD_EXCEL))


def tables_in(data: bytes) -> list[Table]:
    """The visible sheets that hold something."""
    check_size(data)
    limits = (MAX_COLUMNS, MAX_UNPACKED * MEGABYTE)
    command = [sys.executable, "-P", str(UNPACK), *map(str, limits)]
    try:
        done = subprocess.run(command, input=data, capture_output=True, timeout=TIMEOUT)
    except subprocess.TimeoutExpired:
        raise too_large() from None
    if done.returncode == 1:  # Python's own failure, such as a library that is missing.
        raise RuntimeError(done.stderr.decode(errors="replace"))
    if done.returncode:
        raise Malformed("not_a_guest_list") if done.returncode == UNREADABLE else too_large()
    tables = (Table(evened(rows), name) for name, rows in json.loads(done.stdout))
    return [table for table in tables if table.rows]


def check_size(data: bytes) -> None:
    """Before it is loaded, since only Linux can cap the memory that loading takes."""
    try:
        cells = zipped_cells(unzipped(data)) if data.startswith(ZIP) else old_excel_cells(data)
    except DAMAGE:
        raise Malformed("not_a_guest_list") from None
    if cells > MAX_CELLS:
        raise too_large()


def unzipped(data: bytes) -> zipfile.ZipFile:
    archive = zipfile.ZipFile(io.BytesIO(data))
    if sum(part.file_size for part in archive.infolist()) > MAX_UNPACKED * MEGABYTE:
        raise too_large()
    if any(part.compress_type not in COMPRESSIONS for part in archive.infolist()):
        raise NotImplementedError
    return archive
