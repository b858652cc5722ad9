import pytest

from tests.tours import TOURS, walk

SMALL_TARGETS = """() => [...document.querySelectorAll("button, a.row, a.button")]
    .map((element) => [element.textContent, element.getBoundingClientRect()])
    .filter(([, box]) => box.width && Math.min(box.width, box.height) < 47.5)
    .map(([text]) => text)"""


@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_320_px_in_french_with_targets_for_a_thumb(tour, new_phone):
    phone = new_phone(language="fr", width=320)
    for screen in walk(tour, phone, "fr"):
        phone.fits()
        assert phone.page.evaluate(SMALL_TARGETS) == [], screen
        assert "undefined" not in phone.text(), screen
