"""The programme and the mark of a rehearsal, through both folds."""

from itertools import permutations

import pytest

from host.evening.evening import Evening
from host.evening.programme import MAX_ROUNDS, MAX_TABLES
from tests.support.programme import MEAL, PROGRAMME, ROUND
from tests.support.script import Script
from tests.support.trace import trace_log


@pytest.fixture
def last(twin):
    def both(*entries):
        ours = trace_log(entries)
        assert twin.call("traceLog", entries) == ours
        return ours[-1]

    return both


@pytest.mark.parametrize("other", [PROGRAMME | {"guests": 12}, None])
def test_the_programme_made_last_wins_unless_the_other_had_seen_it(other, last):
    script = Script([])
    early = script.draft("programme", at=1000, saw=[], programme=PROGRAMME)
    late = script.draft("programme", at=2000, saw=[], programme=other)
    for order in permutations([early, late]):
        assert last(*script.entries, *order)["programme"] == other
    for order in permutations([early | {"saw": [late["id"]]}, late]):
        assert last(*script.entries, *order)["programme"] == PROGRAMME


@pytest.mark.parametrize(
    ("change", "code"),
    [
        ({"guests": 201}, "not_in_range"),
        ({"children": 11}, "not_in_range"),
        ({"behind": []}, "not_an_object"),
        ({"rounds": [MEAL | {"pause": "nap"}]}, "not_a_choice"),
        ({"rounds": "two"}, "not_a_list"),
        ({"rounds": [ROUND] * (MAX_ROUNDS + 1)}, "programme_too_large"),
        ({"rounds": [ROUND | {"games": ["constructor"]}]}, "not_a_choice"),
        ({"rounds": [ROUND | {"tables": {"magie": [6]}}]}, "not_in_range"),
        ({"rounds": [ROUND | {"tables": {"magie": [3] * 51}}]}, "programme_too_large"),
    ],
)
def test_both_twins_refuse_a_programme_that_makes_no_sense(change, code, last):
    script = Script([])
    entry = script.draft("programme", programme=PROGRAMME | change)
    assert last(*script.entries, entry)["code"] == code


def test_nothing_is_played_at_a_meal(last):
    script = Script([])
    rounds = [ROUND, MEAL | {"games": ROUND["games"], "tables": ROUND["tables"]}]
    entry = script.draft("programme", programme=PROGRAMME | {"start": None, "rounds": rounds})
    assert last(*script.entries, entry)["programme"]["rounds"] == [ROUND, MEAL]


def test_the_largest_programme_fits_in_an_entry(organiser):
    script = Script([])
    full = ROUND | {"games": ["contrats"] * MAX_TABLES, "tables": {"contrats": [4] * MAX_TABLES}}
    programme = PROGRAMME | {"behind": full, "rounds": [full] * MAX_ROUNDS}
    script.write("programme", programme=programme, saw=["a" * 40] * 100)
    sent = organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    assert sent.json == {"refused": []}


@pytest.mark.parametrize(("mark", "pretend"), [(True, True), ("yes", False), (1, False)])
def test_only_its_first_entry_makes_an_evening_a_rehearsal(mark, pretend, last):
    script = Script([])
    first, later = (script.draft("evening", name="Un", rehearsal=mark) for _ in range(2))
    assert last(first, script.draft("evening", name="Deux"))["rehearsal"] is pretend
    assert not Evening([*script.entries, later]).rehearsal
