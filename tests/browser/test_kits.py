"""The kits as paper: counted against the rules, printed to PDF, measured and scanned."""

import re
from collections import Counter
from itertools import pairwise

import pytest
from pypdfium2 import PdfDocument
from pypdfium2.raw import FPDF_PAGEOBJ_PATH

from host.games import DEFINITIONS, GAMES
from host.i18n.language import LANGUAGES
from host.web.print.rules_cards import source
from tests.support.kits import PRINTINGS
from tests.support.paper import DPI, MM, Paper, module_mm


def frames(sheet):
    """The centre of each card's frame, in millimetres from the middle of the top edge."""
    width, height = sheet.get_size()
    centres = []
    for path in sheet.get_objects([FPDF_PAGEOBJ_PATH]):
        left, bottom, right, top = path.get_bounds()
        if 57 <= (right - left) * MM < 58 and 82 <= (top - bottom) * MM < 83:
            centres.append(((left + right - width) / 2 * MM, (height - (top + bottom) / 2) * MM))
    return list(dict.fromkeys((round(x, 1), round(y, 1)) for x, y in centres))  # A back has two.


def cuts(sheet):
    """The millimetres between cut marks, across and down, read just inside the outermost cuts."""
    ink = (
        sheet.render(scale=DPI / 72).to_pil().convert("L").point(lambda shade: 255 * (shade < 200))
    )
    left, top, _, _ = ink.getbbox()
    inside = round(1.5 * DPI / 25.4)
    across = [ink.getpixel((x, top + inside)) for x in range(ink.width)]
    down = [ink.getpixel((left + inside, y)) for y in range(ink.height)]
    marks = ([at for at, (a, b) in enumerate(pairwise(line)) if b > a] for line in (across, down))
    return [[(b - a) * 25.4 / DPI for a, b in pairwise(found)] for found in marks]


@pytest.mark.parametrize(("size", "language"), PRINTINGS)
@pytest.mark.parametrize(
    ("kit", "counts", "mat"), [("magie", [9] * 5 + [7], 3), ("assassin", [9] * 3 + [7], 0)]
)
def test_cards_are_poker_size_and_each_has_its_back_behind_it(
    kit, counts, mat, size, language, press
):
    pdf = PdfDocument(press.open(f"{kit}?lang={language}&backs=1").pdf(size))
    assert len(pdf) == 2 * len(counts) + mat  # A blank side parts the mat's halves.
    assert cuts(pdf[0]) == [pytest.approx([mm] * 3, abs=0.35) for mm in (63, 88)]
    for sheet, count in enumerate(counts):
        faces, backs = frames(pdf[2 * sheet]), frames(pdf[2 * sheet + 1])
        assert len(faces) == count
        assert [pytest.approx((-x, y), abs=0.5) for x, y in faces] == backs
    assert press.spilling() == []


def test_backs_are_left_out_unless_asked_for(press):
    paper = Paper(press.open("magie"), "Letter")
    assert [len(frames(sheet)) for sheet in paper.pdf] == [9, 9, 9, 9, 9, 7, 0, 0]
    for left, top, right, bottom in paper.extents(DPI)[-2:]:
        assert (right - left, bottom - top) == pytest.approx((190, 260), abs=1)


@pytest.mark.parametrize(
    ("size", "language"), [*PRINTINGS, *(("Letter", code) for code in LANGUAGES if code != "en")]
)
def test_each_rules_card_is_one_page_whose_code_opens_its_guide(size, language, press):
    paper = Paper(press.open(f"rules?lang={language}"), size)
    for game, (code,), text in zip(GAMES, paper.codes(), paper.texts, strict=True):
        assert code.text == f"{press.laptop.url}/rules/{game}"
        assert code.text in text  # The footer is on the same page.
        assert module_mm(code) >= 0.6
        assert press.laptop.request(code.text).status == 200
        assert text.count("†") == source(game, language).count("(#ruling)") + 1
        figures = re.findall(r"[+−]\d", source(game, language))
        assert Counter(re.findall(r"[+−]\d", text)) == Counter(figures)
    assert press.spilling() == []


def test_the_index_leads_to_every_kit_and_rules_card(in_chromium):
    page = in_chromium.open("").page
    in_chromium.phone.fits()
    links = page.get_by_role("link").evaluate_all("(found) => found.map((link) => link.pathname)")
    kits = {f"/print/{game}" for game in GAMES if DEFINITIONS[game].kit}
    assert len(kits) >= 5
    assert {*kits, *(f"/print/rules/{game}" for game in GAMES), "/print/rules"} <= set(links)
    page.get_by_role("region", name="Candyman").get_by_role("link", name="Rules card").click()
    page.wait_for_url("**/print/rules/candyman*")
    assert page.get_by_role("article").count() == 1
