"""Every screen of every tour: its fit, its targets, and what axe says of it in both themes."""

import pytest

from host.language import LANGUAGES
from tests.support.layout import faults
from tests.tours import TOURS, walk


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_320_px_and_is_accessible(tour, language, new_phone):
    phone = new_phone(language=language, width=320)
    found, colours = [], language == "fr"  # They are the same in every language, and slow to check.
    for screen in walk(tour, phone, language):
        assert "undefined" not in phone.fits().text(), screen
        found += [f"{screen}: {fault}" for fault in faults(phone.page, colours)]
    assert not found, "\n".join(found)
