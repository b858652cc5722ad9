"""Sheets as paper: printed to PDF, rasterised at 150 dpi, and scanned."""

import html

import pytest

from tests.support.paper import Paper, module_mm
from tests.support.script import AWKWARD, Script

THIRTY = [*AWKWARD, *(f"Marie-Charlotte de la Tour d’Auvergne n° {n}" for n in range(22))]

SPILLING = """() => [...document.querySelectorAll(".slip > *")]
    .filter((part) => part.scrollHeight > part.clientHeight + 1 || part.scrollWidth > part.clientWidth + 1)
    .map((part) => part.textContent)"""


@pytest.mark.parametrize(
    ("size", "language", "dark"), [("A4", "fr", False), ("Letter", "en", True)]
)
def test_every_slip_is_whole_and_opens_its_own_guests_page(size, language, dark, new_phone, laptop):
    script = laptop.send(
        Script(THIRTY, "Les noces de Marie-Charlotte et de Jean-Noël d’Aubigné, 1901")
    )
    phone = new_phone(language=language, dark=dark).pair()
    phone.page.goto(f"{laptop.url}/print/{script.id}/slips")
    pages = Paper(phone.page, size).codes()
    assert [len(codes) for codes in pages] == [6] * 5
    for name, code in zip(THIRTY, (code for codes in pages for code in codes), strict=True):
        assert code.text == f"{laptop.url}/s/{script.token(name)}"
        assert module_mm(code) >= 0.6
        assert f"<h1>{name}</h1>" in html.unescape(laptop.request(code.text).read().decode())
    phone.page.emulate_media(media="print")
    assert phone.page.evaluate(SPILLING) == []
