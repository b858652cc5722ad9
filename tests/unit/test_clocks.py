"""The same cases as `clocks.test.ts` gives the twin."""

import json
from dataclasses import asdict
from itertools import permutations

import pytest

from host.common.randomness import new_id
from host.evening.clock import Timekeeper
from host.evening.entry import Entry
from host.evening.kinds import parse
from tests.support.data import DATA

CASES = json.loads((DATA / "clocks.json").read_text("utf-8"))


@pytest.mark.parametrize("name", CASES)
def test_the_same_clock_stands_in_any_order_of_arrival(name):
    for changes in permutations(CASES[name]["changes"]):
        keeper = Timekeeper()
        for change in changes:
            clock = keeper.set(parse(Entry({"id": new_id(), "kind": "clock", "saw": [], **change})))
        assert asdict(clock) == CASES[name]["clock"]
