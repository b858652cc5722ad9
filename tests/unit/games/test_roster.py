"""Who wins a game that guests may join and leave. `roster.test.ts` has the same cases."""

from dataclasses import replace

import pytest

from host.games import GAMES
from host.games.fields import Fields
from host.games.roster import Roster
from host.games.rules import advance, begin

SCORES = {"A": 3, "B": -1, "C": 0, "D": -1}


@pytest.mark.parametrize(
    ("lowest_wins", "over", "played", "winners"),
    [(False, True, 1, "A"), (True, True, 1, "BD"), (True, False, 1, ""), (True, True, 0, "")],
)
def test_the_best_score_wins_at_the_end_even_after_leaving(lowest_wins, over, played, winners):
    result = Roster(tuple(SCORES), frozenset("D")).result(SCORES.get, over, played, lowest_wins)
    assert (result.winners, result.scores) == (list(winners), SCORES)


@pytest.mark.parametrize("name", ["assassin", "candyman"])
def test_a_copy_of_these_rules_ranks_as_its_about_says(name, monkeypatch):
    rules = GAMES[name]
    arrest = {"police": "A", name: "B", "winner": "police", "caught": True}
    game = begin(rules, Fields({"players": list("ABCD"), "options": {"rounds": 1}}))
    game = advance(rules, game, {"type": "round", "buyers": ["C"], "accused": [], **arrest})
    assert rules.result(game).winners == ["A"]
    monkeypatch.setattr(rules, "ABOUT", replace(rules.ABOUT, lowest_wins=True))
    assert rules.result(game).winners == {"assassin": ["B", "C", "D"], "candyman": ["B"]}[name]
