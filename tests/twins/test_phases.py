"""Prepared, open and begun; and the answers that an evening keeps."""

from itertools import permutations

import pytest

from host.cli.demo import NAMES
from host.evening.captain import Part
from host.evening.entry import Entry
from tests.support.prepared import deal_ahead, move_to
from tests.support.script import Script, amours, in_phase
from tests.support.trace import trace_log

EIGHT = NAMES[:8]


def last(twin, entries):
    trace = trace_log(entries)
    assert twin.call("traceLog", entries) == trace
    return trace[-1]


def phase(twin, entries):
    return last(twin, entries)["games"][-1]["phase"]


def test_a_game_with_no_record_of_its_phase_has_begun(twin):
    assert phase(twin, amours().entries) == "begun"
    assert phase(twin, in_phase("amours", EIGHT, {"stored": "anything"}).entries) == "begun"


def test_a_game_is_prepared_then_open_then_begun_and_can_go_back(twin):
    script, saw = in_phase("amours", EIGHT, "prepared"), []
    assert phase(twin, script.entries) == "prepared"
    for each in ("open", "begun", "open"):
        saw = [script.write("phase", game=script.game.id, phase=each, saw=saw)]
        assert phase(twin, script.entries) == each


def test_a_phone_that_was_offline_cannot_take_back_a_beginning_that_it_never_saw(twin):
    script = in_phase("amours", EIGHT)
    changes = [
        script.draft("phase", game=script.game.id, phase=each, saw=[], at=at)
        for at, each in enumerate(("begun", "open", "prepared"))
    ]
    for arrivals in permutations(changes):
        assert phase(twin, [*script.entries, *arrivals]) == "begun"


def test_play_begins_a_game_but_setting_it_up_does_not(twin):
    script = in_phase("amours", EIGHT)
    script.play("couples", pairs=[NAMES[index : index + 2] for index in range(0, 8, 2)])
    script.step("deal", order=[0, 1, 2, 3])
    assert phase(twin, script.entries) == "open"
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Gaëlle"])
    assert phase(twin, script.entries) == "begun"
    script.undo()
    assert phase(twin, script.entries) == "open"


def test_someone_leaving_does_not_begin_a_game(twin):
    script = in_phase("candyman", EIGHT)
    script.play("leave", player="Hugo")
    assert phase(twin, script.entries) == "open"


def test_the_way_and_the_rings_are_unknown_until_a_host_says(twin):
    script = amours()
    script.write("printed", address="http://laptop.test", guests=list(script.ids.values()))
    assert [last(twin, script.entries)[name] for name in ("way", "rings")] == [None, None]
    script.write("dealing", way="paper", at=9)
    script.write("dealing", way="pass", at=5)
    script.write("rings", rings=False)
    assert [last(twin, script.entries)[name] for name in ("way", "rings")] == ["paper", False]


@pytest.mark.parametrize("kind", ["phase", "dealing"])
def test_an_unknown_phase_or_way_is_refused(twin, kind):
    script = in_phase("amours", EIGHT)
    entry = script.draft(kind, game=script.game.id, phase="later", way="pigeon")
    assert last(twin, [*script.entries, entry])["code"] == "not_a_choice"


def test_a_captain_is_told_the_evenings_answers_and_may_begin_their_game():
    script = in_phase("candyman", EIGHT)
    script.write("dealing", way="phones")
    script.write("rings", rings=True)
    part = Part([script.game.id], lambda token: token[::-1])
    for entry in script.entries:
        part.follow(entry)
    assert part.entries[-2:] == script.entries[-2:]
    part.guard(script.evening)(Entry(script.draft("phase", game=script.game.id, phase="begun")))


def test_a_prepared_game_takes_its_tables_name_only_when_it_is_opened(twin):
    script = Script()
    ahead = deal_ahead(script, EIGHT, "Table 1")
    script.write("game", game="magie", players=script.seats(NAMES[:3]), table="Table 1")
    assert [game["table_name"] for game in last(twin, script.entries)["games"]] == ["Table 1"] * 2
    move_to("open", script, ahead)
    names = [game["table_name"] for game in last(twin, script.entries)["games"]]
    assert names == ["Table 2", "Table 1"]


def test_play_from_another_phone_opens_a_prepared_game_for_good(twin):
    script = Script()
    game = deal_ahead(script, EIGHT)
    assert script.evening.running() == []
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Gaëlle"])
    assert phase(twin, script.entries) == "begun"
    script.undo()
    assert phase(twin, script.entries) == "open"
    assert script.evening.running() == [game]
