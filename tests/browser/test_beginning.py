"""From the question of how roles are given to the start of the clock."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.crowd import crowd
from tests.support.phone import guest_page
from tests.support.script import Script, in_phase

QUESTION = "How are roles given?"


def stored(phone, script):
    return Evening(phone.saved().laptop.entries(script.id))


def status(phone, script):
    game = stored(phone, script).games[script.game.id]
    return game.phase, game.clock.running


@pytest.mark.journey
def test_the_clock_and_the_wedding_wait_until_the_host_begins_play(phone, laptop):
    script = laptop.send(in_phase("amours", NAMES[:11]))
    phone.open(script.path).sees(QUESTION).tap("Pass my phone", "Let the app deal")
    phone.sees("Seen by 0 of 11", "Teach the game", "Make the introductions")
    expect(phone.button("Wedding")).to_have_count(0)
    phone.tap("Pass the phone", "I am Anaïs", "Show without holding", "Hide", "Stop")
    phone.sees("Seen by 1 of 11")
    assert status(phone, script) == ("open", False)
    phone.tap("Begin play").sees("Wedding")
    assert status(phone, script) == ("begun", True)
    phone.tap("Undo").sees("Begin play", "Seen by 1 of 11")
    assert status(phone, script) == ("open", False)


def test_real_cards_lead_to_the_sheet_and_the_way_is_kept_until_it_is_changed(phone, laptop):
    script = laptop.send(in_phase("candyman", NAMES[:5]))
    phone.open(script.path).tap("Our own cards").sees("Round 1 of 15", "and 3 other cards")
    second = script.write("game", game="candyman", players=[*script.ids.values()], phase="open")
    laptop.send(script)
    phone.open(f"/e/{script.id}/g/{second}").sees("Begin play").never_sees(QUESTION)
    phone.tap("How roles are given", "Pass my phone", "Deal and pass the phone", "Stop")
    phone.tap("Begin play", "Reveal the roles", "Reveal", "Everyone bought", "Record")
    phone.tap("Deal and pass the phone").sees("Give the phone to Anaïs")
    assert stored(phone, script).way == "pass"


def test_real_cards_lead_to_the_couples_then_wait(phone, laptop):
    script = laptop.send(in_phase("amours", NAMES[:8]))
    phone.open(script.path).tap("Our own cards", "Enter the couples", *NAMES[:8], "Continue")
    phone.tap("Record").sees("4 couples", "Begin play").never_sees("Seen by")
    assert status(phone, script) == ("open", False)


def test_a_captain_chooses_for_their_own_table_and_begins_it_offline(phone, new_phone, laptop):
    script = laptop.send(in_phase("candyman", NAMES[:5]))
    phone.open(f"{script.path}/captain").tap("Invite a captain")
    captain = new_phone()
    captain.page.goto(phone.page.locator(".invitation small").inner_text())
    captain.sees(QUESTION).context.set_offline(True)
    captain.tap("Pass my phone", "Stop", "Begin play").sees("Round 1 of 15")
    captain.context.set_offline(False)
    assert status(captain, script) == ("begun", True)
    assert stored(captain, script).way is None


def test_printed_slips_choose_nothing(phone, laptop):
    script = in_phase("amours", NAMES[:8])
    script.write("printed", address=laptop.url, guests=[*script.ids.values()])
    phone.open(laptop.send(script).path).tap("Pass my phone", "Let the app deal")
    phone.sees("Pass the phone").never_sees("scan")


def test_everyones_phone_shows_the_code_and_ticks_off_those_who_look(phone, new_phone, laptop):
    script = laptop.send(in_phase("candyman", NAMES[:5]))
    phone.open(script.path).tap("Everyone’s phone").sees("Seen by 0 of 5").saved()
    expect(phone.page.get_by_role("img", name="The welcome code")).to_be_visible()
    guest_page(new_phone, script, "Chloé").page.locator("summary").first.tap()
    expect(phone.button("Chloé")).to_contain_text("Has seen it")


def test_sealed_roles_are_printed_then_ticked_off_by_the_host(phone, laptop):
    script = laptop.send(in_phase("amours", NAMES[:8]))
    phone.open(script.path).tap("Paper", "Let the app deal", "Chloé").sees("Seen by 1 of 8")
    phone.tap("Print sealed roles").page.wait_for_url("**/ink/**")
    phone.page.go_back()
    phone.sees("Seen by 1 of 8").tap("Begin play").sees("Wedding")


def test_three_games_behind_the_tables_are_dealt_in_turn_and_begin_together(phone, laptop):
    script = crowd(34)
    guests = [*script.ids.values()]
    for players in (guests[:12], guests[12:24], guests[24:34]):
        script.write("game", game="amours", players=players, phase="open")
    phone.open(f"/e/{laptop.send(script).id}/room").sees("Table 3")
    phone.tap("Love and Betrayal · Table 1", "Everyone’s phone", "Let the app deal")
    phone.tap("Next: Table 2", "Let the app deal", "Next: Table 3", "Let the app deal")
    phone.tap("Begin 3 games").sees("The room")
    games = stored(phone, script).running()
    assert [(game.phase, game.clock.running) for game in games] == [("begun", True)] * 3


def test_a_table_that_has_begun_is_asked_beside_its_sheet(phone, laptop):
    script = laptop.send(Script(NAMES[:5]).start("candyman"))
    phone.open(script.path).sees(QUESTION, "Enter the round").tap("Paper")
    phone.sees("Print sealed roles for a hat").never_sees(QUESTION)
