"""Guests who are kept apart: how fair the draw stays, and what the host is told."""

import pytest

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.script import Script, amours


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


@pytest.mark.journey
def test_a_wish_made_after_the_deal_is_mended_and_guards_the_seats(phone, laptop):
    script = amours()
    script.write("child", guest=script.write("guest", name="Zoé", token="z" * 26), child=True)
    script.play("wedding", lovers=["Éloïse", "Hugo"], witnesses=["Inès", "Jules"])
    phone.open(f"/e/{laptop.send(script).id}/guests/{script.ids['Anaïs']}")
    phone.tap("Keep apart", "Jules", "Félix").sees("on opposite sides").tap("Love and Betrayal")
    phone.open_notice().sees("There is a note for the host").never_sees("apart").tap(
        "Read the note"
    )
    phone.tap("Deal again").sees("The app deals again").never_sees("note for the host")
    found = sides(phone, script)
    assert found["Anaïs"] == found["Jules"] != found["Basile"]

    phone.tap("More", "Someone comes or goes", "Someone takes over a seat", "Basile", "Félix")
    phone.sees("are to be kept apart, but are married", "Record anyway").page.go_back()
    phone.tap("Zoé").sees("Zoé is a child, and Love and Betrayal is for ages 16 and up.")
    phone.tap(
        "Cancel", "More", "Someone comes or goes", "Someone takes over a seat", "Jules", "Félix"
    )
    phone.sees("Félix takes over the seat").never_sees("For your eyes only")


def test_each_way_to_start_keeps_guests_apart_or_says_why_not(phone, laptop):
    chain = ["Anaïs Basile", "Basile Chloé", "Chloé Djamel", "Djamel Éloïse"]
    script = laptop.send(wishing(Script(NAMES[:8]).start("amours"), *chain))
    phone.open(script.path).sees("Who marries whom?").never_sees("apart")
    phone.tap("Let the app deal").sees("These wishes cannot all hold").tap("Basile and Chloé")
    phone.tap("Let the app deal").sees("4 couples")
    found = sides(phone, script)
    assert found["Anaïs"] == found["Basile"] != found["Chloé"] == found["Djamel"] == found["Éloïse"]

    chosen = wishing(Script(NAMES[:8]).start("amours", chosen_lovers=True), "Anaïs Djamel")
    phone.open(laptop.send(chosen).path).tap("Let the app deal").sees("starting couples only")

    script = laptop.send(wishing(Script(NAMES[:8]).start("amours"), "Anaïs Djamel"))
    phone.open(script.path).tap("Couples and family", "We use the real cards").sees(
        "must share a side"
    )
    phone.tap("Cancel", "Couples and family", "Sort the sides first", *NAMES[:3], "Hugo").sees(
        "Deal anyway"
    )
    phone.tap("Cancel", "Couples and family", "Arranged marriages", *NAMES[:8], "Continue").sees(
        "swap sides"
    )
    found = sides(phone.tap("Record").sees("4 couples"), script)
    assert found["Anaïs"] == found["Djamel"]

    phone.tap(
        "Correct", "Split", "Split", "Éloïse", "Hugo", "Félix", "Gaëlle", "Continue", "Record"
    )
    found = sides(phone.sees("The app deals again"), script)
    assert found["Anaïs"] == found["Djamel"]
