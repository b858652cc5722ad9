"""A table that obeys every order holds the tokens and cards that the score says, at every step."""

import random
from collections import Counter
from functools import cache

import pytest

from tests.evenings.mixtures import mixture

SEEDS = range(8)
# The odds that each of two hosts taps Done.
HABITS = [(0, 0), (1, 1), (0.7, 0.2)]
ORDERS = {
    "amours": "handover singles doubles love_cards pass parting announce print_again",
    "magie": "handover pick_up step_back hand pile row",
    "contrats": "handover deal contract swap markers should_show",
}


@cache
def log(seed):
    return mixture(seed).entries


def obey(twin, seed, habit, ignored=None):
    rng = random.Random(seed)
    draws = [round(rng.random(), 2) for _ in range(4 * len(log(seed)))]
    return twin.call("obeyOrders", log(seed), draws, habit, ignored)


def test_a_seed_always_gives_the_same_evening():
    assert mixture(0).entries == log(0)


def test_a_table_that_obeys_every_order_matches_the_score(twin):
    met = Counter()
    for seed in SEEDS:
        for habit in HABITS:
            outcome = obey(twin, seed, habit)
            assert outcome["fault"] is None, (seed, habit)
            met.update(outcome["met"])
    steps = "event undo redo amend seat"
    wanted = {f"{game} {each}" for game in ORDERS for each in f"{steps} {ORDERS[game]}".split()}
    wanted |= {"wrong guess", "lovers known from slips", "lovers known from cards"}
    assert wanted - met.keys() == set()


@pytest.mark.parametrize("ignored", sorted({*" ".join(ORDERS.values()).split()}))
def test_a_table_that_ignores_one_kind_of_order_is_caught(ignored, twin):
    assert any(obey(twin, seed, HABITS[0], ignored)["fault"] for seed in SEEDS)
