"""In seeded evenings, no role differs from the one last shown unless the host was warned."""

import random
from functools import cache
from itertools import zip_longest

import pytest

from host.evening.affairs import has_affairs, romances, standing
from host.evening.evening import Evening
from tests.evenings.mixtures import mixture
from tests.finale.evenings import reveal

SEEDS = range(12)


@cache
def log(seed):
    return mixture(seed).entries


def watch(twin, entries, odds):
    rng = random.Random(0)
    return twin.call("watchRoles", entries, [rng.random() < odds for _ in range(997)])


@pytest.mark.parametrize("odds", [1, 0.4, 0.05])
def test_no_role_changes_from_the_one_last_shown_without_a_notice(odds, twin):
    outcomes = [outcome for seed in SEEDS for outcome in watch(twin, log(seed), odds)]
    changes = [outcome for outcome in outcomes if outcome["misled"]]
    assert [each for each in changes if not (each["notice"] and each["called"])] == []
    assert {"amend", "undo"} <= {each["kind"] for each in changes}
    assert {"amend", "undo"} <= {each["kind"] for each in outcomes if not each["notice"]}


def test_undo_asks_nothing_while_nobody_has_looked(twin):
    for seed in SEEDS:
        entries = [entry for entry in log(seed) if entry["kind"] != "ink"]
        assert not any(
            each["notice"] for each in watch(twin, entries, 0) if each["kind"] != "amend"
        )


def test_the_notices_are_the_same_whatever_was_dealt(twin):
    for seed in SEEDS:
        rng = random.Random(seed)
        other = [
            {**entry, "order": rng.sample(entry["order"], len(entry["order"]))}
            if entry["kind"] == "deal"
            else entry
            for entry in log(seed)
        ]
        ours, theirs = (
            [each["notice"] for each in watch(twin, entries, 0.4)] for entries in (log(seed), other)
        )
        assert ours == theirs


def test_the_reveal_tells_only_starting_affairs_that_guests_were_shown():
    count = 0
    for seed in SEEDS:
        script, evening, shown = mixture(seed), Evening(), {}
        for entry, following in zip_longest(script.entries, script.entries[1:], fillvalue={}):
            evening.apply(entry)
            if "after" in entry and not following.get("together"):
                table = evening.games[entry["game"]].table
                shown.setdefault(entry["game"], set()).update(standing(table))
        for game in filter(has_affairs, script.evening.games.values()):
            reveal(script, game)
            told = {tuple(sorted(each.lovers)) for each in romances(game) if not each.later}
            assert told <= shown[game.id], seed
            count += len(told)
    assert count > 50
