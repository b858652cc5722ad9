"""A log twice as long takes twice the memory and twice the work. Both are counted, not timed."""

import sys
import tracemalloc

import pytest
from hypothesis import given
from hypothesis import strategies as st

from host.evening.evening import Evening
from host.games.persistent import Appended, TextSet
from tests.support import long_logs


def cost(script):
    """The bytes that its fold keeps, and the calls that it makes."""
    calls = 0

    def count(*_):
        nonlocal calls
        calls += 1

    tracemalloc.start()
    sys.setprofile(count)
    try:
        evening = Evening(script.entries)
        kept, _ = tracemalloc.get_traced_memory()
    finally:
        sys.setprofile(None)
        tracemalloc.stop()
    assert len(evening.ids) == len(script.entries)
    return kept, calls


@pytest.mark.parametrize(
    "log",
    [long_logs.rounds, long_logs.swaps, long_logs.removed_guests, long_logs.ended_games_and_hosts],
)
def test_three_times_the_entries_cost_three_times_as_much(log):
    for short, long in zip(cost(log(200)), cost(log(600)), strict=True):
        assert long < 3.6 * short


@given(st.lists(st.integers()), st.lists(st.integers(), min_size=1))
def test_appending_gives_the_tuple_of_the_same_items(first, more):
    grown = tuple(first)
    for item in more:
        before, grown = grown, Appended(grown, item)
    whole = (*first, *more)
    assert (grown, before, hash(grown), len(grown)) == (whole, whole[:-1], hash(whole), len(whole))
    assert (grown[0], grown[-1], grown[1:]) == (whole[0], whole[-1], whole[1:])


@given(st.lists(st.text(max_size=2), unique=True))
def test_each_earlier_set_keeps_only_its_own_texts(texts):
    sets = [TextSet()]
    for text in texts:
        sets.append(sets[-1].plus(text))
    for count, each in enumerate(sets):
        assert [text for text in texts if text in each] == texts[:count]
