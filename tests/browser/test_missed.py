"""An event that was missed is put in its place, and one that contradicts the deal is settled."""

import re

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.games.contrats.start import contrats
from tests.support.phone import guest_page
from tests.support.script import Script, amours

ADD = "Add something that was missed"


def story(phone):
    return expect(phone.page.locator(".story li:not(.noted) p"))


def notes(phone):
    return expect(phone.open_notes().page.locator(".story .noted p"))


def stored(laptop, script):
    return laptop.api(f"evenings/{script.id}/entries")["entries"]


@pytest.mark.journey
def test_the_host_hears_of_the_second_wedding_first_and_puts_the_first_in_its_place(
    phone, new_phone, laptop
):
    """Anaïs loves Djamel. By marrying him she takes over Chloé's lover, Félix."""
    script = laptop.send(amours())
    guest = guest_page(new_phone, script, "Éloïse")
    guest.page.get_by_text("Show my role").tap()
    anais = guest_page(new_phone, script, "Anaïs")
    phone.open(script.path).sees("Seen by 1 of")
    phone.tap("Wedding", "Anaïs", "Félix", "Hugo", "Inès").sees("Basile and Éloïse are out.")
    phone.never_sees("not lovers").tap("Record").sees("These two are not lovers.")
    phone.tap("Yes").sees("Hugo takes 1 single ring.").never_sees("now loves")
    anais.sees("Your card is being checked")

    remedies = phone.open_notice().page.locator(".notice .buttons button")
    expect(remedies).to_have_text(["Something happened before", "A name is wrong", "Deal again"])
    phone.tap("Something happened before", "Wedding", "Anaïs", "Djamel", "Jules", "Léon")
    phone.sees("Anaïs and Djamel marry. Basile and Chloé are out.").tap("Record")
    phone.sees("Anaïs and Félix should share 2 double rings.").never_sees("not lovers")
    story(phone).to_contain_text(
        ["Djamel and Éloïse are out.", "Anaïs and Djamel marry.", "The app deals", "The couples"]
    )
    phone.sees("added at").saved()
    assert [entry["kind"] for entry in stored(laptop, script)].count("deal") == 1
    anais.page.get_by_text("Show my role").tap()
    expect(anais.page.locator(".role-title").filter(visible=True)).to_have_text("Hugo")

    notes(phone).to_contain_text(["The app told the host"])
    phone.sees("Seen by 1 of").tap("Undo").sees("guests have seen?").tap("Change the roles")
    phone.sees("Undone: Anaïs and Djamel marry.", "These two are not lovers.")
    notes(phone).to_contain_text(["Addition undone: Wedding", "Added: Wedding", "The app told"])


def test_a_contradiction_is_also_settled_by_a_new_deal_or_another_name(phone, new_phone, laptop):
    script = laptop.send(amours())
    guest_page(new_phone, script, "Gaëlle").page.get_by_text("Show my role").tap()
    phone.open(script.path).sees("Seen by 1 of")
    phone.tap("Wedding", "Anaïs", "Félix", "Hugo", "Inès", "Record").open_notice()
    phone.sees("Anaïs and Félix were not lovers", "The score counts it")
    phone.tap("Deal again").sees("1 guest has seen this deal.")
    phone.tap("Deal again").sees("The app deals again.").never_sees("not lovers")

    phone.tap(ADD, "Anaïs and Félix marry.", "Wedding", "Anaïs", "Djamel", "Jules", "Léon")
    phone.sees("it cannot come before that deal.")
    expect(phone.button("Record")).to_be_disabled()
    phone.tap("Cancel", "Undo").sees("Undone").open_notice().tap("A name is wrong")
    phone.tap("Newlywed Félix", "Djamel", "Record").sees("Anaïs and Djamel marry.", "corrected at")
    phone.sees("Have everyone look at their role again.").never_sees("not lovers")
    notes(phone).to_have_text([re.compile("^The app told the host")])


def test_a_refusal_names_the_later_event_and_going_home_is_undone_with_it(phone, laptop):
    script = amours(order=None)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    phone.open(laptop.send(script).path).tap(ADD, "Anaïs and Djamel marry.", "Going home")
    phone.tap("Chloé", "Leaves too").sees(re.compile("impossible, at .*“Anaïs and Djamel marry."))
    phone.tap("Goes home Chloé", "Khadija", "Record").sees("Khadija and Léon go home.")
    phone.tap("Undo").sees("Undone").saved()
    statuses = [each["status"] for each in stored(laptop, script) if each["kind"] == "status"]
    assert statuses == ["absent", "absent", "present", "present"]


def test_a_captain_adds_a_round_and_the_roles_in_play_stay(new_phone, laptop):
    script = Script().start("assassin", NAMES[:6])
    script.step("deal", order=[5, 4, 3, 2, 1, 0])
    live = script.step("deal", order=[0, 1, 2, 3, 4, 5])
    script.write("seen", game=script.game.id, guest=script.ids["Chloé"], mark=live)
    script.play("death", player="Félix")
    laptop.send(script)
    captain = new_phone()
    invitation = laptop.api("invitations", {"evening": script.id, "game": script.game.id})
    captain.page.goto(invitation["link"])
    captain.tap(ADD, "Félix dies of a wink.", "End of the round", "The officer", "Éloïse", "Félix")
    captain.sees("Round 1: Éloïse stops Félix.", "before the next round’s deal").tap("Record")
    captain.sees("Round 2", "Alive: 5 of 6", "Seen by 1 of 6").saved()
    story(captain).to_contain_text(["Félix dies", "The app deals", "Round 1", "The app deals"])
    expect(captain.page.locator(".notice")).to_have_count(0)


def test_a_newcomer_and_a_round_are_added_to_a_finished_game(phone, laptop):
    script = Script(NAMES[:4]).start("candyman")
    script.play("round", candyman="Anaïs", police="Basile", buyers=[], accused=[], caught=True)
    script.play("stop")
    phone.open(laptop.send(script).path).sees("Basile wins!")
    phone.tap(ADD, "The game stops here.", "Someone joins")
    phone.type("Or someone who has just arrived", "Zoé").tap("Add", "Record")
    phone.tap(ADD, "The game stops here.", "The round", "Zoé", "Chloé", "Everyone bought", "Record")
    phone.sees("Basile and Zoé win!").saved()


def test_after_a_missed_play_each_later_one_goes_to_the_next_seat(phone, laptop):
    script = Script(NAMES[:3]).start("magie")
    script.play("play", player="Anaïs", row="white", value=1, count=1)
    script.play("play", player="Basile", row="white", value=2, count=5)
    phone.open(laptop.send(script).path).tap(ADD, "Basile puts down 5", "Cards on a pile")
    phone.tap("1 black", "2").sees("Basile puts down 2 cards", "Chloé puts down 5 cards")
    phone.tap("Record").sees("Anaïs to play").saved().tap("Undo").sees("Chloé to play")


def test_a_hit_is_added_among_the_contracts_of_that_moment(phone, laptop):
    script = contrats()
    script.play("hit", player="Anaïs", contract="c0", operation=0, cover=0)
    phone.open(laptop.send(script).path).tap(ADD).page.locator("button.row").tap()
    phone.tap("Declare a hit", "Target 0", "Basile", "0", "0").sees("what came next impossible")
    phone.tap("Target Target 0", "Target 1", "Record").sees("added at").saved()
