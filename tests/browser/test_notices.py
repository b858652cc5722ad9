"""The game is the loudest thing on its screen."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.i18n.language import catalogue
from tests.support.script import amours

LINES = (
    """(text) => Math.round(text.offsetHeight / parseFloat(getComputedStyle(text).lineHeight))"""
)


def troubled():
    """A player is absent, the host knows a secret, sealed roles are void, a wedding is wrong."""
    script = amours(NAMES[:11])
    script.write("dealing", way="phones")
    script.write("ink", game=script.game.id)
    script.step("deal", order=list(range(5)))
    script.write("reveal", game=script.game.id)
    script.play("wedding", lovers=["Anaïs", "Félix"], witnesses=["Hugo", "Inès"])
    script.write("status", guest=script.ids["Jules"], status="absent")
    return script


@pytest.mark.offline
@pytest.mark.parametrize("language", ["en", "fr"])
def test_notices_share_two_lines_none_is_lost_and_out_of_range_is_first(
    language, new_phone, laptop
):
    _ = catalogue(language).gettext
    phone = new_phone(language=language, width=320).pair().open(laptop.send(troubled()).path)
    notices, line = phone.page.locator(".notice"), phone.page.locator(".alert-line")
    expect(line).to_contain_text(_("These two are not lovers."))
    expect(line).to_contain_text("+3")
    expect(notices).to_have_count(1)
    assert line.locator("span").evaluate(LINES) <= 2

    phone.context.set_offline(True)
    phone.tap(_("Wedding"), "Gaëlle", "Jules", "Chloé", "Djamel", _("Record"))
    expect(line).to_contain_text(_("Guests’ pages are out of date."))
    expect(notices).to_have_count(1)
    phone.open_notice().sees(_("A name is wrong"), _("You know a secret."))
    phone.never_sees(_("Pass the phone"))  # It would show no card.
    expect(notices).to_have_count(5)
    phone.fits().context.set_offline(False)
    phone.never_sees(_("Guests’ pages are out of date."))
    expect(notices).to_have_count(1)


@pytest.mark.offline
def test_printed_slips_do_not_make_a_table_that_passes_the_phone_out_of_range(phone, laptop):
    script = amours()
    script.write("dealing", way="pass")
    script.write("printed", address=laptop.url, guests=list(script.ids.values()))
    phone.open(laptop.send(script).path).sees("6 couples").context.set_offline(True)
    phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record")
    phone.sees("5 couples", "Offline, nothing is lost")
    expect(phone.page.locator(".notice")).to_have_count(0)


def test_the_story_shows_the_game_and_folds_who_learnt_what(phone, laptop):
    script = amours()
    script.write("look", game=script.game.id, guest=script.ids["Hugo"], mark=script.game.mark)
    script.write("reveal", game=script.game.id)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    phone.open(laptop.send(script).path)
    expect(phone.page.locator(".story li")).to_have_count(3)
    phone.never_sees("revealed every role").tap("Looks, reveals and corrections (2)")
    phone.sees("The host revealed every role.", "on the host’s phone: Hugo.")
