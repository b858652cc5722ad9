"""Cities and characters: alike in both twins, steady through a game, and blind to the deal."""

import pytest

from host.cli.demo import NAMES
from host.evening.evening import Evening
from host.evening.views.cast import cast_of
from host.games.amours import ball
from tests.support.laptop import until
from tests.support.room import BOARD
from tests.support.script import Script


@pytest.mark.offline
@pytest.mark.journey
def test_the_host_leads_the_round_on_the_television_and_again_with_the_laptop_off(phone, laptop):
    script = Script(NAMES[:9]).start("amours", chosen_lovers=True)
    script.write("board", token=BOARD)
    phone.open(laptop.send(script).path).tap("Let the app deal", "Make the introductions", "Next")
    phone.sees("1 / 5").saved()
    evening = Evening(laptop.entries(script.id))
    assert (evening.television.show.scene, evening.television.show.step) == ("introductions", 1)
    households = cast_of(evening.games[script.game.id]).households
    phone.sees(households[0].home.line).page.go_back()
    until(lambda: not Evening(laptop.entries(script.id)).television.show.scene)

    phone.context.set_offline(True)
    phone.tap("Make the introductions", "Skip to the list", "To the game", "Who is who")
    phone.sees(*(each.home.name for each in households), ball.EPILOGUE)
    phone.page.wait_for_selector(".vignette")
    until(lambda: phone.page.locator(".vignette").first.evaluate("art => art.getBBox().width"))
