"""Planning and rehearsing on a phone."""

import pytest

from host.evening.evening import Evening
from tests.support.laptop import until
from tests.support.script import Script


@pytest.mark.journey
def test_a_programme_is_made_and_changed_out_of_range_then_reaches_the_laptop(phone, laptop):
    script = Script()
    script.write("child", guest=script.ids["Hugo"], child=True)
    laptop.send(script)
    phone.open(script.path).tap("Prepare").sees("Plan the evening").context.set_offline(True)
    phone.tap("Plan the evening").type("Ends at", "20:10").tap("Propose a programme")
    phone.sees("Check the times").type("Ends at", "00:30").tap("Propose a programme")
    phone.sees("13 guests, including 1 child", "1 table of 12 · without the children")
    phone.button("Change").nth(1).tap()
    phone.tap("Assassin", "White Magic, Black Magic", "Done").sees("1 table of 5, 2 tables of 4")
    phone.tap("13 guests,").type("Guests, counting you", "20").tap("Keep my games")
    phone.sees("4 tables of 5").tap("Fit the tables to the list").never_sees("4 tables of 5")
    phone.tap("Undo", "What to bring").sees("Packs of White Magic, Black Magic × 4")
    phone.context.set_offline(False)
    phone.tap("Print it all", "On this Wi-Fi").page.get_by_text("4 copies · 32 pages").wait_for()
    programme = Evening(laptop.entries(script.id)).programme
    assert (programme.minutes, programme.rounds[0].tables) == (270, {"magie": [5] * 4})


def test_a_rehearsal_comes_and_goes_in_one_tap_and_lends_no_guest(phone, laptop):
    real = laptop.send(Script([]))
    phone.sees("Noces de coton").context.set_offline(True)
    phone.tap("Try it with pretend guests").sees("Rehearsal with pretend guests", "12 guests")
    phone.tap("New game", "Candyman", "Continue", "Our own cards").sees(
        "Rehearsal with pretend guests"
    )
    phone.open(f"{real.path}/guests").sees("Names, one a line").never_sees("Reuse a list")
    phone.never_sees("Rehearsal").open("/").sees("not a real evening").tap("Rehearsal")
    phone.tap("Delete the rehearsal").sees("Try it with pretend guests")
    phone.tap("Undo", "Rehearsal").sees("Candyman").context.set_offline(False)
    until(lambda: phone.saved() and len(laptop.api("evenings")) == 2)
    phone.tap("Delete the rehearsal")
    until(lambda: len(laptop.api("evenings")) == 1)
    phone.tap("Undo")  # Even once the laptop has let it go.
    until(lambda: phone.saved() and len(laptop.api("evenings")) == 2)
    phone.tap("Rehearsal").sees("Candyman").tap("More", "Delete the rehearsal")
    phone.sees("Try it with pretend guests")
    until(lambda: [evening["id"] for evening in laptop.api("evenings")] == [real.id])
