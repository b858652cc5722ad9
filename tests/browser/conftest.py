"""One laptop and two engines for all of a file's printing, since starting them is slow."""

import pytest

from tests.support.laptop import Laptop
from tests.support.presses import chromium_press, webkit_press


@pytest.fixture(scope="module")
def shop(request, tmp_path_factory):
    """The laptop that the presses print from. A file may name it, with `LAPTOP_NAME`."""
    name = getattr(request.module, "LAPTOP_NAME", "laptop.test")
    laptop = Laptop(tmp_path_factory.mktemp("shop") / "data", name).start()
    yield laptop
    laptop.kill()
    assert "Traceback" not in laptop.terminal()


@pytest.fixture(scope="module")
def in_chromium(browser, shop):
    with chromium_press(browser, shop) as press:
        yield press


@pytest.fixture(scope="module")
def in_webkit(shop, tmp_path_factory):
    with webkit_press(shop, tmp_path_factory.mktemp("webkit")) as press:
        yield press


@pytest.fixture(params=["chromium", "webkit"])
def press(request):
    return request.getfixturevalue(f"in_{request.param}")
