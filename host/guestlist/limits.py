"""How much the reader takes."""

from host.common.refusal import Malformed, Refusal

MAX_LIST = 1  # Megabytes.
MAX_CONTACTS = 20  # Megabytes, since contacts hold photos.
MAX_UNPACKED = 10  # Megabytes. A small workbook can unpack to gigabytes.
MAX_ROWS = 5000
MAX_LINES = 2 * MAX_ROWS  # Of a preview: a row may hold a couple.
MAX_COLUMNS = 120
TOP = 30  # Rows in which titles and the headings may be. They do not count towards `MAX_ROWS`.
MAX_CELLS = 2 * (MAX_ROWS + TOP) * MAX_COLUMNS  # Of a workbook, with the blanks between them.
MAX_CONTACT_LINES = 500_000  # 20 MB of photos make 280,000.
MAX_CONTACT_TEXT = 5  # Megabytes, in the fields that are read.


def too_large() -> Refusal:
    return Malformed("sheet_too_large", limit=MAX_UNPACKED, rows=MAX_ROWS)


def check_rows(count: int) -> None:
    if count > MAX_ROWS + TOP:
        raise too_large()


def check_lines(count: int) -> None:
    if count > MAX_LINES:
        raise too_large()
