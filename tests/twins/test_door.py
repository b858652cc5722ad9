"""What the door leaves in a log, in both twins."""

import pytest

from host.evening.evening import Evening
from tests.support.script import amours
from tests.support.trace import trace_log


@pytest.fixture
def fold(twin):
    def both(script):
        assert twin.call("traceLog", script.entries) == trace_log(script.entries)
        return Evening(script.entries)

    return both


def admit(script, name):
    return script.write("admit", guest=script.ids[name], browser=f"browser{len(script.entries)}")


def noted(evening):
    return [[n.entry.id for n in g.notes if n.kind == "admit"] for g in evening.games.values()]


def test_only_a_game_that_has_dealt_to_a_guest_notes_that_they_were_let_in(fold):
    script = amours(order=None)
    admit(script, "Hugo")
    script.step("deal", order=list(range(6)))
    script.start("candyman", list(script.ids)[:5])
    script.step("deal", order=list(range(5)))
    hugo, chloe = admit(script, "Hugo"), admit(script, "Chloé")
    script.undo()
    assert noted(fold(script)) == [[hugo, chloe], [chloe]]


def test_a_seat_s_secret_goes_with_its_holder_and_ends_with_the_game(fold):
    script = amours()
    script.ids["Zoé"] = script.write("guest", name="Zoé", token="z" * 26)
    admit(script, "Zoé")
    script.step("seat", seat="Hugo", guest="Zoé")
    admit(script, "Hugo")
    heir = admit(script, "Zoé")
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Gaëlle", "Inès"])
    assert script.ids["Chloé"] in script.game.table.result().out
    admit(script, "Chloé")
    script.play("stop")
    admit(script, "Zoé")
    assert noted(fold(script)) == [[heir]]


def test_a_slip_counts_as_opened_once_its_role_is_seen_but_not_on_a_host_s_phone(fold):
    script = amours()
    where = {"game": script.game.id, "mark": script.game.mark}
    script.write("host", guest=script.ids["Inès"], phone="phone123")
    for kind, name in [("seen", "Hugo"), ("seen", "Inès"), ("look", "Chloé")]:
        script.write(kind, guest=script.ids[name], **where)
    script.write("scanned", guests=[script.ids["Anaïs"], "nobody"])
    script.write("poster", address="http://home.test")
    evening = fold(script)
    assert evening.door.scanned == {script.token("Hugo"), script.token("Anaïs")}
    assert evening.door.poster == "http://home.test"


def test_both_twins_refuse_the_same_door_entries(twin):
    script, hugo = amours(), "Hugo"
    drafts = [
        script.draft("door", token=script.token(hugo)),
        script.draft("door", token="short"),
        script.draft("opening", open="yes"),
        script.draft("poster", address=None),
        script.draft("scanned", guests="Hugo"),
        script.draft("admit", guest="nobody", browser="browser1"),
        script.draft("admit", guest=script.ids[hugo], browser="!"),
    ]
    trace = trace_log([*script.entries, *drafts])
    assert all("code" in step for step in trace[-len(drafts) :])
    assert twin.call("traceLog", [*script.entries, *drafts]) == trace
