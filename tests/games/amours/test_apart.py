"""Guests who are kept apart: how fair the draw stays, and what the host is told."""

import random
from itertools import combinations
from math import factorial

import pytest

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.rules.test_fairness import assert_uniform
from tests.support.script import Script, amours
from tests.support.trace import trace_log


def starts(twin, seats, wishes, count=3000):
    rng = random.Random(1901)
    words = [rng.getrandbits(32) for _ in range(count * 2 * len(seats))]
    return twin.call("amours/keptApart", list(seats), list(map(list, wishes)), words, count)


def fitting(seats, wishes):
    """Every side A that splits no wish, found the slow way."""
    wishes = [wish for wish in wishes if set(wish) <= set(seats)]
    sides = map(frozenset, combinations(seats, len(seats) // 2))
    return {side for side in sides if all((a in side) == (b in side) for a, b in wishes)}


@pytest.mark.parametrize("seats", ["abcdefgh", "abcdefghi", "abcdefghijk"])
@pytest.mark.parametrize("wishes", [[], ["ab"], ["ab", "bc", "de"]])
def test_all_sides_that_fit_are_as_likely_and_no_other_is_drawn(seats, wishes, twin):
    possible = fitting(seats, wishes)
    drawn = starts(twin, seats, wishes, max(1000, 12 * len(possible)))
    sides = [frozenset(start["sides"][0]) for start in drawn]
    assert set(sides) == possible
    assert_uniform(sides, len(possible))


def test_cupid_is_anyone_on_the_larger_side(twin):
    drawn = starts(twin, "abcdefghi", ["ab", "bc", "de"])
    outcomes = [(frozenset(start["sides"][1]), start["cupid"]) for start in drawn]
    assert all(cupid in larger for larger, cupid in outcomes)
    assert_uniform(outcomes, 5 * len(fitting("abcdefghi", ["ab", "bc", "de"])))


def test_where_only_some_cupids_make_sides_fit_each_way_is_as_likely(twin):
    seats, chain = "abcdefghi", ["ab", "bc", "cd", "de", "ef"]
    assert not fitting(seats, chain)
    possible = {(c, side) for c in seats for side in fitting(seats.replace(c, ""), chain)}
    drawn = [(start["cupid"], frozenset(start["sides"][0])) for start in starts(twin, seats, chain)]
    assert set(drawn) == possible
    assert_uniform(drawn, len(possible))


def test_whatever_the_couples_every_ring_of_lovers_stays_as_likely(twin):
    drawn = starts(twin, "abcdefgh", ["ab", "bc", "cd"], 6000)
    outcomes = [str([start["pairs"], sorted(start["lovers"].items())]) for start in drawn]
    assert_uniform(outcomes, 2 * factorial(4) * factorial(3))


@pytest.mark.parametrize(
    ("side_a", "lover"),
    [
        (["Anaïs", "Djamel"], "Chloé"),
        (["Chloé", "Djamel"], "Djamel"),
        ("Djamel", "Djamel"),
        ([["Djamel"], {}, 3, None], "Djamel"),
    ],
)
def test_a_deal_may_turn_a_couple_and_ignores_any_other_value(side_a, lover, twin):
    script = amours(order=None)
    script.step("deal", order=list(range(6)), side_a=side_a)
    script.play("wedding", lovers=["Éloïse", "Hugo"], witnesses=["Inès", "Jules"])
    assert script.lover("Anaïs") == lover and not script.game.table.deal.contradicted_by
    assert twin.call("traceLog", script.entries) == trace_log(script.entries)


def wishing(script, *pairs):
    for pair in pairs:
        script.write("apart", guests=script.seats(pair.split()), apart=True)
    return script


def sides(phone, script):
    """Each married guest's side, by the laptop's own reading of the log."""
    phone.saved()
    evening = Evening()
    for entry in phone.laptop.entries(script.id):
        evening.apply(entry)
    table = evening.games[script.game.id].table
    found, waiting = {}, [(table.state.couples[0].partners[0], 0)]
    for seat, side in waiting:
        if found.setdefault(name := script.name(table.holder(seat)), None) is None:
            found[name] = side
            waiting += [(other, 1 - side) for other in table.role(seat).seats.values()]
    return found


def test_a_wish_made_after_the_deal_is_mended_and_guards_the_seats(phone, laptop):
    script = amours()
    script.write("child", guest=script.write("guest", name="Zoé", token="z" * 26), child=True)
    script.play("wedding", lovers=["Éloïse", "Hugo"], witnesses=["Inès", "Jules"])
    phone.open(f"/e/{laptop.send(script).id}/guests/{script.ids['Anaïs']}")
    phone.tap("Keep apart", "Jules", "Félix").sees("on opposite sides").tap("Love and Betrayal")
    phone.sees("There is a note for the host").never_sees("apart").tap("Read the note")
    phone.tap("Deal again").sees("Témoin deals again").never_sees("note for the host")
    found = sides(phone, script)
    assert found["Anaïs"] == found["Jules"] != found["Basile"]

    phone.tap("More", "Someone takes over a seat", "Basile", "Félix")
    phone.sees("are to be kept apart, but are married", "Record anyway").page.go_back()
    phone.tap("Zoé").sees("Zoé is a child, and Love and Betrayal is for ages 16 and up.")
    phone.tap("Cancel", "More", "Someone takes over a seat", "Jules", "Félix")
    phone.sees("Félix takes over the seat").never_sees("For your eyes only")


def test_each_way_to_start_keeps_guests_apart_or_says_why_not(phone, laptop):
    chain = ["Anaïs Basile", "Basile Chloé", "Chloé Djamel", "Djamel Éloïse"]
    script = laptop.send(wishing(Script(NAMES[:8]).start("amours"), *chain))
    phone.open(script.path).sees("Who marries whom?").never_sees("apart")
    phone.tap("Let Témoin deal").sees("These wishes cannot all hold").tap("Basile and Chloé")
    phone.tap("Let Témoin deal").sees("4 couples")
    found = sides(phone, script)
    assert found["Anaïs"] == found["Basile"] != found["Chloé"] == found["Djamel"] == found["Éloïse"]

    chosen = wishing(Script(NAMES[:8]).start("amours", chosen_lovers=True), "Anaïs Djamel")
    phone.open(laptop.send(chosen).path).tap("Let Témoin deal").sees("starting couples only")

    script = laptop.send(wishing(Script(NAMES[:8]).start("amours"), "Anaïs Djamel"))
    phone.open(script.path).tap("We use the real cards").sees("must share a side")
    phone.tap("Cancel", "Sort the sides first", *NAMES[:3], "Hugo").sees("Deal anyway")
    phone.tap("Cancel", "Arranged marriages", *NAMES[:8], "Continue").sees("swap sides")
    found = sides(phone.tap("Record").sees("4 couples"), script)
    assert found["Anaïs"] == found["Djamel"]

    phone.tap(
        "Correct", "Split", "Split", "Éloïse", "Hugo", "Félix", "Gaëlle", "Continue", "Record"
    )
    found = sides(phone.sees("Témoin deals again"), script)
    assert found["Anaïs"] == found["Djamel"]
