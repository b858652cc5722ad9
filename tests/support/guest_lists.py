import io

import openpyxl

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
