"""Guests who are kept apart: how fair the draw stays, and what the host is told."""

import random
from itertools import combinations
from math import factorial

import pytest

from tests.support.fairness import assert_uniform
from tests.support.script import amours
from tests.support.trace import trace_log


def starts(twin, seats, wishes, count=3000):
    rng = random.Random(1901)
    words = [rng.getrandbits(32) for _ in range(count * 2 * len(seats))]
    return twin.call("amours/keptApart", list(seats), list(map(list, wishes)), words, count)


def fitting(seats, wishes):
    """Every side A that splits no wish, found the slow way."""
    wishes = [wish for wish in wishes if set(wish) <= set(seats)]
    sides = map(frozenset, combinations(seats, len(seats) // 2))
    return {side for side in sides if all((a in side) == (b in side) for a, b in wishes)}


@pytest.mark.parametrize("seats", ["abcdefgh", "abcdefghi", "abcdefghijk"])
@pytest.mark.parametrize("wishes", [[], ["ab"], ["ab", "bc", "de"]])
def test_all_sides_that_fit_are_as_likely_and_no_other_is_drawn(seats, wishes, twin):
    possible = fitting(seats, wishes)
    drawn = starts(twin, seats, wishes, max(1000, 12 * len(possible)))
    sides = [frozenset(start["sides"][0]) for start in drawn]
    assert set(sides) == possible
    assert_uniform(sides, len(possible))


def test_cupid_is_anyone_on_the_larger_side(twin):
    drawn = starts(twin, "abcdefghi", ["ab", "bc", "de"])
    outcomes = [(frozenset(start["sides"][1]), start["cupid"]) for start in drawn]
    assert all(cupid in larger for larger, cupid in outcomes)
    assert_uniform(outcomes, 5 * len(fitting("abcdefghi", ["ab", "bc", "de"])))


def test_where_only_some_cupids_make_sides_fit_each_way_is_as_likely(twin):
    seats, chain = "abcdefghi", ["ab", "bc", "cd", "de", "ef"]
    assert not fitting(seats, chain)
    possible = {(c, side) for c in seats for side in fitting(seats.replace(c, ""), chain)}
    drawn = [(start["cupid"], frozenset(start["sides"][0])) for start in starts(twin, seats, chain)]
    assert set(drawn) == possible
    assert_uniform(drawn, len(possible))


def test_whatever_the_couples_every_ring_of_lovers_stays_as_likely(twin):
    drawn = starts(twin, "abcdefgh", ["ab", "bc", "cd"], 6000)
    outcomes = [str([start["pairs"], sorted(start["lovers"].items())]) for start in drawn]
    assert_uniform(outcomes, 2 * factorial(4) * factorial(3))


@pytest.mark.parametrize(
    ("side_a", "lover"),
    [
        (["Anaïs", "Djamel"], "Chloé"),
        (["Chloé", "Djamel"], "Djamel"),
        ("Djamel", "Djamel"),
        ([["Djamel"], {}, 3, None], "Djamel"),
    ],
)
def test_a_deal_may_turn_a_couple_and_ignores_any_other_value(side_a, lover, twin):
    script = amours(order=None)
    script.step("deal", order=list(range(6)), side_a=side_a)
    script.play("wedding", lovers=["Éloïse", "Hugo"], witnesses=["Inès", "Jules"])
    assert script.lover("Anaïs") == lover and not script.game.table.deal.contradicted_by
    assert twin.call("traceLog", script.entries) == trace_log(script.entries)
