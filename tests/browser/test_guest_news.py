"""How news reaches a page in the hand, and the guests of a phone that is passed round."""

import pytest
from playwright.sync_api import expect

from tests.support.phone import guest_page
from tests.support.script import amours


def wed(script, *lovers):
    script.play("wedding", lovers=lovers, witnesses=["Khadija", "Léon"])
    return script


@pytest.mark.journey
def test_news_comes_into_view_and_waits_until_its_reader_has_touched_the_page(new_phone, laptop):
    script = laptop.send(amours())
    guest = guest_page(new_phone, script, "Inès", width=320)
    latest, earlier = guest.page.locator(".latest"), guest.page.locator(".bulletin")
    guest.page.get_by_role("link", name="All the games").scroll_into_view_if_needed()
    laptop.send(wed(script, "Anaïs", "Djamel"))
    expect(latest).to_be_in_viewport(ratio=1)

    laptop.send(wed(script, "Éloïse", "Hugo"))
    expect(latest).to_contain_text("Éloïse and Hugo marry.")
    expect(earlier).to_be_visible()
    guest.page.reload()
    expect(earlier).to_be_visible()

    guest.tap("Everyone, look at your card")
    expect(guest.page.get_by_text("Show my role")).to_be_in_viewport()
    script.undo()
    laptop.send(script)
    expect(latest).to_contain_text("Taken back")
    expect(latest).to_be_in_viewport()
    expect(earlier).to_have_count(1)
    expect(earlier).to_be_hidden()
    guest.page.get_by_text("Before that").tap()
    guest.sees("Anaïs and Djamel marry.")


def test_the_host_is_told_to_hand_the_phone_to_the_newlyweds(phone, laptop):
    script = amours()
    script.write("dealing", way="pass")
    phone.open(laptop.send(wed(script, "Anaïs", "Djamel")).path)
    phone.sees("Whoever loved Chloé now loves Anaïs.", "Hand the phone to Anaïs and Djamel, who")
    phone.tap("Pass the phone")
    for name in ("Anaïs", "Djamel"):
        phone.tap(f"I am {name}", "Show without holding")
        expect(phone.page.locator(".role-title")).to_have_text(script.lover(name))
        phone.tap("Hide")
    phone.sees("Still to look").tap("Back to the game").sees("Whoever loved Chloé")
    phone.never_sees("Hand the phone")


def test_the_hosts_phone_shows_no_card_while_a_contradiction_stands(phone, laptop):
    script = amours()
    script.write("dealing", way="pass")
    phone.open(laptop.send(wed(script, "Anaïs", "Djamel")).path)
    phone.tap("Pass the phone", "I am Anaïs").sees("Hold to see")
    laptop.send(wed(script, "Éloïse", "Jules"))
    phone.sees("Your card is being checked").never_sees("Hold to see")
    phone.tap("Back to the game").never_sees("Hand the phone")
    phone.tap("My role", "Hugo").sees("Your card is being checked").never_sees("Hold to see")
