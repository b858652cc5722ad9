"""A name that the room is to read out stays in one piece."""

from playwright.sync_api import expect

from tests.browser.test_evening import CUT, OFF_SCREEN
from tests.finale.evenings import open_board, reveal
from tests.support.script import amours

NAMES = ["Maximilienne", "Mohammed", "Александра", "Muhammadamin", "W" * 60, "Al", "Bo", "Cy"]
LINES = """(name) => {
  const range = document.createRange();
  range.selectNodeContents(name);
  return range.getClientRects().length;
}"""


def test_an_ordinary_long_name_is_never_split_between_two_lines(new_phone, laptop):
    script = amours(NAMES)
    link = open_board(script)
    board = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False).page

    def lines(scene, subject, step):
        script.write("show", scene=scene, subject=subject, step=step)
        laptop.send(script)
        board.goto(laptop.url + link)
        expect(board.locator(".scripted .scene")).to_be_visible()
        assert (board.evaluate(CUT), board.evaluate(OFF_SCREEN)) == ([], 0)
        names = board.locator(".member h3, .finale-names bdi").all()
        return {name.inner_text(): name.evaluate(LINES) for name in names}

    assert lines("introductions", script.game.id, 1) == {"Maximilienne": 1, "Mohammed": 1}
    assert lines("introductions", script.game.id, 2) == {"Александра": 1, "Muhammadamin": 1}
    # The rest of the scene is not made unreadable for a name that no screen could hold.
    assert lines("introductions", script.game.id, 3)["W" * 60] > 2
    script.play("stop")
    reveal(script)
    assert lines("finale", f"lovers {script.game.id}", 0) == {"Maximilienne": 1, "Muhammadamin": 1}
