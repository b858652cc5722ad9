import pytest

from host.web.app.pack import pack
from tests.browser.conftest import in_chromium, in_webkit, press, shop  # noqa: F401


@pytest.fixture
def plan(app, twin):
    """What the phone makes of each party."""
    with app.app_context():
        words = pack("en")
    usual = {"children": 0, "start": 20 * 60, "minutes": 240}
    return lambda *parties: twin.call("programmes", words, [usual | each for each in parties])
