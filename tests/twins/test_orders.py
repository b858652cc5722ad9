"""A table that obeys the list shown holds what the score says, whichever lists it had skipped."""

from collections import Counter
from functools import cache

import pytest

from tests.support.mixtures import mixture

SEEDS = range(40)
ORDERS = {
    "amours": "handover take_singles move_doubles singles doubles no_rings love_cards love_pairs "
    "pass parting announce paper own_papers parted print_again",
    "magie": "handover pick_up step_back hand pile row",
    "contrats": "handover take give_up swap marker should_hold should_show",
}


@cache
def log(seed):
    return mixture(seed).entries


def test_a_seed_always_gives_the_same_evening():
    assert mixture(0).entries == log(0)


def test_a_table_that_obeys_the_last_list_matches_the_score(twin):
    met = Counter()
    for seed in SEEDS:
        outcome = twin.call("obeyOrders", log(seed))
        assert outcome["fault"] is None, seed
        met.update(outcome["met"])
    steps = "event undo redo amend insert seat"
    wanted = {f"{game} {each}" for game in ORDERS for each in f"{steps} {ORDERS[game]}".split()}
    wanted |= {f"{game} several lists skipped" for game in ORDERS}
    wanted |= {"lovers known from slips", "lovers known from cards"}
    assert wanted - met.keys() == set()


@pytest.mark.parametrize("ignored", sorted({*" ".join(ORDERS.values()).split()}))
def test_a_table_that_ignores_one_kind_of_order_is_caught(ignored, twin):
    assert any(twin.call("obeyOrders", log(seed), ignored)["fault"] for seed in SEEDS)
