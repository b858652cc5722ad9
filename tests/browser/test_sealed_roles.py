"""Amours dealt days ahead, then opened on the night."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.paper import Paper
from tests.support.prepared import deal_ahead, move_to
from tests.support.script import Script


def stored(phone, script):
    return Evening(phone.saved().laptop.entries(script.id))


@pytest.mark.journey
def test_roles_are_printed_at_home_and_a_missing_guests_goes_to_another(phone, laptop):
    script = laptop.send(Script(NAMES[:9]))
    phone.open(script.path).tap("Prepare", "Sealed roles", "Deal in advance", "Propose tables")
    phone.tap("Prepare 1 table", "Deal the roles", "Let the app deal").sees("still to print")
    phone.tap("Print sealed roles").page.wait_for_url("**/ink?*")
    expect(phone.page.locator(".ink")).to_have_count(9)
    phone.page.go_back()
    phone.sees("Sealed roles marked")
    [dealt] = stored(phone, script).prepared()

    phone.context.set_offline(True)
    phone.tap("Someone has not come", "Hugo", "Back").sees("Hugo has not come.").tap("Replace Hugo")
    phone.type("Or someone who has just arrived", "Zoé").tap("Add")
    phone.sees("Hugo has not come, and Zoé takes the seat.").tap("Record")
    phone.sees("Zoé takes the sealed role marked “Hugo”")
    phone.open(script.path).tap("Open the game").sees("Seen by 0 of 9", "marked “Hugo”")
    phone.tap("Begin play").sees("Wedding").context.set_offline(False)
    [game] = stored(phone, script).running()
    assert game.table.deal == dealt.table.deal and not game.table.result().out


def test_no_address_of_a_prepared_game_shows_a_role(phone, laptop):
    script = Script(NAMES[:8])
    deal_ahead(script, NAMES[:8])
    laptop.send(script)
    pages = ["", "role", "pass", "deal", "menu", "introductions", "form/wedding", "lesson"]
    for page in pages:
        phone.open("/").sees("Your evenings")
        phone.open(f"{script.path}/{page}".rstrip("/")).sees("still to print", "Open the game")
    phone.tap("Open the game").sees("Begin play")
    phone.page.locator("#toast").get_by_role("button", name="Undo").tap()
    phone.sees("still to print")
    assert stored(phone, script).running() == []


def test_once_open_a_missing_guest_is_dealt_out_and_never_leaves(phone, laptop):
    script = Script(NAMES[:10])
    script.write("dealing", way="paper")
    move_to("open", script, deal_ahead(script, NAMES[:10]))
    phone.open(laptop.send(script).path).tap("More", "Someone comes or goes").sees(
        "Someone takes over a seat"
    )
    phone.never_sees("Someone leaves the game").open(script.path)
    phone.tap("Someone has not come", "Hugo", "Back", "New deal for those who came")
    phone.tap("Let the app deal").sees("Seen by 0 of 9", "Pass the phone")
    [game] = stored(phone, script).unshelved()
    assert script.ids["Hugo"] not in game.table.state.players and not game.table.result().out


def test_every_table_with_an_empty_seat_is_shown_before_they_all_begin(phone, laptop):
    names = [f"Invité {n}" for n in range(20)]
    script = Script(names)
    script.write("dealing", way="paper")
    for number, part in enumerate((names[:10], names[10:]), 1):
        deal_ahead(script, part, f"Table {number}")
        script.write("status", guest=script.ids[part[0]], status="absent")
    phone.open(f"/e/{laptop.send(script).id}").tap("Open the game").sees("Invité 0 has not come.")
    phone.tap("New deal for those who came", "Let the app deal", "Next: Table 2")
    phone.sees("Invité 10 has not come.").tap("New deal for those who came", "Let the app deal")
    phone.tap("Begin 2 games").sees("The room")


def test_three_tables_print_as_one_job(press, laptop):
    names = [f"Invité {n}" for n in range(34)]
    script = Script(names)
    for part in (names[:12], names[12:24], names[24:]):
        deal_ahead(script, part)
    press.open(f"{laptop.send(script).id}/ink?lang=fr")
    assert len(Paper(press).pdf) == 5
    assert press.spilling() == []
