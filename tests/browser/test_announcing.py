"""A game of Amours played from guests' phones, and their forms when the network is against them."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.phone import guest_page
from tests.support.script import amours

ELEVEN = NAMES[:11]
WEDDING = ("We are getting married", "Djamel", "Hugo", "Khadija")


def kinds(laptop, script):
    return [entry["kind"] for entry in laptop.entries(script.id)[len(script.entries) :]]


@pytest.mark.journey
def test_eleven_guests_play_to_the_winners_while_the_hosts_phone_stays_in_a_pocket(
    phone, new_phone, laptop
):
    script = laptop.send(amours(ELEVEN))
    phone.open(script.path).sees("Anaïs")
    guests = {
        name: guest_page(new_phone, script, name, java_script_enabled=name != "Djamel")
        for name in ELEVEN
    }

    def everyone_sees(*texts):
        guests["Djamel"].tap("Load again")
        for guest in guests.values():
            guest.sees(*texts)

    guests["Anaïs"].tap(*WEDDING).sees("Djamel and I are getting married!").tap("Announce it")
    guests["Anaïs"].sees("Djamel must answer.")
    everyone_sees("Anaïs and Djamel are getting married.", "Djamel must answer.")
    guests["Djamel"].tap("I do", "Confirm")
    everyone_sees("Basile and Chloé are out.")
    for newlywed, lover in (("Anaïs", "Félix"), ("Djamel", "Inès")):
        guests[newlywed].page.get_by_text("Show my role").tap()
        expect(guests[newlywed].page.locator(".role-card")).to_contain_text(lover)

    guests["Khadija"].tap("I accuse", "Gaëlle", "Félix", "Announce it")
    guests["Gaëlle"].sees("Gaëlle or Félix must answer.")
    guests["Félix"].tap("I deny it").sees("Khadija is out.").tap("Confirm").sees("Rules in full")
    everyone_sees("Khadija is out.")

    guests["Hugo"].tap("I am divorcing", "Jules", "Announce it")
    guests["Jules"].tap("I confess", "Confirm").sees("Rules in full")
    everyone_sees("Gaëlle and Jules are out.")

    guests["Éloïse"].tap("I am divorcing", "Inès", "Announce it")
    guests["Inès"].tap("I deny it", "Confirm").sees("Éloïse must say who falls too.")
    guests["Éloïse"].tap("Say who falls with me", "Hugo").sees("This ends the game.").tap("Confirm")
    guests["Éloïse"].sees("Anaïs and Djamel win!")
    everyone_sees("Anaïs and Djamel win!")

    phone.sees("Anaïs and Djamel win")
    game = Evening(laptop.entries(script.id)).games[script.game.id]
    assert game.table.state.over and not game.table.deal.contradicted_by
    assert phone.taps == 0


def test_a_half_filled_form_outlives_polls_a_reload_and_back(new_phone, laptop):
    script = laptop.send(amours(ELEVEN))
    guest = guest_page(new_phone, script, "Anaïs").tap(*WEDDING[:3]).sees("second witness?")
    guest_page(new_phone, script, "Jules").tap("I am divorcing", "Chloé", "Announce it")
    guest.sees("Another announcement came first.").never_sees("Djamel")
    [target] = [each["id"] for each in laptop.entries(script.id) if each["kind"] == "announce"]
    script.write("answer", game=script.game.id, target=target, answer="aside")
    laptop.send(script)
    guest.sees("Who was the second witness?").tap("Khadija").sees("Announce it").page.reload()
    expect(guest.page.locator(".row-text")).to_have_text(list(WEDDING[1:]))
    guest.page.go_back()
    guest.sees("Who was the second witness?").tap("Inès", "Announce it")
    guest.sees("Witnesses: Hugo and Inès.").page.go_back()
    guest.sees("This was sent, and counts once.")


def test_a_form_that_is_cut_off_says_so_and_is_sent_once_the_laptop_is_back(new_phone, laptop):
    script = laptop.send(amours(ELEVEN))
    guest = guest_page(new_phone, script, "Anaïs").tap(*WEDDING).sees("Say it aloud")
    other = guest_page(new_phone, script, "Hugo")
    laptop.kill()
    guest.tap("Announce it").sees("this may not have been sent")
    expect(guest.page.locator(".cut-off")).to_contain_text("Nothing can be sent from here.")
    other.sees("Nothing can be sent from here.").tap("I am divorcing").sees("Rules in full")
    laptop.start()
    guest.tap("Announce it").sees("Djamel must answer.")
    assert kinds(laptop, script) == ["announce"]


@pytest.mark.parametrize("arrives", [True, False], ids=["reply lost", "a Wi-Fi's welcome"])
def test_only_the_laptops_own_reply_counts_as_sent(new_phone, laptop, arrives):
    script = laptop.send(amours(ELEVEN))
    guest = guest_page(new_phone, script, "Anaïs").tap(*WEDDING).sees("Say it aloud")

    def intercept(route):
        if route.request.method == "GET":
            return route.abort()
        if not arrives:
            return route.fulfill(body="<h1>Welcome</h1>", content_type="text/html")
        local = route.request.url.replace(laptop.name, "127.0.0.1")
        route.fetch(url=local, max_redirects=0)
        return route.abort()

    guest.page.route("**/announce?*", intercept)
    guest.tap("Announce it").sees("this may not have been sent")
    guest.page.unroute("**/announce?*")
    if arrives:
        guest.sees("This was sent, and counts once.")
    assert kinds(laptop, script) == ["announce"] * arrives


@pytest.mark.parametrize("scripted", [True, False], ids=["with a script", "with none"])
def test_the_second_half_of_a_double_tap_confirms_nothing(new_phone, laptop, scripted):
    script = laptop.send(amours(ELEVEN))
    guest_page(new_phone, script, "Anaïs").tap(*WEDDING, "Announce it").sees("must answer")
    guest = guest_page(new_phone, script, "Djamel", java_script_enabled=scripted)
    guest.button("I do").tap(trial=True)
    session = guest.context.new_cdp_session(guest.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})  # No time passes.
    box = guest.tap("I do").sees("Say it aloud").button("Confirm").bounding_box()
    guest.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    guest.page.reload()
    guest.sees("Say it aloud")
    assert kinds(laptop, script) == ["announce"]


@pytest.mark.parametrize("scripted", [True, False], ids=["with a script", "with none"])
def test_the_second_half_of_a_double_tap_shows_nobody_the_announcers_card(
    new_phone, laptop, scripted
):
    script = laptop.send(amours(ELEVEN))
    guest = guest_page(new_phone, script, "Anaïs", width=320, java_script_enabled=scripted)
    guest.tap("I am divorcing", "Hugo").button("Announce it").tap(trial=True)
    box = guest.button("Announce it").bounding_box()
    spot = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    session = guest.context.new_cdp_session(guest.page)
    session.send("Animation.setPlaybackRate", {"playbackRate": 0})  # No time passes.
    guest.page.touchscreen.tap(*spot)
    guest.sees("Hugo must answer.").page.wait_for_load_state()
    card = guest.page.locator(".role").bounding_box()
    assert card["y"] < spot[1] < card["y"] + card["height"]
    guest.page.touchscreen.tap(*spot)
    assert guest.page.locator(".role").get_attribute("open") is None


def test_a_denial_comes_into_view_like_the_announcement(new_phone, laptop):
    script = laptop.send(amours(ELEVEN))
    guest = guest_page(new_phone, script, "Anaïs", width=320)
    guest.tap("I am divorcing", "Hugo", "Announce it").sees("Hugo must answer.")
    guest.button("All the games").scroll_into_view_if_needed()
    guest_page(new_phone, script, "Hugo").tap("I deny it", "Confirm")
    expect(guest.button("Say who falls with me")).to_be_in_viewport()
