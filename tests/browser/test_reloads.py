"""A reload with the laptop gone, before the app is installed. The server is really stopped."""

import pytest
from playwright.sync_api import Error

from tests.support.laptop import Laptop
from tests.support.script import amours

OFFLINE = "Offline, nothing is lost"


def questions(phone, answer):
    """What the browser asks from now on."""
    asked = []
    phone.page.on("dialog", lambda dialog: asked.append(dialog.type) or getattr(dialog, answer)())
    return asked


def reload_and_go_back(phone):
    with (
        phone.page.expect_event("load"),
        pytest.raises(Error, match="ERR_CONNECTION_REFUSED"),
    ):
        phone.page.reload()
    assert phone.page.url.startswith("chrome-error:")
    phone.page.go_back()
    return phone


@pytest.mark.offline
def test_a_reload_is_questioned_only_when_it_would_fail(phone, laptop):
    asked = questions(phone, "dismiss")
    phone.open(laptop.send(amours()).path).tap("Wedding").saved().page.reload()
    phone.tap("Anaïs").saved()
    assert asked == []

    laptop.kill()
    phone.sees(OFFLINE)
    with phone.page.expect_event("dialog"):
        phone.context.new_cdp_session(phone.page).send("Page.reload")
    phone.tap("Djamel", "Hugo", "Inès", "Record").sees("5 couples")
    assert asked == ["beforeunload"]


@pytest.mark.offline
def test_the_apps_own_downloads_and_moves_are_not_questioned(phone, laptop):
    script, asked = laptop.send(amours()), questions(phone, "dismiss")
    with phone.page.expect_download():
        phone.open(f"{script.path.split('/g/')[0]}/keepsakes").tap("Scores as CSV")
    laptop.kill()
    with phone.page.expect_download():
        phone.sees(OFFLINE).open("/settings").tap("Save every evening")
    assert asked == []
    with phone.page.expect_event("dialog"):  # Neither download has excused the next reload.
        phone.context.new_cdp_session(phone.page).send("Page.reload")

    with Laptop(laptop.data, "venue.test").running() as venue:
        phone.tap("Has the laptop moved?").type("The laptop’s new address", venue.url)
        phone.tap("Carry everything there").sees("Almost there")
    assert asked == ["beforeunload"]


@pytest.mark.offline
def test_back_from_the_error_page_returns_to_the_game_and_to_an_open_form(phone, laptop):
    script = laptop.send(amours())
    phone.tap("Noces de coton", "Continue").sees("6 couples")
    laptop.kill()
    reload_and_go_back(phone).sees("6 couples").tap("Wedding", "Anaïs", "Djamel")
    reload_and_go_back(phone).sees("first witness?")
    reload_and_go_back(phone).tap("Hugo", "Inès", "Record").sees("5 couples").has_unsent(1)
    assert phone.page.url.endswith(script.path)
    phone.page.go_back()
    phone.sees("Scores")


@pytest.mark.offline
@pytest.mark.parametrize("noticed", [True, False])
def test_back_returns_to_a_game_that_was_the_first_screen_of_its_tab(phone, laptop, noticed):
    phone.open(laptop.send(amours()).path).sees("6 couples").saved().page.close()
    phone.page = phone.context.new_page()
    phone.page.goto(laptop.url)
    phone.sees("6 couples").saved()
    if not noticed:  # No poll comes back to say that the laptop has gone.
        phone.page.evaluate("() => { window.fetch = () => new Promise(() => {}) }")
    laptop.kill()
    if noticed:
        phone.sees(OFFLINE)
    reload_and_go_back(phone).sees("6 couples")
    reload_and_go_back(phone).sees("6 couples").tap("Back").sees("Scores")


@pytest.mark.offline
def test_back_returns_to_the_list_of_evenings_too(phone, laptop):
    laptop.send(amours())
    phone.sees("Noces de coton")
    laptop.kill()
    reload_and_go_back(phone.sees(OFFLINE)).sees("Noces de coton", OFFLINE)
    reload_and_go_back(phone).sees("Noces de coton")


HOLD_THE_SHELL = """
const fetchNow = fetch;
window.fetch = (url, options) => url !== "/" ? fetchNow(url, options) : new Promise((resolve) => {
  window.letGo = () => fetchNow(url, options).then(resolve, () => "failed");
});
"""


@pytest.mark.offline
def test_a_laptop_that_goes_while_the_app_is_kept_afresh_leaves_the_old_copy(phone, laptop):
    phone.open(laptop.send(amours()).path).sees("6 couples").page.add_init_script(HOLD_THE_SHELL)
    phone.page.reload()
    phone.page.wait_for_function("() => 'letGo' in window")
    laptop.kill()
    assert phone.page.evaluate("letGo()") == "failed"
    reload_and_go_back(phone).sees("6 couples")
