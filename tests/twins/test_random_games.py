"""Python and JavaScript must agree after every step, down to the reason for each refusal."""

import random

import pytest

from host.games import GAMES
from host.i18n.refusals import REFUSALS
from tests.support.chaos import random_record
from tests.support.trace import trace_record


def test_both_sides_know_the_same_games(twin):
    assert twin.call("limits") == {name: list(game.ABOUT.players) for name, game in GAMES.items()}


def test_no_two_games_give_one_code_different_meanings():
    for game in GAMES.values():
        assert game.REFUSALS.items() <= REFUSALS.items()


@pytest.mark.parametrize("name", GAMES)
def test_random_games_unfold_alike(name, twin):
    rng = random.Random(1901)
    records = [random_record(rng, name) for _ in range(400)]
    traces = [trace_record(record) for record in records]
    for record, ours, theirs in zip(
        records, traces, twin.call("traceRecords", records), strict=True
    ):
        assert ours == theirs, record

    steps = [step for trace in traces for step in trace]
    refusals = [step for step in steps if "code" in step]
    for refusal in refusals:
        REFUSALS[refusal["code"]].format(**refusal["details"])
    # The games must be worth comparing: many end, and every rule of this game gets broken.
    assert sum(bool(step.get("winners")) for step in steps) > 100
    assert GAMES[name].REFUSALS.keys() <= {refusal["code"] for refusal in refusals}
