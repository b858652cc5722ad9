"""Settling an argument with the rules, from the host's app and from a guest's page."""

import pytest
from playwright.sync_api import expect

from tests.support.phone import guest_page
from tests.support.script import amours

QUESTION = "Can someone who is out be a witness?"


def heading(phone, name):
    return phone.page.get_by_role("heading", name=name, exact=True)


@pytest.mark.journey
@pytest.mark.offline
def test_a_game_opens_its_rules_on_answers_and_a_search_with_the_laptop_off(phone, laptop):
    phone.open(laptop.send(amours()).path).sees("6 couples")
    laptop.kill()
    address = phone.tap("Rules").page.url
    expect(phone.page.get_by_role("searchbox")).to_be_in_viewport()
    expect(phone.button(f"{QUESTION} Yes. our ruling")).to_be_in_viewport()
    expect(heading(phone.tap(QUESTION), "Weddings")).to_be_in_viewport()

    phone.tap("Français").type("Chercher dans les règles", "TEMOIN elimine")
    expect(phone.page.locator(".guide-answers li:visible")).to_have_count(1)
    found = phone.page.locator(".guide-found")
    expect(found).to_contain_text("peuvent toujours être témoins. notre arbitrage")
    expect(found.locator("mark").last).to_have_text("témoins")
    phone.type("Chercher dans les règles", "ville")  # No answer has it.
    found.get_by_role("link", name="Les présentations").tap()
    expect(phone.page.locator(".guide > p", has_text="votre ville")).to_be_in_viewport()
    phone.type("Chercher dans les règles", "<img src=x>").sees("Aucun résultat")
    phone.type("Chercher dans les règles", "")
    expect(phone.page.locator(".guide-answers li:visible")).to_have_count(12)
    expect(found).to_be_empty()
    assert phone.page.url == address

    phone.open("/rules/magie")  # With no game, one comes to learn.
    expect(heading(phone, "En une minute")).to_be_in_viewport()


@pytest.mark.journey
def test_the_rules_lead_back_to_a_guests_page_and_never_hold_its_token(new_phone, laptop):
    script = laptop.send(amours())
    guest, token = guest_page(new_phone, script, "Hugo"), script.token("Hugo")
    page, requests = guest.page, []
    page.on("request", lambda request: requests.append(request))
    guest.tap("Rules in full")
    expect(page.get_by_role("searchbox")).to_be_in_viewport()
    guest.context.set_offline(True)
    guest.type("Search the rules", "is out witness").tap(QUESTION)
    expect(heading(guest, "Weddings")).to_be_in_viewport()
    expect(guest.button("Back to my page")).to_be_in_viewport()
    guest.context.set_offline(False)

    guest.tap("Français").sees("Réponses rapides").tap("Tous les jeux", "Candyman")
    guest.sees("Deux rôles secrets").page.reload()
    kept = page.evaluate("JSON.stringify([localStorage, sessionStorage, history.state, name])")
    assert token not in page.url + page.content() + kept and guest.context.cookies() == []
    sent_on = new_phone(language="fr")
    sent_on.page.goto(page.url)
    expect(sent_on.page.get_by_role("searchbox")).to_be_visible()
    expect(sent_on.button("Revenir à ma page")).to_have_count(0)

    expect(heading(guest.tap("Revenir à ma page"), "Hugo")).to_be_visible()
    assert page.url == f"{laptop.url}/s/{token}"
    assert not any(token in request.headers.get("referer", "") for request in requests)


def test_without_script_a_guest_has_the_answers_and_is_told_the_way_back(new_phone, laptop):
    guest = guest_page(new_phone, laptop.send(amours()), "Hugo", java_script_enabled=False)
    guest.tap("Rules in full")
    expect(guest.page.locator("noscript p")).to_be_in_viewport()
    expect(guest.page.get_by_role("searchbox")).to_have_count(0)
    expect(heading(guest.tap(QUESTION), "Weddings")).to_be_in_viewport()
