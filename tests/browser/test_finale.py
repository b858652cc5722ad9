"""The finale as the host leads it."""

import pytest
from playwright.sync_api import expect

from tests.support.finale import open_board
from tests.support.layout import faults
from tests.support.script import whole_evening


@pytest.mark.journey
def test_the_television_follows_the_phone_up_to_the_reveal(new_phone, laptop):
    script = whole_evening()
    link = open_board(script)
    laptop.send(script)
    phone = new_phone(width=320).pair()
    board = phone.context.new_page()
    board.goto(laptop.url + link)
    scene = board.locator(".scene")
    phone.open(f"/e/{script.id}").tap("The finale", "On the television", "Who loved whom?")
    phone.tap("Reveal who loved whom", "Reveal").sees("married to Basile")
    assert faults(phone.page, colours=False) == []
    expect(scene).to_contain_text("married to Basile")
    phone.tap("Curtain", "Finish").sees("New game").saved()
    assert "finale-" not in laptop.request(link).read().decode()
    phone.open(f"/e/{script.id}/g/{script.love.id}").open_notes().sees(
        "The host revealed every role."
    )


def test_with_no_television_and_no_laptop_it_plays_on_the_phone(new_phone, laptop):
    script = laptop.send(whole_evening())
    phone = new_phone(width=320).pair().open(f"/e/{script.id}")
    phone.button("The finale").wait_for()
    laptop.kill()
    phone.tap("The finale", "Raise the curtain").sees("Victory goes to…", "Éloïse")
    phone.tap("Podium").sees("First place").never_sees("Anaïs")
    phone.tap("Announce").sees("Anaïs").fits()
    phone.tap("Next", "Keep the secret").sees("2 games · 3 weddings").has_unsent(0)
