import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.room import BOARD
from tests.support.script import Script

IS_DRAWN = "() => document.querySelector('.slide-picture use').getBBox().width > 0"


@pytest.mark.journey
def test_a_host_teaches_on_the_board_then_with_the_laptop_off(phone, laptop):
    script = Script(NAMES[:5]).start("candyman", rounds=4)
    script.write("board", token=BOARD)
    phone.open(laptop.send(script).path).tap("Teach the game", "Next").sees("A wink is a sweet")
    phone.tap("Show it on the television", "Next").sees("3 / 6").saved()
    assert "“Sold!”" in laptop.request(f"/b/{BOARD}").read().decode()
    script.ids["Zoé"] = script.write("guest", name="Zoé", token="z" * 26)
    script.play("join", player="Zoé")
    with phone.page.expect_response(lambda answer: answer.ok and "Zoé" in answer.text()):
        laptop.send(script)
    phone.tap("Back").sees("Teach the game").saved()
    shows = [each for each in laptop.entries(script.id) if each["kind"] == "show"]
    assert [(each["scene"], each.get("step")) for each in shows] == [
        ("lesson", 1),
        ("lesson", 2),
        ("", None),
    ]

    laptop.kill()
    phone.tap("Teach the game", *["Next"] * 4).sees("5 / 6")
    phone.button("Next").dblclick()
    phone.sees("We stop after round 4")
    phone.page.wait_for_function(IS_DRAWN)
    phone.tap("Let’s play", "Pass my phone").sees("Give the phone to Anaïs")
    phone.tap("Stop").sees("Reveal the roles")
    expect(phone.button("Teach the game")).to_have_count(0)
