"""A page as it comes out of a printer."""

from collections import Counter, defaultdict
from functools import cached_property
from itertools import combinations

import pypdfium2
import zxingcpp

DPI = 150
MM = 25.4 / 72
LEANING = "fijl"  # In italics or in a ligature, these rightly share a box with a neighbour.


class Paper:
    def __init__(self, page, size="A4", **options):
        self.pdf = pypdfium2.PdfDocument(page.pdf(format=size, **options))
        self.texts = [sheet.get_textpage().get_text_range() for sheet in self.pdf]
        self.scans = {}

    @cached_property
    def pages(self):
        return self.pictures(DPI)

    def pictures(self, dpi):
        return [sheet.render(scale=dpi / 72, grayscale=True).to_pil() for sheet in self.pdf]

    def codes(self, dpi=DPI):
        """The QR codes of each page, in reading order."""
        if dpi not in self.scans:
            pages = self.pages if dpi == DPI else self.pictures(dpi)
            found = [zxingcpp.read_barcodes(page, zxingcpp.BarcodeFormat.QRCode) for page in pages]
            self.scans[dpi] = [in_reading_order(codes, dpi) for codes in found]
        return self.scans[dpi]

    def scanned(self, dpi=DPI):
        return [code.text for codes in self.codes(dpi) for code in codes]

    def extents(self, dpi=50):
        """Where the ink of each page starts and ends, in millimetres: left, top, right, bottom."""
        inks = (page.point(lambda shade: 255 * (shade < 245)) for page in self.pictures(dpi))
        return [[side * 25.4 / dpi for side in ink.getbbox()] for ink in inks]

    @cached_property
    def letters(self):
        """Each page's letters, with their boxes in millimetres from its top left corner."""
        return [list(letters_of(sheet)) for sheet in self.pdf]

    def collisions(self):
        """The letters that lie on one another."""
        found = set()
        for number, letters in enumerate(self.letters):
            cells = defaultdict(list)
            for letter, box in (each for each in letters if each[0] not in LEANING):
                for cell in {(x // 5, y // 5) for x in box[::2] for y in box[1::2]}:
                    cells[cell].append((letter, box))
            for near in cells.values():
                for (a, one), (b, other) in combinations(near, 2):
                    if shared(one, other) > 0.5 * min(area(one), area(other)):
                        found.add((number, a, b))
        return found

    def letters_on_codes(self):
        """Those in a code, or in its margin of four modules."""
        found = []
        for letters, codes in zip(self.letters, self.codes(), strict=True):
            for code in codes:
                start, end = code.position.top_left, code.position.bottom_right
                margin = 3.5 * module_mm(code)  # Less half a module, for the scanner's rounding.
                box = [at * 25.4 / DPI - margin for at in (start.x, start.y)]
                box += [at * 25.4 / DPI + margin for at in (end.x, end.y)]
                found += [letter for letter, other in letters if shared(box, other)]
        return found


def letters_of(sheet):
    text, height = sheet.get_textpage(), sheet.get_height()
    for index in range(text.count_chars()):
        if (letter := chr(pypdfium2.raw.FPDFText_GetUnicode(text, index))).isalnum():
            left, bottom, right, top = text.get_charbox(index)
            yield letter, (left * MM, (height - top) * MM, right * MM, (height - bottom) * MM)


def area(box):
    return max(0, box[2] - box[0]) * max(0, box[3] - box[1])


def shared(one, other):
    return area([*map(max, one[:2], other[:2]), *map(min, one[2:], other[2:])])


def in_reading_order(codes, dpi):
    """Codes that start within half an inch of the same height are one row."""

    def place(code):
        corner = code.position.top_left
        return sum(other.position.top_left.y < corner.y - dpi / 2 for other in codes), corner.x

    return sorted(codes, key=place)


def module_mm(code):
    side = code.position.top_right.x - code.position.top_left.x
    return abs(side) / (17 + 4 * int(code.extra["Version"])) / DPI * 25.4


def pictures(page):
    """How many pictures bear each name."""
    names = "(found) => found.map((picture) => picture.ariaLabel)"
    return Counter(page.get_by_role("img").evaluate_all(names))
