"""A phone and a television, together."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.laptop import until
from tests.support.layout import CUT, OFF_SCREEN, SHOWN
from tests.support.room import BOARD
from tests.support.script import amours
from tests.support.seated_crowd import CROWD, seated

COUNT_NOTES = """window.notes = 0;
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (at) { notes++; start.call(this, at); };"""


@pytest.mark.journey
def test_the_host_directs_a_room_of_two_hundred(phone, new_phone, laptop):
    script = seated(CROWD, 5, "magie")
    script.write("board", token=BOARD)
    phone.open(f"/e/{laptop.send(script).id}/board").tap("Sounds").saved()
    board = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False).page
    board.add_init_script(COUNT_NOTES)
    board.clock.install()
    board.goto(f"{laptop.url}/b/{BOARD}")
    board.locator(".scripted h1").click()
    expect(board.get_by_text("For sound")).to_be_hidden()
    seen = set()
    for _turn in range(9):
        assert (board.evaluate(CUT), board.evaluate(OFF_SCREEN)) == ([], 0)
        seen.update(board.evaluate(SHOWN))
        board.clock.fast_forward(5000)
    assert seen == set(CROWD)

    phone.tap("White Magic, Black Magic · Table 40").sees("Showing: White Magic")
    expect(board.locator(".who")).to_have_text(CROWD[-5:])
    shown, notes = script.game, board.evaluate("notes")
    script.game = script.evening.running()[0]
    script.play("win", player=CROWD[0])
    laptop.send(script)
    expect(board.locator(".newsflash.ribbon")).to_contain_text("Invité 0 wins!")
    assert board.evaluate("notes") > notes
    script.game = shown
    script.play("win", player=CROWD[-1])
    laptop.send(script)
    board.clock.fast_forward(8000)
    expect(board.locator(".newsflash:not(.ribbon)")).to_contain_text("Invité 199 wins!")

    script.write("shelve", game=shown.id, shelved=True)
    laptop.send(script)
    phone.sees("Showing: The whole evening").tap("Find your table")
    expect(board.get_by_role("heading", name="Find your table")).to_be_visible()
    phone.tap("Show the whole evening")
    expect(board.locator(".seats")).to_have_count(0)


def test_the_remote_puts_up_what_it_offers_and_leaving_takes_it_down(phone, laptop):
    def comes_on(scene):
        until(lambda: laptop.request(f"/b/{BOARD}").headers["Temoin-Scene"] == scene)

    script = amours(order=None)
    love = script.game
    script.write("board", token=BOARD)
    script.start("magie", NAMES[:3]).play("stop")
    phone.open(f"/e/{laptop.send(script).id}/board").sees("A lesson")
    phone.never_sees("The introductions").never_sees("The finale")
    script.start("magie", NAMES[:3]).play("win", player="Anaïs")
    script.game = love
    script.step("deal", order=list(range(6)))
    laptop.send(script)
    for scene in ("A lesson", "The introductions", "The finale"):
        phone.tap(scene)
        comes_on(scene.split()[1])
        phone.page.go_back()
        comes_on("")
