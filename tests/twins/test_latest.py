"""The change made last wins, in both twins, whichever arrives last."""

from itertools import permutations

import pytest

from host.common.randomness import new_token
from host.common.refusal import Refusal
from host.evening.entry import checked_name, new_name
from host.evening.evening import Evening
from tests.support.script import Script, amours
from tests.support.trace import trace_log

MINUTE = 60_000


@pytest.fixture
def fold(twin):
    def both(script, *later):
        entries = [*script.entries, *later]
        assert twin.call("traceLog", entries)[-1] == trace_log(entries)[-1]
        return Evening(entries)

    return both


def single_values(script):
    """Each kind of change: its fixed fields, two values, and how to read the one that stands."""
    hugo, game = script.ids["Hugo"], script.game.id
    ticking = {"elapsed": 0, "running": True}
    return {
        "evening": ({}, "name", ["Un", "Deux"], lambda e: e.name),
        "rename": ({"guest": hugo}, "name", ["Un", "Deux"], lambda e: e.guests[hugo].name),
        "status": (
            {"guest": hugo},
            "status",
            ["removed", "absent"],
            lambda e: e.guests[hugo].status,
        ),
        "child": ({"guest": hugo}, "child", [False, True], lambda e: e.guests[hugo].child),
        "hint": ({"guest": hugo}, "hint", ["", "Cousin"], lambda e: e.guests[hugo].hint),
        "language": ({"guest": hugo}, "language", ["", "fr"], lambda e: e.guests[hugo].language),
        "apart": (
            {"guests": [hugo, script.ids["Chloé"]]},
            "apart",
            [False, True],
            lambda e: bool(e.guests.apart),
        ),
        "married": (
            {"guests": [hugo, script.ids["Chloé"]]},
            "married",
            [False, True],
            lambda e: bool(e.guests.married),
        ),
        "invitation": ({}, "place", ["Lyon", ""], lambda e: e.invitation.place),
        "show": ({"scene": "lesson"}, "step", [3, 0], lambda e: e.television.show.step),
        "television": ({"sounds": False}, "both", [True, False], lambda e: e.television.both),
        "shelve": ({"game": game}, "shelved", [False, True], lambda e: e.games[game].shelved),
        "table": ({"game": game}, "table", ["", "Salon"], lambda e: e.games[game].table_name),
        "timer": (ticking, "limit", [30_000, 10 * MINUTE], lambda e: e.timer.limit),
        "clock": ({**ticking, "game": game}, "limit", [5, 9], lambda e: e.games[game].clock.limit),
        "slip": ({"guest": hugo}, "token", ["a" * 26, "b" * 26], lambda e: e.guests[hugo].token),
        "board": ({}, "token", ["a" * 26, "b" * 26], lambda e: e.television.token),
        "door": ({}, "token", ["a" * 26, "b" * 26], lambda e: e.door.token),
        "opening": ({}, "open", [False, True], lambda e: e.door.is_open),
    }


@pytest.mark.parametrize("kind", single_values(amours()))
def test_the_later_change_wins_unless_the_other_had_seen_it(kind, fold):
    script = amours()
    fixed, field, (one, two), read = single_values(script)[kind]
    early = script.draft(kind, at=1000, saw=[], **fixed, **{field: one})
    late = script.draft(kind, at=2000, saw=[], **fixed, **{field: two})
    for order in permutations([early, late]):
        assert read(fold(script, *order)) == two
    for order in permutations([{**early, "saw": [late["id"]]}, late]):
        assert read(fold(script, *order)) == one
    assert read(fold(script, late, {**early, "at": 2000})) == one

    # With no `saw`, the token that arrived last may be on paper.
    released = [{**entry, "saw": None} for entry in (late, early)]
    assert read(fold(script, *released)) == (one if field == "token" else two)


