"""Two phones that are out of touch, at one table."""

import pytest

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.script import Script

ROUND = ("Enter the round", "Anaïs", "Basile")


def apart(phone, other, script):
    phone.laptop.send(script)
    for each in (phone, other):
        each.open(script.path).sees("Standings")
    other.context.set_offline(True)


@pytest.mark.offline
def test_a_rematch_on_both_phones_is_one_game_and_a_round_told_twice_is_one_round(phone, new_phone):
    script, other = Script(NAMES[:5]).start("candyman"), new_phone().pair()
    script.play("round", candyman="Chloé", police="Anaïs", buyers=[], accused=[], caught=True)
    script.play("stop")
    apart(phone, other, script)
    for each in (phone, other):
        each.tap("Rematch", "Continue")
    phone.tap(*ROUND, "Chloé", "Caught", "Record").sees("Round 2 of 15").saved()
    other.tap(*ROUND, "Djamel", "Got away", "Record").sees("Round 2 of 15")
    other.context.set_offline(False)
    other.sees("This game is on hold").tap("Check them")
    other.sees("It counts as one game.", "Sold to: Chloé.", "Sold to: Djamel.", "told in two ways")
    other.tap("Record this result").sees("All settled").tap("Undo").sees("It counts as one game.")
    other.page.get_by_role("button", name="Sold to: Djamel").tap()
    other.tap("Record this result", "Continue").sees("Round 2 of 15").saved()
    _, game = Evening(phone.laptop.entries(script.id)).games.values()
    assert game.table.move.json["event"]["buyers"] == [script.ids["Djamel"]]
    assert game.table.state.played == 1
