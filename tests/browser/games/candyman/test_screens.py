import re
from itertools import pairwise

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.games.candyman.tour import CROWD, played
from tests.support.script import Script

FIVE = list(NAMES[:5])


def sit_down(phone, script):
    phone.laptop.send(script)
    return phone.pair().open(script.path)


def sheet(phone):
    return phone.page.get_by_role("table", name="Score sheet")


def sees_totals(phone, *totals):
    row = sheet(phone).get_by_role("row", name=re.compile("^Total"))
    expect(row.get_by_role("cell")).to_have_text([str(n).replace("-", "−") for n in totals])


def sees_points(phone, name, points, total):
    table = phone.page.get_by_role("table", name="Points for this round")
    row = table.get_by_role("row").filter(has_text=name)
    expect(row.get_by_role("cell")).to_have_text([points, total])


@pytest.mark.journey
def test_a_whole_game_is_tapped_in_then_undone_redone_and_played_again(new_phone):
    phone = sit_down(new_phone(), played(FIVE, 0, rounds=3))
    phone.sees("Round 1 of 3", "Target: 21 points")
    phone.tap("Enter the round", "Anaïs", "Basile", "Everyone bought", "Record")
    phone.sees("Round 2 of 3", "18 more points to reach 21", "Anaïs leads with 3 points.")
    assert phone.taps == 5

    phone.tap("Enter the round", "Chloé", "Djamel")
    assert phone.choices() == ["Anaïs", "Basile", "Éloïse"]
    phone.tap("Anaïs", "Wrongly accused: Basile", "Caught")
    phone.sees("Djamel, the officer, wrongly accuses Basile, then makes the arrest.")
    sees_points(phone, "Chloé", "−1", "0")
    sees_points(phone, "Djamel", "+1", "2")
    sees_points(phone, "Éloïse", "0", "1")
    phone.tap("Record")
    assert phone.taps == 5 + (4 + 3)  # A tap for each person named, and three more.

    phone.tap("Enter the round", "Basile", "Éloïse", "Caught")
    phone.sees("This ends the game.").tap("Record")
    assert phone.taps == 5 + (4 + 3) + (2 + 3)
    phone.sees("Anaïs wins!", "4 points in 3 rounds. That was the last round.")
    sees_totals(phone, 4, -1, 0, 2, 3)

    phone.tap("Undo").sees("Round 3 of 3")
    sees_totals(phone, 4, 1, 0, 2, 1)
    phone.tap("Redo").sees("Anaïs wins!").saved()
    phone.tap("Rematch", "Continue").sees("Round 1 of 3")
    sees_totals(phone, 0, 0, 0, 0, 0)


def test_a_correction_keeps_the_ticks_and_moves_the_totals_and_the_end(new_phone):
    phone = sit_down(new_phone(), played(FIVE, 2, target=4))
    phone.sees("Anaïs wins!", "The target was 4.")
    sees_totals(phone, 4, -1, 1, 2, 2)
    phone.tap("Correct round 1", "Sales and arrest", "Éloïse", "Got away", "Record")
    phone.sees("Round 3 of 15", "1 more point to reach 4")
    sees_totals(phone, 3, -1, 1, 2, 1)

    phone.tap("Undo", "Correct round 1", "Candyman", "Chloé").sees("sells to everyone")
    sees_points(phone, "Anaïs", "+1", "1")


def test_a_correction_that_would_end_the_game_too_soon_changes_nothing(new_phone):
    script = played(FIVE, 0, target=3)
    for candyman in ("Anaïs", "Djamel"):
        script.play(
            "round", candyman=candyman, police="Basile", buyers=["Chloé"], accused=[], caught=False
        )
    phone = sit_down(new_phone(), script)
    phone.tap("Correct round 1", "Sales and arrest", "Everyone bought")
    phone.sees("The game would be over before what came at", "“Round 2. Djamel")
    expect(phone.button("Record")).to_be_disabled()
    phone.tap("Cancel")
    sees_totals(phone, 1, 0, 2, 1, 0)


