from collections import Counter
from itertools import permutations

from host.cli.demo import NAMES
from tests.support.script import Script
from tests.support.trace import trace_log

SIX = NAMES[:6]


def cards(script):
    return [role and role.card for role in map(script.role, script.ids)]


def test_every_pair_of_players_is_as_likely_to_get_the_two_roles():
    script = Script(SIX[:4]).start("candyman")
    drawn = Counter()
    for order in permutations(range(4)):
        script.step("deal", order=list(order))
        assert sorted(cards(script)) == ["candyman", "citizen", "citizen", "police"]
        drawn[tuple(cards(script))] += 1
    assert list(drawn.values()) == [2] * 12


def test_a_deal_outlasts_comings_and_goings_but_not_its_round(twin):
    script = Script(SIX).start("candyman", SIX[:5])
    script.step("deal", order=[2, 0, 1, 3, 4])
    script.play("join", player=SIX[5])
    script.play("leave", player=SIX[2])
    assert cards(script) == ["police", "citizen", None, "citizen", "citizen", None]
    assert not script.game.notes
    script.play("round", candyman=SIX[0], police=SIX[1], buyers=[], accused=[], caught=True)
    assert cards(script) == [None] * 6
    script.step("deal", order=[4, 2, 0, 1, 3])
    assert cards(script) == ["citizen", "citizen", None, "police", "citizen", "candyman"]
    assert twin.call("traceLog", script.entries) == trace_log(script.entries)
