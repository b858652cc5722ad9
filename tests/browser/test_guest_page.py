"""A guest's page in the hand: it updates under their thumb, and tells a neighbour nothing."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.common.randomness import new_token
from host.evening.evening import Evening
from tests.support.busy_evening import busy_evening
from tests.support.phone import guest_page
from tests.support.script import Script, amours

# From across a table, the card's own letters cannot be read. Everything else can be seen.
UNREADABLE = """() => document.querySelectorAll(".role-card > *").forEach(
    (line) => line.style.visibility = "hidden")"""


def wake(guest):
    guest.page.evaluate("dispatchEvent(new Event('online'))")  # It then polls at once.


def test_a_page_is_downloaded_once_until_it_changes(new_phone, laptop):
    script, guest = laptop.send(amours()), new_phone()
    with guest.page.expect_response(lambda each: each.request.resource_type == "fetch") as poll:
        guest.page.goto(f"{laptop.url}/s/{script.token('Hugo')}")
    assert poll.value.status == 304


@pytest.mark.journey
def test_an_update_keeps_what_is_open_and_a_new_deal_arrives_folded(new_phone, laptop):
    script = laptop.send(busy_evening())
    guest = guest_page(new_phone, script, "Hugo")
    table = guest.page.locator(".game").first
    for fold in ("The game so far", "The rules in a minute", "Show my role"):
        table.get_by_text(fold).tap()
    rules = table.locator(".minute summary")
    rules.focus()

    script.write("timer", running=True, elapsed=0, limit=300_000)
    script.write("rename", guest=script.ids["Félix"], name="Fé")
    script.write("language", guest=script.ids["Hugo"], language="fr")
    laptop.send(script), wake(guest)
    guest.sees("Avec Anaïs, Basile et Fé.", "Parmi nous se cache")
    expect(guest.page.locator("html")).to_have_attribute("lang", "fr")
    expect(guest.page.get_by_role("link", name="English")).to_be_visible()
    expect(table.locator(".role-card")).to_be_visible()
    expect(table.locator(".scores")).to_be_hidden()
    expect(rules).to_be_focused()
    expect(guest.page.locator(".role[open]")).to_have_count(1)
    timer = guest.page.get_by_role("timer").locator("b")
    expect(timer).not_to_have_text(timer.inner_text())

    role = table.locator(".role").get_attribute("id")
    script.step("deal", order=[3, 2, 1, 0])
    laptop.send(script), wake(guest)
    expect(table.locator(".role")).not_to_have_id(role)
    expect(guest.page.locator(".role[open]")).to_have_count(0)
    guest.sees("Parmi nous se cache")

    script.play("stop")
    laptop.send(script), wake(guest)
    guest.sees("La partie est terminée.")
    updated = guest.page.locator("main").inner_text().split("Jeu", 1)[1]
    guest.page.reload()
    assert guest.page.locator("main").inner_text().split("Jeu", 1)[1] == updated


def test_a_waiting_page_asks_as_seldom_as_it_is_told_and_still_gets_its_deal(new_phone, laptop):
    script, guest, polls = laptop.send(Script(NAMES[:4])), new_phone(), []
    guest.page.clock.install(time=0)
    guest.page.clock.pause_at(1)
    guest.page.on("request", lambda each: each.resource_type == "fetch" and polls.append(each))
    with guest.page.expect_request_finished(lambda each: each.resource_type == "fetch"):
        guest.page.goto(f"{laptop.url}/s/{script.token('Anaïs')}")
    script.start("candyman").step("deal", order=[0, 1, 2, 3])
    laptop.send(script)
    guest.sees("Welcome!").page.clock.run_for(3500)
    guest.sees("Welcome!")
    assert len(polls) == 1
    guest.page.clock.run_for(1000)
    guest.sees("Show my role")


def alike_from_afar(screenshots):
    """A card that scrolls is smoothed a little differently, which no eye could tell."""
    first, *others = (Image.open(io.BytesIO(each)).convert("L") for each in screenshots)
    return all(
        other.size == first.size
        and ImageChops.difference(first.reduce(8), other.reduce(8)).getextrema()[1] < 12
        for other in others
    )


def with_other_links(script):
    """The very same game, since each game draws its own public characters."""
    copy = Script([])
    copy.entries = [e | {"token": new_token()} if "token" in e else e for e in script.entries]
    copy.evening, copy.ids = Evening(copy.entries), script.ids
    copy.game = copy.evening.games[script.game.id]
    return copy


def assassin_deals():
    script = Script(NAMES[:6]).start("assassin")
    return script, [[(seat + turn) % 6 for seat in range(6)] for turn in range(6)]


def love_deals():
    names = [NAMES[0], "Basile", "Chloé", "Jo", "Inès", "W" * 60]
    return amours([*names, "Hugo", "Léon"], order=None), [[0, 1, 2, 3], [0, 2, 1, 3], [0, 3, 2, 1]]


@pytest.mark.parametrize("deals", [assassin_deals, love_deals])
def test_from_a_distance_the_page_is_the_same_picture_whatever_the_role(deals, new_phone, laptop):
    guest, roles, folded, opened = new_phone(language="fr", width=320), set(), set(), set()
    undealt, orders = deals()
    for order in orders:
        script = with_other_links(undealt)
        script.step("deal", order=order)
        guest.page.goto(f"{laptop.url}/s/{laptop.send(script).token('Anaïs')}")
        folded.add(guest.page.screenshot(full_page=True))
        guest.page.locator(".role > summary").tap()
        roles.add(guest.page.locator(".role-title").inner_text())
        guest.page.evaluate(UNREADABLE)
        opened.add(guest.page.screenshot(full_page=True))
    assert (len(roles), len(folded)) == (len(orders), 1)
    assert alike_from_afar(opened) and not alike_from_afar(opened | folded)
