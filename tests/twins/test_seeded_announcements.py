"""Seeded evenings mix announcements and added events with all the rest, alike in both twins."""

from collections import Counter
from functools import cache
from typing import get_args

import pytest

from host.evening.announcements import Outcome
from host.evening.evening import Evening
from host.games import GAMES
from tests.support.mixtures import mixture
from tests.support.trace import trace_log

SEEDS = range(40)


@cache
def script(seed):
    return mixture(seed)


def happenings(entries):
    evening = Evening()
    for entry in entries:
        game = evening.games.get(entry.get("game"))
        waiting = [*game.announcements.open] if game else []
        last = game and game.done[-1]
        if entry["kind"] == "undo":
            yield f"undo of {last.entry.kind}"
            if last.entry.kind == "event" and game.announcements.behind(last.table):
                yield "undo of what was announced"
        evening.apply(entry)
        for each in waiting:
            yield f"{entry['kind']} while one is open"
            if each.outcome == "recorded":
                late = "overdue " * (entry["at"] >= each.deadline)
                yield f"{late}{'denied ' * each.denied}{each.entry.event['type']}"
            elif each.outcome:
                yield each.outcome
        if entry["kind"] == "insert":
            yield f"insert in {game.rules}"
        if sum(bool(each.announcements.open) for each in evening.games.values()) > 1:
            yield "two groups at once"


def test_each_kind_of_announcement_answer_and_addition_occurs():
    met = Counter(each for seed in SEEDS for each in happenings(script(seed).entries))
    wanted = {*get_args(Outcome)} - {"recorded", "repeated"}
    wanted |= {"wedding", "divorce", "denied divorce", "cupid", "overdue wedding"}
    wanted |= {f"{kind} while one is open" for kind in ("undo", "seat", "amend", "insert", "deal")}
    wanted |= {f"insert in {game}" for game in GAMES}
    wanted |= {"undo of insert", "undo of what was announced", "two groups at once"}
    assert wanted - met.keys() == set()


@pytest.mark.parametrize("seed", SEEDS[:3])
def test_the_phone_folds_them_as_the_laptop_does(seed, twin):
    entries = script(seed).entries
    assert {"announce", "insert"} <= {entry["kind"] for entry in entries}
    assert twin.call("traceLog", entries) == trace_log(entries)
