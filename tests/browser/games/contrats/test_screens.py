import pytest
from playwright.sync_api import expect

from tests.support.games.contrats.screens import TWO, at, correct, fill, has_account
from tests.support.games.contrats.tour import NAMES, hit, laid_out, largest
from tests.support.laptop import until
from tests.support.script import Script

EQUIPMENT = "Equipment, if any, between commas"


def field(phone, label):
    return expect(phone.page.get_by_label(label, exact=True))


def taps(phone, *names):
    before = phone.taps
    return phone.tap(*names).taps - before


@pytest.mark.journey
def test_a_whole_game_is_typed_played_and_kept_for_the_rematch(new_phone):
    phone = at(new_phone(), Script(TWO).start("contrats")).tap("Type the contracts")
    fill(phone, "Senator Brady", 10, 5, 25).type(EQUIPMENT, "rifle, laser,")
    phone.tap("Add this contract")
    for n in range(2, 8):
        phone.sees(f"Contract {n} of 7")
        fill(phone, "").page.keyboard.press("Enter")
    phone.sees("7 contracts are on the table.").tap("Record").sees("when someone has 4 hits")

    phone.tap("Senator Brady", "Anaïs").sees("Anaïs must show: rifle and laser")
    phone.tap("It is all there", "10", "5", "Record").sees("Discard the equipment too")
    phone.tap("Target 2", "Basile", "3", "2").sees("1 short", "keeps the cover line")
    phone.tap("Record").sees("“Target 2” stays on the table.")
    for n in (2, 3, 4):
        assert taps(phone, f"Target {n}", "Basile", "4", "2", "Record") == 5
    phone.sees("1 hit from the end: Basile.", "Basile discards both lines.")
    phone.tap("Target 5", "Basile", "4", "2").sees("This ends the game.").tap("Record")
    phone.sees("Anaïs wins!", "Basile has hit half of the targets. The most money wins: $25.")
    has_account(phone, "Basile", "4/4", 0, "$20")

    phone.tap("Undo").never_sees("Anaïs wins!").tap("Redo").sees("Anaïs wins!")
    phone.tap("Rematch", "Continue")
    assert taps(phone, "Use the kept contracts", "Record") == 2
    phone.sees("7 contracts on the table", "Senator Brady", "rifle and laser").saved()


def test_a_contract_buys_off_a_marker_and_the_third_marker_is_an_arrest(new_phone):
    script = laid_out(TWO)
    hit(script, "Anaïs", "c1")
    hit(script, "Anaïs", "c2", cover=1)
    hit(script, "Anaïs", "c2", cover=1)
    phone = at(new_phone(), script).tap("La comtesse", "Anaïs", "Add up the cards")
    phone.tap("+2", "+2", "+5", "Take back +5").sees("Reached").tap("Continue")
    phone.tap("+2", "−2").sees("2 short").tap("Continue").sees("The third: an arrest")
    phone.tap("Gives up “Le banquier”", "Record").sees("puts “Le banquier” back in the box")
    has_account(phone, "Anaïs", "1/4", 2, "$0")

    phone.tap("La comtesse", "Anaïs", "4").type("Another total", "-40").tap("OK")
    phone.sees("42 short").tap("Record").sees("Basile wins!", "Everyone else is under arrest.")
    has_account(phone, "Anaïs", "1/4", 3, "$0")


def test_a_half_typed_table_survives_back_a_reload_and_a_correction(new_phone):
    phone = at(new_phone(), Script(TWO).start("contrats")).tap("Type the contracts")
    fill(phone, "La diva", reward="ten").tap("Add this contract")
    phone.sees("“Reward” must be a whole number from 0 to 999.")
    phone.type("Reward", "10").tap("Add this contract").type("Target (optional)", "Le ju")
    until(lambda: "Le ju" in phone.page.evaluate("JSON.stringify(history.state)"))
    phone.page.reload()
    phone.sees("Contract 2 of 7", "$10")
    phone.tap("La diva").type("Reward", "12").tap("Keep it").sees("$12")
    field(phone, "Target (optional)").to_have_value("Le ju")

    fill(phone, "Le juge").tap("Add this contract").sees("Contract 3 of 7")
    phone.page.go_back()
    phone.sees("Contract 2 of 7", "$12")
    field(phone, "Target (optional)").to_have_value("Le juge")
    phone.tap("La diva", "Take it off").sees("Contract 1 of 7")
    phone.tap("Cancel").sees("Throw away what you typed?").tap("Cancel")
    field(phone, "Target (optional)").to_have_value("Le juge")
    phone.tap("Cancel").sees("Throw away what you typed?").tap("Throw it away")
    phone.sees("Lay out 7 contracts")


