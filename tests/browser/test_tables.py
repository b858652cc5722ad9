"""Several tables at once, from the host's phone."""

import pytest
from playwright.sync_api import expect

from host.evening.evening import Evening
from tests.support.crowd import crowd


def opened(phone, script):
    phone.laptop.send(script)
    return phone.open(f"/e/{script.id}").sees("New game")


def stored(phone, script):
    return Evening(phone.saved().laptop.entries(script.id))


@pytest.mark.offline
@pytest.mark.journey
def test_a_host_out_of_range_seats_everyone_twice_and_finds_a_latecomer_a_table(phone):
    script = crowd(34)
    script.write("status", guest=script.ids["Zoé"], status="absent")
    opened(phone, script).context.set_offline(True)
    phone.tap("Seat everyone", "Assassin", "Candyman", "One more", "Propose tables")
    phone.tap("Hugo", "Move here").sees("Hugo has no table.").tap("Start 4 tables")
    phone.sees("At a table: 32 of 33", "Has not played yet").tap("Join:")
    phone.sees("Hugo joins", "Everyone is playing.")

    phone.tap("Seat everyone").sees("Seated: 0 of 33.")
    phone.tap("End the games under way", "Propose tables", "Start 4 tables")
    phone.sees("4 tables have started.").tap("Undo").sees("Starting ends 4 games under way.")
    phone.tap("Start 4 tables").sees("At a table: 33 of 33")
    phone.context.set_offline(False)
    evening = stored(phone, script)
    running = evening.running()
    assert [game.table_name for game in running] == [f"Table {n}" for n in (1, 2, 3, 4)]
    assert sorted(len(game.table.state.players) for game in running) == [8, 8, 8, 9]
    assert (len(evening.games), len(evening.unshelved())) == (12, 8)


def test_a_second_table_is_named_warned_of_and_kept_by_its_rematch(phone):
    script = crowd(13)
    script.write("child", guest=script.ids["Hugo"], child=True)
    opened(phone, script).never_sees("Seat everyone").tap("New game", "Love and Betrayal", "Jules")
    phone.sees("12 players").never_sees("Name of the table").tap("Hugo")
    phone.sees("Hugo is a child, and Love and Betrayal is for ages 16 and up.")

    script.start("assassin", list(script.ids)[:6])
    opened(phone, script).sees("Under way").tap("New game", "Assassin").sees("7 players")
    expect(phone.page.get_by_label("Name of the table")).to_have_value("Table 2")
    phone.tap("Anaïs").sees("Anaïs would be at two tables at once: still playing Assassin.")
    phone.tap("Anaïs", "Continue", "Our own cards").sees("Assassin · Table 2", "Assassin · Table 1")
    phone.tap("More", "Someone comes or goes", "Someone joins", "Basile").sees(
        "Basile would be at two tables at once"
    )
    phone.tap("Cancel", "More", "This table", "Name this table").type(
        "Name of the table", "table 1"
    )
    phone.tap("Rename").sees("Another table is called").type("Name of the table", " Terrace ")
    phone.tap("Rename", "More", "End the game now", "Rematch", "Continue").sees("Round 1")
    _, second, third = stored(phone, script).games.values()
    assert (third.done[0].entry.json["table"], third.rematch_of) == ("Terrace", second.id)


def test_guests_who_are_kept_apart_are_named_before_they_share_a_table(phone):
    script = crowd(10)
    script.write("apart", guests=script.seats(["Anaïs", "Hugo"]), apart=True)
    opened(phone, script).tap("New game", "Love and Betrayal", "Basile").sees("10 players")
    phone.never_sees("Better at different tables").tap("Back", "Candyman")
    phone.sees("Better at different tables").tap("Hugo").never_sees("Better at different tables")
    phone.tap("Continue", "Our own cards", "More", "Someone comes or goes", "Someone joins", "Hugo")
    phone.sees("For your eyes only", "Better at different tables", "Record anyway")
