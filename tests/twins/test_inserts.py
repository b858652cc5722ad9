"""An event that is added before another, in both twins."""

import re
from copy import copy
from dataclasses import asdict

import pytest

from host.cli.demo import NAMES
from host.common.refusal import Refusal
from host.evening.evening import Evening
from host.evening.views.affairs import romances
from host.evening.views.finale import cues
from host.evening.views.memories import honours, weddings
from tests.support.finale import reveal
from tests.support.script import Script, amours
from tests.support.trace import trace_log


def play(player, value, count=1):
    return {"type": "play", "player": player, "row": "white", "value": value, "count": count}


def two_plays():
    """Basile's play was missed, so Chloé's five cards were recorded as his."""
    script = Script(NAMES[:3]).start("magie")
    return script, [
        script.step("event", event=each) for each in (play("Anaïs", 1), play("Basile", 2, 5))
    ]


def test_later_events_change_with_an_added_one_and_one_undo_takes_all_back(twin):
    script, (_, second) = two_plays()
    amends = {second: play("Chloé", 2, 5)}
    script.step("insert", target=second, event=play("Basile", 1, 2), amends=amends)
    assert [*script.game.table.result().scores.values()] == [16, 15, 12]
    assert script.game.table.move.id == second
    script.undo()
    assert [*script.game.table.result().scores.values()] == [16, 12, 17]
    assert twin.call("traceLog", script.entries) == trace_log(script.entries)


@pytest.mark.parametrize(
    ("amends", "code"),
    [
        (lambda *_: None, "breaks_later_moves"),
        (lambda _, second: {second: play("Chloé", 4)}, "breaks_later_moves"),
        (lambda _, second: {second: None}, "breaks_later_moves"),
        (lambda first, _: {first: play("Anaïs", 1, 2)}, "unknown_event"),
        (lambda _, second: [second], "not_an_object"),
    ],
)
def test_what_it_amends_must_come_later_and_hold(twin, amends, code):
    script, ids = two_plays()
    fields = script.seats({"target": ids[1], "event": play("Basile", 1), "amends": amends(*ids)})
    entry = script.draft("insert", game=script.game.id, after=script.game.head, **fields)
    trace = trace_log([*script.entries, entry])
    assert trace[-1]["code"] == code
    assert twin.call("traceLog", [*script.entries, entry]) == trace


def test_a_refusal_names_the_first_later_move_that_breaks():
    script, (_, second) = two_plays()
    script.step("event", event=play("Chloé", 3))
    with pytest.raises(Refusal) as refused:
        script.step("insert", target=second, event=play("Basile", 1))
    assert refused.value.details == {"move": second, "why": "other_seat_plays"}


FIRST = {"type": "wedding", "lovers": ["Anaïs", "Djamel"], "witnesses": ["Jules", "Léon"]}
SECOND = {"type": "wedding", "lovers": ["Anaïs", "Félix"], "witnesses": ["Hugo", "Inès"]}
THIRD = {"type": "divorce", "accuser": "Hugo", "named": "Jules", "confessed": True}


def finished(dealt, added):
    """Played on from a copy of `dealt`. The first wedding is `added` after so many later events."""
    script = copy(dealt)
    script.entries, script.evening = [*dealt.entries], Evening()
    for entry in script.entries:
        script.evening.apply(entry)
    script.game = script.evening.games[dealt.game.id]
    if added is None:
        script.step("event", event=FIRST)
    second = script.step("event", event=SECOND)
    for index, event in enumerate([THIRD, {"type": "stop"}, None]):
        if index == added:
            script.step("insert", target=second, event=FIRST)
        if event:
            script.step("event", event=event)
    reveal(script)
    return script


def remembered(script, twin, pack):
    """All that is told of it afterwards, but for the times."""
    evening, entries = script.evening, script.entries
    told = {
        "affairs": [asdict(each) for each in romances(script.game)],
        "weddings": [(each.spouses, each.witnesses) for each in weddings(evening)],
        "honours": [(each.award, each.guests, each.count) for each in honours(evening)],
        "finale": [asdict(cue) for cue in cues(evening)],
        "the phone's finale": twin.call("finales", entries, [], len(entries) - 1),
        "images": [(each["title"], each["says"]) for each in twin.call("album", entries, pack)],
    }
    assert twin.call("toldAffairs", entries) == told["affairs"]
    return told


@pytest.mark.parametrize("added", [0, 1, 2], ids=["at once", "later", "after the end"])
def test_a_game_is_remembered_as_if_nothing_had_been_missed(added, twin, stranger):
    pack = re.search(r'(?s)data-pack="en"[^>]*>(.*?)</script>', stranger.get("/").text)[1]
    dealt = amours()
    told = remembered(finished(dealt, added), twin, pack)
    assert told == remembered(finished(dealt, None), twin, pack)
    lovers = dealt.seats([FIRST["lovers"], SECOND["lovers"]])
    assert [spouses for spouses, _ in told["weddings"]] == lovers
    wed = [sorted(each["lovers"]) for each in told["affairs"] if each["fate"] == "wed"]
    assert wed == [sorted(pair) for pair in lovers]