def test_a_table_may_let_the_accused_buy_but_no_arrest_follows_the_last_sweet(new_phone):
    phone = sit_down(new_phone(), played(FIVE, 0))
    phone.tap("Enter the round", "Anaïs", "Basile", "Caught", "Sales and arrest")
    phone.tap("Wrongly accused: Chloé", "All the others bought").sees("Caught").tap("Chloé")
    phone.never_sees("Caught").tap("Everyone bought", "Record")
    sees_totals(phone, 3, -1, 2, 1, 1)


def test_guests_join_and_leave_between_rounds(new_phone):
    phone = sit_down(new_phone(), Script(FIVE).start("candyman", FIVE[:4]))
    phone.tap("Enter the round", "Anaïs", "Basile", "Everyone bought", "Record")
    phone.tap("More", "Someone comes or goes", "Someone joins", "Éloïse", "Record")
    phone.tap(
        "More", "Someone comes or goes", "Someone leaves", "Anaïs", "Record", "Enter the round"
    )
    assert phone.choices() == FIVE[1:]
    phone.tap("Éloïse", "Chloé", "Everyone bought", "Record")
    sees_totals(phone, 2, 1, 1, 2, 2)
    expect(sheet(phone).get_by_role("cell", name="Not at the table")).to_have_count(2)
    phone.tap("More", "End the game now").sees("Anaïs, Djamel and Éloïse win!")


def test_roles_that_are_already_known_are_not_asked_again(new_phone):
    script = played(FIVE, 0)
    phone = sit_down(new_phone(), script).tap("Enter the round")
    phone.page.evaluate(
        """picks => {
            const { state } = history;
            history.replaceState({ ...state, draft: { ...state.draft, picks } }, "");
            dispatchEvent(new PopStateEvent("popstate"));
        }""",
        script.seats({"candyman": "Chloé", "police": "Anaïs"}),
    )
    phone.tap("Everyone bought", "Record")
    sees_totals(phone, 0, 1, 3, 1, 1)


def test_names_and_round_numbers_stay_in_view_on_a_sheet_of_thirty(new_phone):
    phone = sit_down(new_phone(width=320), played(CROWD, 14, target=100))
    frame = phone.page.get_by_role("region", name="Score sheet")
    frame.evaluate("frame => { frame.scrollIntoView(); frame.scrollTo(1e4, 1e4); }")
    expect(sheet(phone).get_by_role("columnheader", name=CROWD[-1])).to_be_in_viewport(ratio=0.9)
    expect(phone.button("Correct round 1")).to_be_in_viewport(ratio=0.9)
    phone.fits()
    phone.sees("Slide the sheet sideways")


def test_the_charts_levels_never_overlap(new_phone):
    script = played(CROWD, 15, target=100)
    phone = sit_down(new_phone(), script).sees("The game in a picture")
    levels = phone.page.get_by_role("img", name="Each player’s total").locator("text.end")
    tops = sorted(level.bounding_box()["y"] for level in levels.all())
    assert len(tops) == 3  # The first Candyman's −1 is too near 0 to have a line.
    assert all(below - above > 10 for above, below in pairwise(tops))


def test_a_guest_who_joined_during_a_round_is_not_among_everyone_who_bought(new_phone):
    script = Script(FIVE).start("candyman", FIVE[:4])
    script.play("join", player="Éloïse")
    phone = sit_down(new_phone(), script).tap("Enter the round", "Anaïs", "Basile")
    phone.sees("Did Éloïse arrive in time").tap("Starts with the next", "Everyone bought", "Record")
    sees_totals(phone, 2, 0, 1, 1, 0)
    phone.tap("Enter the round", "Anaïs", "Basile", "Everyone bought", "Record")
    sees_totals(phone, 5, 0, 2, 2, 1)
