"""Where a workbook's filled cells lie, found without loading it.

calamine holds a sheet as one full rectangle, so two cells far apart ask for gigabytes.
"""

import io
import re
import struct
import zipfile
from collections.abc import Callable, Iterator
from xml.parsers import expat

REFERENCE = re.compile(r"([A-Z]{1,3})([0-9]+)")
# The records of an .xls file: those that begin a sheet, fill a cell, and fill a run of cells.
BOF, CELLS, MULRK = 0x809, (0x6, 0xD6, 0xFD, 0x203, 0x204, 0x205, 0x27E), 0xBD
FILEPASS = 0x2F  # The records after it are encrypted.
MINI_SECTOR, MINI_STREAM = 64, 4096  # Bytes.


class Extent:
    """The rectangles of all the sheets, each from column A. Rows and columns count from 1."""

    def __init__(self) -> None:
        self.earlier = self.width = 0
        self.rows = range(0)

    @property
    def cells(self) -> int:
        return self.earlier + self.width * (self.rows.stop - self.rows.start)

    def next_sheet(self) -> None:
        self.earlier, self.width, self.rows = self.cells, 0, range(0)

    def fill(self, row: int, column: int) -> None:
        rows = self.rows or range(row, row + 1)
        self.rows = range(min(rows.start, row), max(rows.stop, row + 1))
        self.width = max(self.width, column)


class XmlExtent(Extent):
    """Follows the sheets of an .xlsx or .ods file. A cell that is only styled takes no room."""

    row = column = 0
    repeats = 1  # Of the row.

    def read(self, part: bytes) -> None:
        parser = expat.ParserCreate()
        parser.StartElementHandler = self.start
        try:
            parser.Parse(part, True)
        except expat.ExpatError as error:
            raise ValueError from error

    def start(self, tag: str, attributes: dict[str, str]) -> None:
        match tag.rpartition(":")[2]:
            case "sheetData" | "table":
                self.next_sheet()
                self.row = 0
            case "row":
                self.row, self.column = int(attributes.get("r", self.row + 1)), 0
            case "c" if "r" in attributes:
                self.row, self.column = position(attributes["r"])
            case "c":
                self.column += 1
            case "v" | "is":
                self.fill(self.row, self.column)
            case "table-row":
                self.repeats, self.column = count(attributes, "table:number-rows-repeated"), 0
                self.row += self.repeats
            case "table-cell" | "covered-table-cell":
                self.column += count(attributes, "table:number-columns-repeated")
                if any("value" in name or "formula" in name for name in attributes):
                    self.fill(self.row - self.repeats + 1, self.column)
                    self.fill(self.row, self.column)


def position(reference: str) -> tuple[int, int]:
    """The row and column of "B7"."""
    if not (found := REFERENCE.fullmatch(reference.upper())):
        raise ValueError(reference)
    letters = enumerate(reversed(found[1]))
    return int(found[2]), sum((ord(letter) - ord("A") + 1) * 26**n for n, letter in letters)


def count(attributes: dict[str, str], name: str) -> int:
    return max(1, int(attributes.get(name, 1)))


def zipped_cells(archive: zipfile.ZipFile) -> int:
    extent = XmlExtent()
    for member in archive.infolist():
        if member.filename.lower().endswith("workbook.bin"):
            raise ValueError("An .xlsb file")
        with archive.open(member) as file:
            part = file.read(member.file_size)  # No more than it declares.
        if b"sheetData" in part or member.filename.lower() == "content.xml":
            extent.read(part)
    return extent.cells


def old_excel_cells(data: bytes) -> int:
    extent, stream = Extent(), io.BytesIO(workbook_stream(data))
    while len(head := stream.read(4)) == 4:
        kind, length = struct.unpack("<HH", head)
        record = stream.read(length)
        if kind == FILEPASS:
            raise ValueError("A password")
        if kind == BOF:
            extent.next_sheet()
        elif kind in (*CELLS, MULRK):
            row, column = struct.unpack_from("<HH", record)
            extent.fill(row + 1, column + ((length - 6) // 6 if kind == MULRK else 1))
    return extent.cells


def workbook_stream(data: bytes) -> bytes:
    """An .xls file is a compound file, whose streams are chains of sectors."""
    shift, directory, mini_table = struct.unpack_from("<H16xI8xI", data, 30)
    if shift not in (9, 12):
        raise ValueError(shift)
    sector = sectors(data[1 << shift :], 1 << shift)
    table = b"".join(map(sector, struct.unpack_from("<109I", data, 76)))
    entries = struct.iter_unpack("<64s52xII4x", b"".join(chain(directory, table, sector)))
    _, mini_start, _ = next(entries, (b"", 0, 0))
    found = {name.decode("utf-16-le", "replace").split("\0")[0]: at for name, *at in entries}
    start, size = found.get("Workbook") or found["Book"]
    if size < MINI_STREAM:
        mini_sector = sectors(b"".join(chain(mini_start, table, sector)), MINI_SECTOR)
        table, sector = b"".join(chain(mini_table, table, sector)), mini_sector
    return b"".join(chain(start, table, sector))[:size]


def sectors(data: bytes, size: int) -> Callable[[int], bytes]:
    return lambda number: data[number * size : (number + 1) * size]


def chain(number: int, table: bytes, sector: Callable[[int], bytes]) -> Iterator[bytes]:
    """The table gives each sector's successor. A damaged one may go round in a circle."""
    seen = set()
    while number < len(table) // 4 and number not in seen:
        seen.add(number)
        yield sector(number)
        [number] = struct.unpack_from("<I", table, 4 * number)
