import pytest

from host.games.assassin import rules
from host.games.fields import Fields
from host.games.rules import advance


def accuse(suspect, found):
    return {"type": "accuse", "police": "A", "suspect": suspect, "found": found}


def deaths(players):
    return [{"type": "death", "player": player} for player in players]


@pytest.mark.parametrize(
    ("players", "events", "side"),
    [
        ("ABCD", [], None),
        ("ABCD", deaths("B"), None),
        ("ABCD", deaths("BC"), "assassin"),
        ("ABCD", [accuse("B", "innocent")], "assassin"),
        ("ABCD", [accuse("B", "assassin")], "police"),
        ("ABCDEF", [accuse("B", "innocent")], None),
        ("ABCDEF", [accuse("B", "assassin")], None),
        ("ABCDEF", [accuse("B", "assassin"), *deaths("CDE")], None),
        ("ABCDEF", [accuse("B", "assassin"), accuse("C", "accomplice")], "police"),
    ],
)
def test_the_public_facts_point_to_a_side_or_to_none(players, events, side, twin):
    game = rules.start(tuple(players), Fields({}))
    for event in events:
        game = advance(rules, game, event)
    assert rules.shows_winner(game) == side
    assert twin.call("assassin/showsWinner", list(players), events) == side
