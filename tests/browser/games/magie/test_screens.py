import pytest
from playwright.sync_api import expect

from tests.support.games.magie.tour import magie
from tests.support.script import NAMES


def show(phone, script):
    return phone.open(phone.laptop.send(script).path)


def record(phone, *buttons):
    """Enters one event, within the budget of three taps."""
    before = phone.taps
    phone.tap(*buttons, "Record")
    expect(phone.button("Undo")).to_be_visible()
    assert phone.taps - before <= 3
    return phone


def holds(phone, **hands):
    """The table of hands, from top to bottom."""
    table = phone.page.get_by_role("table").filter(has_text="Player")
    expect(table.get_by_role("rowheader")).to_have_text(list(hands))
    expect(table.get_by_role("cell")).to_have_text([str(size) for size in hands.values()])


def pile(phone, row, value):
    rows = phone.page.get_by_role("table", name="The two rows")
    return rows.get_by_role("row", name=row).get_by_role("cell").nth(value - 1)


def offers(phone, *piles):
    expect(phone.page.locator(".dock .magie-card")).to_have_text(list(piles))


@pytest.mark.journey
def test_a_whole_game_takes_three_taps_an_event_and_ends_in_a_rematch(phone):
    script = phone.laptop.send(magie())
    phone.open(f"/e/{script.id}/new/magie")
    phone.tap("Nobody", "Chloé", "Anaïs", "Basile", "Continue")
    record(phone, "Basile: 1 white", "2").sees("Chloé to play")
    offers(phone, "1 white", "2 white", "1 black")
    record(phone, "1 white", "3")
    expect(pile(phone, "White", 1)).to_have_accessible_name("5 cards, last pile of the row")
    record(phone, "Cheat!", "Anaïs: A wrong card").sees("Chloé picks up 5 cards.", "Anaïs to play")
    holds(phone, Chloé=19, Anaïs=17, Basile=15)
    expect(phone.button("Cheat!")).to_be_disabled()
    record(phone, "1 black", "1")
    record(phone, "Cheat!", "Chloé: All true").sees("Chloé picks up 1 card.")
    record(phone, "1 black", "15").sees("Basile has no cards left!")
    offers(phone)
    record(phone, "Nobody calls").sees("Basile wins!").saved()
    holds(phone, Basile=0, Anaïs=16, Chloé=20)

    phone.tap("Rematch", "Continue").sees("Who starts, and on which row?")
    expect(phone.page.locator(".magie-choice .row-text")).to_have_text(["Chloé", "Anaïs", "Basile"])


def test_the_deal_fits_the_table_and_naming_the_winner_is_enough(phone):
    deals = {
        3: (["3", "14", "17"], "1 rotten card"),
        4: (["2", "10", "12"], "2 rotten cards and 2 numbered cards"),
        5: (["2", "8", "10"], "2 numbered cards"),
    }
    paths = {players: phone.laptop.send(magie(NAMES[:players])).path for players in deals}
    for players, (hand, aside) in deals.items():
        phone.open(paths[players]).sees(f"Set aside {aside}.")
        expect(phone.page.get_by_role("cell")).to_have_text(hand)
    record(phone, "Just name the winner", "Chloé").sees("Chloé wins!")
    phone.never_sees("Cards in hand")


def test_rows_lock_at_six_then_restart_on_the_old_cards(phone):
    show(phone, magie(white=6, black=5)).sees("The white row is locked.")
    offers(phone, "5 black", "6 black")
    record(phone, "6 black", "1").sees("Both rows are at 6")
    expect(phone.page.get_by_role("img", name="locked")).to_have_count(2)
    offers(phone, "1 white", "1 black")
    record(phone, "1 white", "1")
    expect(pile(phone, "Black", 6)).to_have_accessible_name("1 card, from before the restart")
    record(phone, "Cheat!", "Basile: A wrong card").sees("Anaïs picks up 2 cards.")


def test_a_challenged_last_card_wins_only_if_the_pile_is_true(phone):
    record(show(phone, magie(white=1)), "1 white", "17").tap("Cheat!")
    expect(phone.button("Basile: All true")).to_have_count(0)
    phone.tap("Anaïs: A wrong card", "Record").sees("Basile picks up 18 cards.", "Chloé to play")
    phone.tap("Undo").sees("Basile has no cards left!")
    phone.tap("Redo")
    holds(phone, Anaïs=16, Basile=18, Chloé=17)
    phone.button("Correct").first.tap()
    phone.tap("The pile", "All true").sees("This ends the game.")
    phone.tap("Record").sees("Basile wins!")
    holds(phone, Basile=0, Chloé=17, Anaïs=34)


def test_a_correction_changes_the_hands_unless_it_breaks_a_later_play(phone):
    show(phone, magie(white=2))
    first_play = phone.button("Correct").last
    first_play.tap()
    phone.tap("Cards put down", "4", "Record")
    holds(phone, Anaïs=13, Basile=16, Chloé=17)
    first_play.tap()
    phone.tap("Announces", "1 black").sees("impossible")
    expect(phone.button("Record")).to_be_disabled()
    phone.tap("Cancel")
    offers(phone, "2 white", "3 white", "1 black")
