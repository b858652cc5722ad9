"""The finale's steps: the same on the phone and the laptop, and few enough."""

from dataclasses import asdict

import pytest

from host.evening.evening import Evening
from host.evening.views.finale import cues, position
from tests.support.finale import banquet, reveal
from tests.support.mixtures import Mixture
from tests.support.script import whole_evening

SEEDS = (7, 14, 19, 20)  # Between them, affairs end in every way.
GUESTS = [f"Guest{n}" for n in range(200)]
MARKS = [["podium", 1], ["podium", 99], ["awards nothing", 1], ["lovers nothing", 3], ["", 4]]


class Indiscreet(Mixture):
    """Games end sooner, and are revealed at any moment, running or not."""

    def come_or_go(self):
        self.stop() if self.game and self.rng.random() < 0.5 else super().come_or_go()

    def tap(self):
        super().tap()
        if self.game and self.game.rules == "amours" and self.rng.random() < 0.5:
            reveal(self)


def programme(evening):
    every = cues(evening)
    marks = [*([cue.subject, cue.step] for cue in every), *MARKS]
    return {
        "cues": [{**asdict(cue), "subject": cue.subject, "mood": cue.mood} for cue in every],
        "positions": [position(every, *mark) for mark in marks],
    }


def test_phone_and_television_agree_after_every_entry_of_seeded_evenings(twin):
    fates, corrected = set(), 0
    for seed in SEEDS:
        script, evening, before = Indiscreet(seed), Evening(), None
        for _ in range(100):
            script.tap()
        theirs = twin.call("finales", script.entries, MARKS, 0)
        for entry, other in zip(script.entries, theirs, strict=True):
            evening.apply(entry)
            ours = programme(evening)
            assert ours == other, (seed, entry)
            count = len(ours["cues"])
            assert ours["positions"][:count] == [*range(count)]
            corrected += entry["kind"] == "amend" and ours != before
            before = ours
            for cue in ours["cues"]:
                if cue["romance"]:
                    assert evening.games[cue["about"]].table.state.over
                    fates.add(cue["romance"]["fate"])
    assert corrected and fates == {"wed", "exposed", "parted", "hidden", ""}


@pytest.mark.parametrize(("guests", "rounds", "steps"), [(15, 2, 1), (35, 7, 1), (200, 5, 5)])
def test_many_tables_take_few_steps_and_leave_no_winner_out(guests, rounds, steps, twin):
    script = banquet(GUESTS[:guests], rounds)
    winners = [cue for cue in cues(script.evening) if cue.act == "winners"]
    plaques = [plaque for cue in winners for plaque in cue.plaques]
    assert len(winners) == steps
    assert sum(len(p.guests) * (p.wins or 1) for p in plaques) == len(script.evening.games)
    last = len(script.entries) - 1
    assert twin.call("finales", script.entries, MARKS, last) == [programme(script.evening)]


def test_the_podium_is_called_from_the_last_place_and_nobody_is_named_early():
    script = banquet(GUESTS[:5], 2)
    called = [cue for cue in cues(script.evening) if cue.act == "podium"]
    assert [(cue.rank, [len(tier.guests) for tier in cue.tiers]) for cue in called] == [
        (3, [0, 0]),
        (3, [0, 3]),
        (1, [0, 3]),
        (1, [2, 3]),
    ]


def test_a_late_correction_keeps_the_finale_where_it_was():
    script = whole_evening()
    before = cues(script.evening)
    at = position(before, "podium", 4)
    script.write("shelve", game=script.game.id, shelved=True)
    after = cues(script.evening)
    now = position(after, "podium", 4)
    assert now < at and (after[now].rank, after[now].mood) == (1, "hushed")
    gone = after[position(after, "awards seller", 1)]
    assert (gone.act, gone.guests) == ("awards", [])