def test_a_fast_clock_gives_no_lasting_advantage(fold):
    script = Script()
    fast = script.draft("evening", at=9000, saw=[], name="Fast")
    answer = script.draft("evening", at=1000, saw=[fast["id"]], name="Answer")
    apart = script.draft("evening", at=2000, saw=[], name="Apart")
    assert {fold(script, *order).name for order in permutations([fast, answer, apart])} == {"Apart"}


@pytest.mark.parametrize("saw", [3, "text", [None, {}], {"a": 1}])
def test_a_stored_field_of_the_same_name_is_ignored(saw, fold):
    script = Script()
    assert fold(script, script.draft("evening", name="Deux", saw=saw)).name == "Deux"


@pytest.mark.parametrize("released", [False, True])
def test_a_pause_keeps_a_limit_set_meanwhile(released, fold):
    script = amours()
    clock = {"game": script.game.id, "running": True}
    script.write("clock", **clock, at=0, elapsed=0, limit=30 * MINUTE)
    longer = script.draft("clock", **clock, at=MINUTE, elapsed=MINUTE, limit=60 * MINUTE)
    pause = script.draft("clock", **clock, at=2 * MINUTE, elapsed=2 * MINUTE, limit=30 * MINUTE)
    pause["running"] = False
    if not released:
        longer |= {"saw": [], "only": "limit"}
        pause |= {"saw": [], "only": "running"}
    for order in permutations([longer, pause]):
        shown = fold(script, *order).games[script.game.id].clock
        assert (shown.limit, shown.reading(9 * MINUTE)) == (60 * MINUTE, 2 * MINUTE)


def test_a_limit_keeps_a_pause_made_meanwhile(fold):
    script = amours()
    clock = {"game": script.game.id, "saw": []}
    pause = script.draft("clock", **clock, at=5, elapsed=5, running=False, only="running")
    limit = script.draft("clock", **clock, at=9, elapsed=9, running=True, limit=77, only="limit")
    shown = fold(script, pause, limit).games[script.game.id].clock
    assert (shown.limit, shown.reading(50)) == (77, 5)


def test_pausing_a_timer_that_was_replaced_pauses_the_new_one(fold):
    script = Script()
    first = script.write("timer", at=0, elapsed=0, running=True, limit=5 * MINUTE)
    second = script.draft(
        "timer", at=4 * MINUTE, elapsed=0, running=True, limit=MINUTE, saw=[first]
    )
    stop = {"elapsed": 4 * MINUTE + 10, "running": False, "limit": 5 * MINUTE, "only": "running"}
    pause = script.draft("timer", at=4 * MINUTE + 10, saw=[first], **stop)
    for order in permutations([second, pause]):
        timer = fold(script, *order).timer
        assert (timer.limit, timer.reading(9 * MINUTE)) == (MINUTE, 10)


def test_a_full_stored_evening_keeps_the_guest_who_took_a_removed_ones_place(fold):
    script = Script([f"Guest {number}" for number in range(200)])
    guest = script.ids["Guest 0"]
    here = script.draft("status", at=2000, guest=guest, status="present")
    gone = script.draft("status", at=1000, guest=guest, status="removed")
    newcomer = script.draft("guest", name="Zoé", token=new_token())
    assert len(fold(script, here, gone, newcomer).guests) == 201


def test_both_twins_refuse_the_same_new_names_and_still_fold_them(twin, fold):
    codes = [*range(0x3400), *range(0xFD00, 0x10000), *range(0x1BC00, 0x1D200), 0xE0001, 0xE0FFF]

    def refusal(name):
        try:
            return new_name(name) and ""
        except Refusal as refused:
            return refused.code

    names = [*map(chr, codes), "\u202e \u2066\u3164", "❤\ufe0f", "Zo\u200dé"]
    ours = list(map(refusal, names))
    assert twin.call("newNames", names) == ours
    assert ours[-3:] == ["name_invisible", "", ""]
    assert refusal("A\x07na") == "name_unprintable"
    assert len(fold(Script(["\u202e", "\u2066", checked_name("\u3164")])).guests) == 3
