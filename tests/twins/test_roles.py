"""In seeded evenings, no role differs from the one last shown unless the host was warned."""

import random
from dataclasses import asdict
from functools import cache

import pytest

from host.cli.demo import NAMES
from host.evening.views.affairs import romances, standing
from tests.support.finale import reveal
from tests.support.mixtures import mixture
from tests.support.script import amours

SEEDS = [*range(12), 32]  # The last corrects who left before a round was dealt.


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
    assert odds < 1 or "insert" in {each["kind"] for each in changes}
    assert {"amend", "undo"} <= {each["kind"] for each in outcomes if not each["notice"]}


def test_undo_asks_nothing_while_nobody_has_looked(twin):
    for seed in SEEDS:
        entries = [entry for entry in log(seed) if entry["kind"] != "ink"]
        assert not any(
            each["notice"] for each in watch(twin, entries, 0) if each["kind"] in ("undo", "redo")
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


@pytest.mark.parametrize("deals_afresh", [True, False])
def test_after_the_couples_are_corrected_the_reveal_tells_what_was_dealt(deals_afresh, twin):
    script = amours(NAMES[:12])
    couples, dealt = script.game.done[1].entry.id, set(standing(script.game.table))
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    names = [*NAMES[:8], "Inès", "Léon", "Khadija", "Jules"]
    pairs = [names[at : at + 2] for at in range(0, 12, 2)]
    script.step("amend", target=couples, event={"type": "couples", "pairs": pairs})
    if deals_afresh:
        script.step("deal", order=[4, 3, 2, 1, 0], together=True)
    last = set(standing(script.game.table))
    script.play("stop")
    reveal(script)
    told = [(tuple(sorted(each.lovers)), each) for each in romances(script.game)]
    assert {pair for pair, each in told if not each.later} == dealt
    assert {pair for pair, each in told if each.fate == "hidden"} == last
    assert twin.call("toldAffairs", script.entries) == [asdict(each) for _, each in told]
