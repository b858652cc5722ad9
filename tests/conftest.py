import os

import pytest
from playwright.sync_api import sync_playwright

from host.web import create_app
from tests import chromium
from tests.support.laptop import Laptop
from tests.support.phone import Phone, phone_options
from tests.support.twin import Twin


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def launch_options(playwright):
    if path := chromium.find(playwright):
        return {"executable_path": path, "args": chromium.FLAGS}
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(chromium.MISSING)


@pytest.fixture(scope="session")
def browser(playwright, launch_options):
    return playwright.chromium.launch(**launch_options)


@pytest.fixture(scope="session")
def twin(browser):
    return Twin(browser.new_page())


@pytest.fixture
def laptop(tmp_path):
    started = Laptop(tmp_path / "data").start()
    yield started
    started.kill()
    assert "Traceback" not in started.terminal()


@pytest.fixture
def new_phone(browser, laptop):
    """Makes unpaired phones. Any script error or breach of the security policy fails the test."""
    phones = []

    def make(**options):
        phones.append(Phone(browser.new_context(**phone_options(**options)), laptop))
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
    return create_app(tmp_path / "data", lambda: "http://laptop.test")


@pytest.fixture
def stranger(app):
    return app.test_client()


@pytest.fixture
def organiser(app):
    client = app.test_client()
    client.get(f"/pair/{app.extensions['temoin'].invitations.issue().key}")
    return client