def test_corrections_follow_through_unless_they_break_a_later_hit(new_phone):
    script = laid_out(TWO)
    hit(script, "Anaïs", "c1")
    phone = at(new_phone(), script).tap("Change of target", "La diva")
    fill(phone, "Le ministre", reward=30).tap("Continue", "Record")
    phone.sees("“La diva” leaves the game for good.")
    phone.tap("Le ministre", "Basile", "4", "2", "Record")
    correct(phone, "Change of target")
    phone.tap("New contract").type("Reward", "40").tap("Continue", "Record")
    has_account(phone, "Basile", "1/4", 0, "$40")
    correct(phone, "7 contracts are on the table.")
    phone.tap("Le banquier").type("Cover", "3").tap("Keep it", "Continue", "Record")
    has_account(phone, "Anaïs", "0/4", 1, "$0")
    correct(phone, "The cover is blown")
    phone.tap("Cover", "3", "Record")
    has_account(phone, "Anaïs", "1/4", 0, "$5")

    correct(phone, "Change of target")
    phone.tap("New contract").type(EQUIPMENT, "poison").tap("Continue")
    expect(phone.button("Record")).to_be_disabled()


def test_a_hit_corrected_into_a_blown_cover_asks_what_it_costs(new_phone):
    script = laid_out(TWO)
    hit(script, "Anaïs", "c1")
    hit(script, "Anaïs", "c2")
    phone = at(new_phone(), script)
    phone.button("Correct").first.tap()
    phone.tap("Cover", "1").sees("The cover is blown. Anaïs…")
    phone.tap("Gives up “Le banquier”", "Record")
    has_account(phone, "Anaïs", "1/4", 0, "$0")
    phone.button("Correct").first.tap()
    phone.tap("Blown cover", "Takes a marker", "Record")
    has_account(phone, "Anaïs", "1/4", 1, "$5")


def test_a_hit_without_its_equipment_is_refused(new_phone):
    phone = at(new_phone(), laid_out()).tap("Brady", "Chloé", "Something is missing")
    phone.sees("No hit without this equipment: fusil, laser.")
    expect(phone.button("Record")).to_be_disabled()
    phone.tap("Cancel")
    has_account(phone, "Chloé", "0/5", 0, "$0")


def test_contracts_of_another_evening_start_a_larger_table(new_phone, laptop):
    laptop.send(laid_out(TWO))
    phone = at(new_phone(), Script(NAMES).start("contrats"))
    phone.tap("Use the kept contracts").sees("Contract 8 of 10").never_sees("Or tap one kept")
    phone.tap("Cancel", "Type the contracts", "La diva", "Brady").sees("Contract 3 of 10")
    expect(phone.button("Brady")).to_have_count(1)


def test_the_largest_table_is_shown_as_text_and_fits_in_one_entry(new_phone):
    phone = at(new_phone(), largest()).sees("<i>{title}</i>", "Target 16").never_sees("M" * 61)
    phone.tap("Declare a hit", "Target 16")
    assert "<b>Zoé</b>" not in phone.choices()
    phone.tap("Cancel", "More", "End the game now", "Rematch", "Continue")
    phone.tap("Use the kept contracts", "Record").sees("16 contracts on the table").saved()


def test_a_hit_is_stored_with_equipment_and_a_forfeit_only_if_it_has_them(new_phone, laptop):
    script = laid_out(TWO)
    phone = at(new_phone(), script).tap("La diva", "Anaïs", "4", "2", "Record")
    phone.tap("Brady", "Anaïs", "It is all there", "10", "4", "Gives up “La diva”", "Record")
    phone.sees("back in the box").saved()
    plain, costly = (entry["event"] for entry in laptop.entries(script.id)[-2:])
    assert plain == {
        "type": "hit",
        "player": plain["player"],
        "contract": "c4",
        "operation": 4,
        "cover": 2,
    }
    more = {"contract": "brady", "operation": 10, "cover": 4, "forfeit": "c4"}
    assert costly == {**plain, **more, "equipment": ["fusil", "laser"]}


def test_the_keyboard_goes_to_a_refused_field_then_to_the_next_contract(new_phone):
    phone = at(new_phone(), Script(TWO).start("contrats")).tap("Type the contracts")
    fill(phone, "La diva", cover="").tap("Add this contract")
    field(phone, "Cover").to_be_focused()
    phone.type("Cover", "2").tap("Add this contract").sees("Contract 2 of 7")
    field(phone, "Target (optional)").to_be_focused()
    field(phone, "Target (optional)").to_be_empty()
