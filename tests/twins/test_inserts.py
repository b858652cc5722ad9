"""An event that is added before another, in both twins."""

import pytest

from host.cli.demo import NAMES
from host.common.refusal import Refusal
from tests.support.script import Script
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
