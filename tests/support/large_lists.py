"""Guest lists that are small on disk or within the limits, yet costly to read."""

import io
import zipfile

import openpyxl

from tests.support.data import DATA

# "Ana" in A1 and "Ben" in IV65536. One under 4 KB is laid out in another way.
FAR_XLS = [file.read_bytes() for file in sorted((DATA / "large-guest-lists").glob("*.xls"))]


def far_xlsx(corner, value="Ben"):
    """With no value, the far cell is only styled."""
    book, file = openpyxl.Workbook(), io.BytesIO()
    book.active["A1"], book.active[corner] = "Ana", value
    book.active[corner].number_format = "0.00"
    book.save(file)
    return file.getvalue()


def far_ods(rows, columns, value="Ben"):
    """LibreOffice pads a sheet to its last row and column in the same way."""

    def cell(text):
        kind = ' office:value-type="string"' if text else ""
        return f"<table:table-cell{kind}><text:p>{text}</text:p></table:table-cell>"

    gap = f'<table:table-cell table:number-columns-repeated="{columns}"/>'
    sheet = (
        f'<table:table table:name="Guests"><table:table-row>{cell("Ana")}</table:table-row>'
        f'<table:table-row table:number-rows-repeated="{rows}">{gap}</table:table-row>'
        f"<table:table-row>{gap}{cell(value)}</table:table-row></table:table>"
    )
    file = io.BytesIO()
    model = zipfile.ZipFile(DATA / "messy-guest-lists" / "ods-a.ods")
    with model, zipfile.ZipFile(file, "w") as archive:
        for name in model.namelist():
            part = model.read(name).decode()
            if name == "content.xml":
                start, end = part.index("<table:table "), part.index("</office:spreadsheet>")
                part = part[:start] + sheet + part[end:]
            archive.writestr(name, part)
    return file.getvalue()


def vcard(line, count, cards=1):
    return f"BEGIN:VCARD\nVERSION:3.0\nFN:Ana Roux 🎉\n{line * count}END:VCARD\n".encode() * cards
