"""A role's cameo: dim and even while secret, large when its holder says so."""

import io

import pytest
from PIL import Image, ImageStat
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.games import DEALERS
from tests.support.script import Script

DRAWN = "(cameo) => cameo.firstElementChild.getBBox().width > 0"


def dealt(laptop):
    script = Script(NAMES[:6]).start("assassin")
    script.step("deal", order=list(range(6)))
    return laptop.send(script)


def is_large(card):
    size = card.page.viewport_size
    return card.bounding_box() == {"x": 0, "y": 0, **size}


@pytest.mark.offline
def test_with_the_laptop_off_cameos_have_even_ink_and_one_can_be_shown_large(phone, laptop):
    script = dealt(laptop)
    phone.pair().open(f"{script.path}/role").tap("Anaïs").saved()
    laptop.kill()
    phone.tap("Show without holding")
    cameo = phone.page.locator(".role-cameo")
    phone.page.wait_for_function(DRAWN, arg=cameo.element_handle())

    phone.tap("Show it to everyone").sees("Show your role to everyone?")
    expect(phone.page.locator(".role-title")).to_have_count(0)
    phone.tap("Yes, show it")
    card = phone.page.get_by_role("dialog").locator(".role-card")
    expect(card.locator(".role-title")).to_have_text("Assassin")
    assert is_large(card)
    phone.tap("Put it away").sees("Out of everyone’s sight").never_sees("Your role")

    # Every cameo in a secret card's styles, side by side. Who is Cupid, or out, is no secret.
    secret = [game for game, dealer in DEALERS.items() if dealer.EACH_ROUND]
    ids = [f"cameo-{game}-{role}" for game in secret for role in DEALERS[game].CARDS]
    phone.page.locator(".card-back").evaluate(
        """(back, ids) => back.outerHTML = `<div class="role-card">${ids.map((id) =>
        `<svg class="role-cameo" viewBox="-185 -215 370 430"><use href="#${id}"/></svg>`
        ).join("")}`""",
        ids,
    )
    inks = [
        ImageStat.Stat(Image.open(io.BytesIO(each.screenshot())).convert("L")).mean[0]
        for each in cameo.all()
    ]
    assert len(inks) == len(ids) and 1 < max(inks) - min(inks) < 0.05 * 255


def test_a_guest_shows_their_role_large_without_a_script(new_phone, laptop):
    script, guest = dealt(laptop), new_phone(java_script_enabled=False)
    guest.page.goto(f"{laptop.url}/s/{script.token('Chloé')}")
    card = guest.page.locator(".role-card")
    expect(guest.page.get_by_text("Show it to everyone")).to_be_hidden()
    for words in ["Show my role", "Show it to", "Cancel", "Show it to", "Yes, show", "Put it away"]:
        guest.page.get_by_text(words).tap()
        assert is_large(card) == (words == "Yes, show")


def test_a_page_that_hid_itself_does_not_reopen_large(new_phone, laptop):
    script, guest = dealt(laptop), new_phone()
    guest.page.goto(f"{laptop.url}/s/{script.token('Chloé')}")
    guest.page.get_by_text("Show my role").tap()
    guest.page.get_by_text("Show it to everyone").tap()
    guest.page.get_by_text("Yes, show it").tap()
    guest.page.wait_for_function(DRAWN, arg=guest.page.locator(".role-cameo").element_handle())
    guest.page.evaluate("dispatchEvent(new Event('blur'))")
    guest.page.get_by_text("Show my role").tap()
    assert not is_large(guest.page.locator(".role-card"))
