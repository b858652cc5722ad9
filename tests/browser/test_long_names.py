"""A name stays in one piece wherever there is room for it."""

import pytest
from playwright.sync_api import expect

from host.common.randomness import new_token
from tests.support.finale import open_board, reveal
from tests.support.layout import CUT, OFF_SCREEN
from tests.support.script import Script, amours

NAMES = ["Maximilienne", "Mohammed", "Александра", "Muhammadamin", "W" * 60, "Al", "Bo", "Cy"]
LINES = """(box, name) => {
  const [texts, range] = [document.createTreeWalker(box, NodeFilter.SHOW_TEXT), new Range()];
  while (texts.nextNode() && !texts.currentNode.data.includes(name));
  const start = texts.currentNode.data.indexOf(name);
  range.setStart(texts.currentNode, start);
  range.setEnd(texts.currentNode, start + name.length);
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
        return {name.inner_text(): name.evaluate(LINES, name.inner_text()) for name in names}

    assert lines("introductions", script.game.id, 1) == {"Maximilienne": 1, "Mohammed": 1}
    assert lines("introductions", script.game.id, 2) == {"Александра": 1, "Muhammadamin": 1}
    # The rest of the scene is not made unreadable for a name that no screen could hold.
    assert lines("introductions", script.game.id, 3)["W" * 60] > 2
    script.play("stop")
    reveal(script)
    assert lines("finale", f"lovers {script.game.id}", 0) == {"Maximilienne": 1, "Muhammadamin": 1}


def test_on_a_narrow_phone_the_rings_make_way_for_a_name(new_phone, laptop):
    script = amours(["Ramachandran", *NAMES[5:], "Di", "Ed", "Flo", "Gus", "Jo", "Léa"])
    script.play("wedding", lovers=["Ramachandran", "Cy"], witnesses=["Jo", "Léa"])
    script.play("wedding", lovers=["Di", "Gus"], witnesses=["Ramachandran", "Cy"])
    phone = new_phone(width=320).pair().open(laptop.send(script).path).sees("3 couples")
    couple = phone.page.locator(".couple", has_text="Ramachandran")
    assert couple.locator(".tokens .icon").count() == 3
    assert couple.locator(".partners").evaluate(LINES, "Ramachandran") == 1


@pytest.mark.parametrize("both", [False, True], ids=["one language", "two"])
def test_a_double_name_breaks_only_at_its_hyphen_in_a_full_room(new_phone, laptop, both):
    name = "Mohammed-Abdelrahman"
    guests = [name, *(f"Invitée {number}" for number in range(33))]
    script = Script(guests).start("amours", guests[:15])
    love, link = script.game.id, open_board(script)
    script.write("television", both=both, sounds=False)
    script.write("door", token=new_token())
    script.write("opening", open=True)
    board = new_phone(viewport={"width": 1280, "height": 720}, is_mobile=False).page

    def check(scene="", subject="", step=0):
        script.write("show", scene=scene, subject=subject, step=step)
        laptop.send(script)
        board.goto(laptop.url + link)
        expect(board.locator(".scripted .board")).to_be_visible()
        found = board.locator("main").get_by_text(name).filter(visible=True).all()
        assert found, scene
        for box in found:
            assert [box.evaluate(LINES, word) for word in name.split("-")] == [1, 1], scene

    check()
    script.play("couples", pairs=[guests[at : at + 2] for at in range(0, 14, 2)])
    script.step("deal", order=list(range(7)))
    script.play("wedding", lovers=[name, guests[3]], witnesses=guests[5:7])
    check("introductions", love, 1)
    check("introductions", love, 9)
    script.start("candyman", guests[:12], rounds=4)
    for police in guests[1:4]:
        script.play("round", candyman=name, police=police, buyers=[], accused=[], caught=False)
    script.start("assassin", guests[12:24]).start("candyman", guests[24:])
    check()
    check("seats")
    script.game = script.evening.games[love]
    script.play("stop")
    reveal(script)
    check("standings")
    check("finale", "winners amours", 1)
    check("finale", "podium", 9)
    check("finale", f"lovers {love}", 0)
