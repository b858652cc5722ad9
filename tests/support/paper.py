"""A page as it comes out of a printer."""

import pypdfium2
import zxingcpp

DPI = 150


class Paper:
    def __init__(self, page, size="A4"):
        self.pdf = pypdfium2.PdfDocument(page.pdf(format=size))
        self.pages = [sheet.render(scale=DPI / 72).to_pil() for sheet in self.pdf]
        self.texts = [sheet.get_textpage().get_text_range() for sheet in self.pdf]

    def codes(self):
        """The QR codes of each page, in reading order."""
        found = [zxingcpp.read_barcodes(page, zxingcpp.BarcodeFormat.QRCode) for page in self.pages]
        return [sorted(codes, key=reading_order) for codes in found]


def reading_order(code):
    corner = code.position.top_left
    return round(corner.y / 100), corner.x


def module_mm(code):
    side = code.position.top_right.x - code.position.top_left.x
    return abs(side) / (17 + 4 * int(code.extra["Version"])) / DPI * 25.4
