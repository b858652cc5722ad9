"""A host with a glass in one hand: double taps, Back, reloads, and clocks that jump."""

import re
from datetime import UTC, datetime
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.games.contrats.start import contrats
from tests.support.script import Script, amours

# A submenu takes the place of More, so Back leaves both.
PEOPLE = "More > Someone comes or goes"
ENTRIES = {
    "amours": (amours, [
        ("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record"),
        ("Divorce", "Jules", "Hugo", "Denies it", "Gaëlle", "Record"),
        (PEOPLE, "Someone takes over a seat", "Léon", "Chloé", "Record"),
        ("Cupid", "Anaïs", "Chloé", "Cupid is wrong", "Record"),
        (PEOPLE, "Someone leaves the game", "Anaïs", "Leaves too", "Record"),
    ]),
    "candyman": (lambda: Script(NAMES[:6]).start("candyman", NAMES[:5]), [
        ("Enter the round", "Anaïs", "Basile", "Caught", "Record"),
        (PEOPLE, "Someone joins", "Félix", "Record"),
        (PEOPLE, "Someone leaves", "Anaïs", "Record"),
    ]),
    "assassin": (lambda: Script(NAMES[:5]).start("assassin"), [
        ("Officer wins", "Anaïs", "Basile", "Record"),
        ("More", "Abandon this round", "Record"),
    ]),
    "magie": (lambda: Script(NAMES[:3]).start("magie"), [
        ("Anaïs: 1 white", "2", "Record"),
        ("Cheat!", "Chloé: A wrong card", "Record"),
    ]),
    "contrats": (contrats, [("Target 2", "Anaïs", "0", "0", "Record")]),
}  # fmt: skip


def double_tap(phone, name):
    phone.button(name).last.click(trial=True, position={"x": 24, "y": 24})
    box = phone.button(name).last.bounding_box()
    phone.page.mouse.dblclick(box["x"] + 24, box["y"] + 24, delay=40)


def kinds_since(laptop, script):
    return [entry["kind"] for entry in laptop.entries(script.id)[len(script.entries) :]]


@pytest.mark.parametrize("game", ENTRIES)
def test_back_and_reload_at_each_step_and_a_double_tap_record_one_entry(game, phone, laptop):
    make, walks = ENTRIES[game]
    script = laptop.send(make())
    phone.open(script.path)
    for count, walk in enumerate(walks, 1):
        for step, following in pairwise(walk):
            names = step.split(" > ")
            phone.tap(*names).button(following).first.wait_for()
            phone.page.go_back()
            phone.tap(*names).button(following).first.wait_for()
            phone.page.reload()
        double_tap(phone, walk[-1])
        phone.sees("The story so far").saved()
        steps = [kind for kind in kinds_since(laptop, script) if kind not in ("clock", "status")]
        assert len(steps) == count, walk


def test_a_double_tap_on_each_other_confirming_button_counts_once(phone, laptop):
    phone.tap("Prepare a party")
    double_tap(phone, "Create")
    phone.tap("Add guests").type("Names, one a line", "Zoé")
    double_tap(phone, "Add")
    phone.type("Names, one a line", ", ".join(NAMES[:7]))
    for name in (
        "Add",
        "Add 7 guests",
        "Choose a game",
        "Love and Betrayal",
        "Zoé",
        "Continue",
        "Pass my phone",
        "Let the app deal",
        "Begin play",
    ):
        double_tap(phone, name)
    for name in ("Pause", "Undo", "Undo", "Redo", "Begin play", "More", "End the game now"):
        double_tap(phone, name)
    phone.sees("Nobody wins.").saved()
    [evening] = laptop.api("evenings")
    kinds = [entry["kind"] for entry in laptop.entries(evening["id"])]
    assert kinds == [
        "evening",
        *["guest"] * 8,
        "host",
        "game",
        "dealing",
        "event",
        "deal",
        "phase",
        "clock",  # It starts with play.
        "clock",
        "phase",  # The first Undo goes back to the waiting screen.
        "clock",
        *["undo"] * 2,  # The couples and their deal came from one tap.
        *["redo"] * 2,
        "phase",
        "clock",
        "event",
    ]


@pytest.mark.offline
def test_a_phone_whose_clock_jumps_back_keeps_its_order_and_the_laptops_time(phone, laptop):
    phone.open(laptop.send(amours()).path).tap("Start the clock").sees("Pause").saved()
    laptop.kill()
    phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record").sees("5 couples")
    phone.page.clock.set_system_time(phone.page.evaluate("Date.now()") / 1000 - 7200)
    phone.tap("Divorce", "Gaëlle", "Éloïse", "Confesses", "Record").sees("4 couples")
    expect(phone.page.locator(".story li").first).to_contain_text("asks for a divorce")
    laptop.start()
    phone.saved()
    expect(phone.page.get_by_role("timer")).to_have_text(re.compile(r"^0:(?!00)\d\d"))


@pytest.mark.offline
def test_the_clock_crosses_midnight_and_the_end_of_summer_time(new_phone, laptop):
    phone = (
        new_phone(timezone_id="Europe/Paris")
        .pair()
        .open(laptop.send(amours()).path)
        .sees("6 couples")
    )
    laptop.kill()
    phone.page.clock.set_system_time(datetime(2027, 10, 30, 21, 30, tzinfo=UTC))  # 23:30 in Paris.
    phone.tap("Start the clock").sees("Pause")
    phone.page.clock.set_system_time(
        datetime(2027, 10, 31, 1, 40, 30, tzinfo=UTC)
    )  # The second 02:40.
    phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record")
    expect(phone.page.get_by_role("timer")).to_contain_text("4:10:")
    expect(phone.page.locator(".story time").first).to_have_text("02:40")


def test_a_host_who_leaves_while_a_code_is_checked_is_paired_and_left_in_peace(new_phone, laptop):
    phone, held = new_phone(), []
    phone.page.route("**/api/pair", lambda request: held.append(request))
    code = laptop.api("invitations", {})["code"]
    with phone.page.expect_request("**/api/pair"):
        phone.open("/pair").type("Pairing code", code).tap("Pair this device")
    phone.open("/timer").sees("5 min")
    held[0].continue_()
    phone.saved().sees("5 min")
    assert phone.page.url.endswith("/timer")
