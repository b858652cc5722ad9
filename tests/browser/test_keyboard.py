"""With no pointer: Tab and Enter alone, and what a screen reader would be told."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.games.contrats.start import contrats
from tests.support.script import Script, amours

GAMES = {
    "amours": (amours, ["Wedding", "Anaïs", "Djamel", "Hugo", "Inès"], "Anaïs and Djamel marry."),
    "candyman": (
        lambda: Script(NAMES[:4]).start("candyman"),
        ["Enter the round", "Anaïs", "Basile", "Everyone bought"],
        "sells to everyone",
    ),
    "assassin": (
        lambda: Script(NAMES[:4]).start("assassin"),
        ["Officer wins", "Anaïs", "Basile"],
        "Anaïs",
    ),
    "magie": (lambda: Script(NAMES[:3]).start("magie"), ["Anaïs: 1 white", "2"], "Anaïs"),
    "contrats": (contrats, ["Target 2", "Anaïs", "0", "0"], "Anaïs"),
}


def press(phone, *names):
    for name in names:
        target = phone.button(name).last
        target.wait_for()
        for _ in range(80):
            if target.evaluate("element => element === document.activeElement"):
                break
            phone.page.keyboard.press("Tab")
        expect(target).to_be_focused()
        phone.page.keyboard.press("Enter")


@pytest.mark.parametrize("game", GAMES)
def test_a_game_is_played_to_its_end_and_each_result_is_announced(game, phone, laptop):
    make, steps, words = GAMES[game]
    phone.open(laptop.send(make()).path)
    said = phone.page.locator("#said[aria-live]")
    press(phone, *steps, "Record")
    expect(said).to_contain_text(words)
    press(phone, "More", "End the game now")
    expect(said).to_contain_text("win")


def test_a_secret_is_read_out_only_on_request(phone, laptop):
    phone.open(laptop.send(amours()).path)
    press(phone, "My role", "Anaïs")
    phone.sees("I am not Anaïs")
    assert "Djamel" not in phone.page.locator("body").aria_snapshot()
    press(phone, "Show without holding")
    expect(phone.page.locator("[aria-live]", has_text="Djamel")).to_be_visible()
    press(phone, "Hide")
    assert "Djamel" not in phone.page.locator("body").aria_snapshot()
