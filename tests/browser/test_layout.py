"""Every screen of every tour: its fit, its targets, and what axe says of it in both themes."""

import pytest

from host.i18n.language import LANGUAGES
from tests.support import chromium
from tests.support.layout import faults
from tests.support.tours import TOURS, walk


@pytest.fixture(scope="module")
def browser(playwright, launch_options):
    """Unlike other tests' scripts, axe runs long enough to be worth optimising."""
    options = launch_options | chromium.lighter() | {"args": chromium.FLAGS}
    with playwright.chromium.launch(**options) as launched:
        yield launched


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("tour", TOURS)
def test_every_screen_fits_320_px_and_is_accessible(tour, language, new_phone):
    phone = new_phone(language=language, width=320)
    found, colours = [], language == "fr"  # They are the same in every language, and slow to check.
    for screen in walk(tour, phone, language):
        assert "undefined" not in phone.fits().text(), screen
        found += [f"{screen}: {fault}" for fault in faults(phone.page, colours)]
    assert not found, "\n".join(found)
