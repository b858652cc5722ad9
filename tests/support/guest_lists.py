"""Sample guest lists, and short ways to make and read others."""

import io

import openpyxl

from host.guestlist import Choices, read_guests
from tests.support.data import DATA

FOLDER = DATA / "guest-lists"
EXPECTED = (FOLDER / "expected.txt").read_text(encoding="utf-8").splitlines()


def workbook(*sheets):
    book, file = openpyxl.Workbook(), io.BytesIO()
    for rows in sheets:
        sheet = book.create_sheet()
        for row in rows:
            sheet.append(row)
    book.save(file)
    return file.getvalue()


MESSY = DATA / "messy-guest-lists"


def read(text, column=None, **choices):
    return read_guests(text.encode() if isinstance(text, str) else text, column, Choices(**choices))


def told(reading):
    """As `guest_kinds.txt` writes it."""
    if reading.doubts:
        return f"?{reading.doubts[0]}"
    return ", ".join(
        line.name + "!" * (line.flag == "declined") + "+" * bool(line.extra) + "*" * line.child
        for line in reading.lines
        if line.is_guest
    )
