"""When a guest’s look at their role counts."""

from tests.support.script import amours
from tests.support.trace import trace_log


def test_a_role_is_noted_once_shown_and_seen_once_read_in_both_twins(twin):
    script = amours()
    game, hugo = script.game, script.ids["Hugo"]
    for stage, seen in [("shown", set()), ("read", {hugo})]:
        script.write("look", game=game.id, guest=hugo, mark=game.mark, stage=stage)
        assert (game.seen, [note.kind for note in game.notes]) == (seen, ["look"])
    script.write("look", game=game.id, guest=hugo, mark="heldelsewhere")
    assert game.seen == set()
    assert twin.call("traceLog", script.entries) == trace_log(script.entries)
