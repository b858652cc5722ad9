"""The two engines that print, and a phone that can install the app."""

import pytest

from tests.support.installing import Handset
from tests.support.presses import chromium_press, webkit_press


@pytest.fixture
def handset(playwright, launch_options, tmp_path):
    made = Handset(playwright, launch_options, tmp_path)
    yield made
    made.switch_off()
    assert [error for phone in made.phones for error in phone.errors] == []


@pytest.fixture
def in_chromium(browser, laptop):
    with chromium_press(browser, laptop) as press:
        yield press


@pytest.fixture(scope="session")
def unpaired_webkit(tmp_path_factory):
    with webkit_press(tmp_path_factory.mktemp("webkit")) as press:
        yield press


@pytest.fixture
def in_webkit(unpaired_webkit, laptop):
    yield unpaired_webkit.pair(laptop)
    unpaired_webkit.order("goto", "about:blank")


@pytest.fixture(params=["chromium", pytest.param("webkit", marks=pytest.mark.exhaustive)])
def press(request):
    return request.getfixturevalue(f"in_{request.param}")
