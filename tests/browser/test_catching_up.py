"""The host's phone, while guests announce from their own pages."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.announcements import WAIT
from tests.support.busy_evening import announce, seat_table
from tests.support.phone import guest_page
from tests.support.script import amours

WEDDING = {"lovers": ["Anaïs", "Djamel"], "witnesses": ["Hugo", "Inès"]}
DIVORCE = {"accuser": "Gaëlle", "named": "Éloïse"}
SET_HIDDEN = """(value) => {
  Object.defineProperty(document, "hidden", { value, configurable: true });
  dispatchEvent(new Event("visibilitychange"));
}"""


@pytest.fixture
def script(phone, laptop):
    script = amours(NAMES[:13])
    script.write("rings", rings=True)
    phone.open(laptop.send(script).path).sees("6 couples")
    return script


def guests_marry(laptop, script):
    announce(script, "wedding", **WEDDING)
    script.play("wedding", **WEDDING)
    laptop.send(script)


def log(laptop, script):
    return [entry["kind"] for entry in laptop.entries(script.id)[len(script.entries) :]]


def glance(phone):
    """Two seconds pass on the phone."""
    for _ in range(4):
        phone.page.clock.run_for(500)


@pytest.mark.offline
@pytest.mark.journey
def test_a_phone_back_in_range_shows_what_it_missed_once_and_asks_nothing(phone, laptop, script):
    phone.page.clock.install()
    phone.page.reload()
    phone.sees("6 couples").context.set_offline(True)
    guests_marry(laptop, script)
    announce(script, "divorce", **DIVORCE)
    script.play("divorce", confessed=True, **DIVORCE)
    laptop.send(script)
    phone.tap("Wedding", "Djamel", "Anaïs", "Inès", "Hugo", "Record").has_unsent()
    phone.context.set_offline(False)
    meanwhile = phone.saved().sees("4 couples", "Announced by Anaïs.").page.locator(".meanwhile")
    expect(meanwhile).to_contain_text("Gaëlle asks for a divorce, and Éloïse confesses.")
    expect(meanwhile).not_to_contain_text("Djamel")
    expect(phone.page.locator(".alert-line")).to_have_count(0)
    assert log(laptop, script) == []
    glance(phone)
    phone.tap("More", "Back").sees("4 couples").never_sees("Meanwhile").never_sees("On the table")


@pytest.mark.offline
def test_a_real_difference_is_said_to_come_from_a_guests_page(phone, laptop, script):
    phone.context.set_offline(True)
    guests_marry(laptop, script)
    phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Léon", "Record").context.set_offline(False)
    phone.sees("need your decision").open_notice().tap("Check them")
    phone.sees("A guest’s page and this phone do not say the same.", "Announced by Anaïs.")
    phone.never_sees("Another phone").never_sees("other phone")
    phone.page.get_by_role("button", name="Hugo and Léon").tap()
    phone.tap("Record this result", "Continue").sees("Hugo and Léon", "Announced by Anaïs.").saved()
    assert log(laptop, script) == ["amend"]


def test_a_host_at_another_table_sees_an_announcement_and_answers_it(phone, laptop, script):
    love = script.game
    seat_table(script, "magie", ["Hugo", "Inès", "Léon"], "Kitchen")
    phone.open(laptop.send(script).path)
    script.game = love
    asked = announce(script, "divorce", accuser="Anaïs", named="Hugo")
    laptop.send(script), phone.sees("Hugo must answer.")
    script.write("answer", game=love.id, target=asked, answer="denied")
    laptop.send(script), phone.sees("Anaïs must say who falls too.")
    phone.tap("Anaïs asks for a divorce,", "Enter the answer").sees("Anaïs is out, and secretly")
    phone.tap("Djamel", "Record").sees("5 couples", "Announced by Anaïs.").never_sees("must say")


def test_a_host_gives_a_lovers_no_takes_it_back_and_gives_a_yes(phone, new_phone, laptop, script):
    guest = guest_page(new_phone, script, "Anaïs")
    guest.tap("We are getting married", "Djamel", "Hugo", "Inès", "Announce it")
    phone.tap("It’s a no").never_sees("must answer")
    guest.sees("The answer is no: nothing changes.")
    phone.page.locator("#toast").get_by_role("button").tap()
    guest.sees("Djamel must answer.")
    phone.tap("It’s a yes", "Record").sees("5 couples", "Announced by Anaïs.")


@pytest.mark.offline
def test_a_deal_that_guests_outran_is_left_out_and_no_other_is_asked_for(phone, laptop, script):
    phone.context.set_offline(True)
    guests_marry(laptop, script)
    phone.tap("Wedding", "Anaïs", "Félix", "Hugo", "Inès", "Record").open_notice().tap("Deal again")
    phone.sees("The app deals again.").context.set_offline(False)
    phone.sees("need your decision").open_notice().tap("Check them")
    expect(phone.page.locator(".remark").last).to_have_text("It no longer fits.")


def test_a_host_elsewhere_is_told_that_a_guests_event_contradicts_the_deal(phone, laptop, script):
    phone.open(f"/e/{script.id}/guests").sees("Hugo")
    lovers = WEDDING | {"lovers": ["Anaïs", "Félix"]}
    announce(script, "wedding", **lovers)
    script.play("wedding", **lovers)
    laptop.send(script)
    phone.tap("Something recorded does not match the secret roles.")
    phone.open_notice().sees("Something happened before", "Meanwhile")


def test_a_phone_that_locks_unread_keeps_the_news_and_one_that_was_woken_drops_it(
    phone, laptop, script
):
    def lock_and_wake():
        for hidden in (True, False):
            phone.page.evaluate(SET_HIDDEN, hidden)

    phone.page.clock.install()
    phone.page.reload()
    phone.sees("6 couples").page.clock.fast_forward(20_000)
    guests_marry(laptop, script)
    glance(phone.sees("Meanwhile"))
    lock_and_wake()
    glance(phone.sees("Meanwhile"))
    lock_and_wake()
    phone.never_sees("Meanwhile")


def test_one_is_set_aside_and_brought_back_then_is_overdue_then_lapses(phone, laptop, script):
    announce(script, "wedding", **WEDDING)
    laptop.send(script)
    phone.tap("Set aside").sees("A host set this announcement aside").never_sees("must answer")
    phone.page.locator("#toast").get_by_role("button").tap()
    phone.sees("Djamel must answer.").never_sees("Three minutes have passed").saved()
    phone.context.set_offline(True)  # Or it would set its clock by the laptop's.
    phone.page.clock.set_fixed_time((script.entries[-1]["at"] + WAIT + 5000) / 1000)
    phone.page.evaluate("dispatchEvent(new Event('visibilitychange'))")
    phone.sees("Three minutes have passed: it is for you to finish.")
    phone.tap("Cupid", "Anaïs", "Djamel", "Cupid is right", "Record")
    phone.sees("This announcement has lapsed").never_sees("must answer")


def test_a_form_goes_on_past_a_guests_event_and_undo_names_it_first(phone, laptop, script):
    phone.tap("Divorce", "Gaëlle", "Éloïse")
    guests_marry(laptop, script)
    script.write("rename", guest=script.ids["Éloïse"], name="Lou")
    laptop.send(script), phone.sees("And Lou answers…")
    phone.tap("Confesses", "Record").sees("4 couples", "Meanwhile")
    phone.tap("Undo").sees("Undone: Gaëlle asks", "5 couples")
    phone.tap("Undo").sees("Nothing is undone yet. Tap Undo again to take back: Anaïs and Djamel")
    phone.sees("5 couples").tap("Undo").sees("6 couples").saved()
    assert log(laptop, script) == ["event", "undo", "undo"]


def test_announcing_is_turned_off_and_on_again(phone, laptop, script):
    page = f"/s/{script.token('Anaïs')}"
    phone.tap("More", "This table")
    for allowed in (False, True):
        phone.tap("Guests announce from their page")
        expect(phone.page.get_by_role("switch")).to_be_checked(checked=allowed)
        phone.saved()
        assert ("We are getting married" in laptop.request(page).read().decode()) == allowed
