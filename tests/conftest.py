"""The fixtures of all tests, and the line between `make test` and `make test-all`.

`make test` runs every test that needs no browser, and the journeys: each game and each main feature
used as intended, in Chromium. The rest is `exhaustive`: every other browser test, and whatever
installs Témoin or needs another program.
"""

import gc
import os
import time
from contextlib import closing

import pytest
from playwright.sync_api import sync_playwright

from host.store.access.sharing import Sharing
from host.web import create_app
from tests.support import chromium
from tests.support.caddy import behind_caddy
from tests.support.holders import new_host
from tests.support.hosts import DAY
from tests.support.laptop import Laptop
from tests.support.phone import Phone, phone_options
from tests.support.templates import with_compiled_templates
from tests.support.twin import Twin
from tools.build import build

BROWSERS = {"playwright", "webkit", "in_webkit", "press"}
MARKERS = (
    "journey: a game or a main feature used as intended, in Chromium; `make test` runs it",
    "exhaustive: left to `make test-all`; given to every browser test that is not a journey",
)


def pytest_configure(config):
    for marker in MARKERS:
        config.addinivalue_line("markers", marker)
    if not hasattr(config, "workerinput"):
        build()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if BROWSERS & set(item.fixturenames):
            item.add_marker("browser")
            if not item.get_closest_marker("journey"):
                item.add_marker("exhaustive")


def pytest_collection_finish():
    gc.freeze()  # Or each collection of garbage walks every module and every test.


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def launch_options(playwright):
    if path := chromium.find(playwright):
        return {"executable_path": path, "args": [*chromium.FLAGS, chromium.SHORT_LIVED]}
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.MISSING)


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    return playwright.chromium.launch(**launch_options | chromium.lighter())


@pytest.fixture(scope="session")
def twin():
    with closing(Twin()) as started:
        yield started


@pytest.fixture
def laptop(tmp_path_factory):
    with Laptop(tmp_path_factory.mktemp("laptop") / "data").running() as started:
        yield started


@pytest.fixture
def caddy(tmp_path_factory):
    with behind_caddy(tmp_path_factory.mktemp("server")) as started:
        yield started


@pytest.fixture
def new_phone(browser, laptop, request):
    """Makes unpaired phones. Any script error or breach of the security policy fails the test."""
    phones = []
    keeps_app = bool(request.node.get_closest_marker("offline"))

    def make(**options):
        phones.append(Phone(browser.new_context(**phone_options(**options)), laptop, keeps_app))
        return phones[-1]

    yield make
    for made in phones:
        made.context.close()
    assert [error for made in phones for error in made.errors] == []


@pytest.fixture
def phone(new_phone):
    return new_phone().pair()


@pytest.fixture
def app(tmp_path):
    return with_compiled_templates(create_app(tmp_path / "data", lambda: "http://laptop.test"))


@pytest.fixture
def data(app, tmp_path):
    """The folder of `app`."""
    return tmp_path / "data"


@pytest.fixture
def shared(tmp_path):
    app = create_app(tmp_path / "data", lambda: "http://server.test", Sharing())
    return with_compiled_templates(app)


@pytest.fixture
def stranger(app):
    return app.test_client()


@pytest.fixture
def organiser(app):
    client = app.test_client()
    client.get(f"/pair/{app.extensions['temoin'].invitations.issue().key}")
    return client


@pytest.fixture
def ana(shared):
    return new_host(shared)


@pytest.fixture
def bob(shared):
    return new_host(shared)


@pytest.fixture
def later(monkeypatch):
    """`later(days)` moves the wall clock on."""

    def travel(days):
        now = time.time()
        monkeypatch.setattr(time, "time", lambda: now + days * DAY)

    return travel
