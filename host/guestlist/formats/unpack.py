"""A program that turns the workbook on its input into JSON: `unpack.py COLUMNS LETTERS`.

A small file can make calamine ask for gigabytes, by repeating one long text. In a process of its
own, that fails without taking the evening down with it.
"""

import io
import json
import sys
from contextlib import suppress

from python_calamine import CalamineWorkbook, SheetTypeEnum, SheetVisibleEnum

MEMORY = 256 * 1024 * 1024
UNREADABLE, TOO_LARGE = 3, 4


def written(cell: object) -> str:
    return str(int(cell) if isinstance(cell, float) and cell.is_integer() else cell)


def sheets_of(data: bytes, columns: int, letters: int) -> list[object]:
    book = CalamineWorkbook.from_filelike(io.BytesIO(data))
    sheets: list[object] = []
    for about in book.sheets_metadata:
        if (about.typ, about.visible) != (SheetTypeEnum.WorkSheet, SheetVisibleEnum.Visible):
            continue
        sheet = book.get_sheet_by_name(about.name)
        # From column A, so that columns keep the numbers that the host sees.
        margin = [""] * min(sheet.start[1] if sheet.start else 0, columns)
        table = [margin + [written(cell) for cell in row] for row in sheet.to_python()]
        if (letters := letters - sum(len(cell) for row in table for cell in row)) < 0:
            raise MemoryError
        sheets.append([about.name, table])
    return sheets


def main() -> int:
    if sys.platform != "win32":
        import resource

        for kind, most in ((resource.RLIMIT_CORE, 0), (resource.RLIMIT_AS, MEMORY)):
            with suppress(ValueError, OSError):
                resource.setrlimit(kind, (most, most))
    try:
        sheets = sheets_of(sys.stdin.buffer.read(), *map(int, sys.argv[1:]))
    except BaseException as error:  # A damaged file can make Rust panic, which is no `Exception`.
        large = isinstance(error, MemoryError) or "limit" in str(error)
        return TOO_LARGE if large else UNREADABLE
    json.dump(sheets, sys.stdout)
    return 0


if __name__ == "__main__":
    sys.exit(main())
