"""Sample guest lists, and short ways to make and read others."""

import io
from itertools import islice, product
from string import ascii_lowercase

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
    if reading.doubts not in ([], ["names"]):
        return f"?{reading.doubts[0]}"
    refusals = {reply.text for reply in reading.replies if reply.meaning == "no"}

    def written(line):
        if line.likely == ():
            return "{}"
        name = f"{{{' / '.join(line.likely)}}}" if line.likely else line.name
        absent = line.reply in refusals if line.likely else line.flag == "declined"
        return name + "!" * absent + "+" * bool(line.extra) + "*" * line.child

    return ", ".join(written(line) for line in reading.lines if line.is_guest or line.is_doubted)


def many_names(count):
    """All different, and with no digit, which would be doubted."""
    return [f"Ana Na{a}{b}" for a, b in islice(product(ascii_lowercase, repeat=2), count)]
