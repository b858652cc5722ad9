"""From the first screen to a game, with the taps counted."""

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.script import Script

ELEVEN = list(NAMES[:11])


def typed(phone, game, own, others):
    return phone.tap(f"Play {game}").type("Your name", own).type("The others", others)


def evening_of(phone):
    phone.saved()
    return Evening(phone.laptop.entries(phone.page.url.split("/e/")[1].split("/")[0]))


def names(evening, guests):
    return [evening.guests[guest].name for guest in guests]


@pytest.mark.journey
def test_a_candyman_sheet_takes_three_taps_and_the_next_game_joins_its_evening(phone):
    typed(phone, "Candyman", ELEVEN[0], ", ".join(ELEVEN[1:])).sees("11 players")
    phone.tap("Continue", "Our own cards").sees("Round 1 of 15", "Enter the round")
    assert phone.taps == 3

    phone.tap("More", "End the game now").sees("Rematch")
    phone.open("/").sees("Evening of").tap("Play Candyman")
    phone.sees("11 players").tap("5 rounds", "Continue", "Begin play").sees("Round 1 of 5")
    evening = evening_of(phone)
    assert (names(evening, evening.guests), len(evening.games)) == (ELEVEN, 2)


@pytest.mark.journey
def test_amours_is_dealt_in_four_taps_and_my_role_asks_nothing(phone):
    typed(phone, "Love and Betrayal", "Hugo", "\n".join(ELEVEN))
    phone.tap("Continue", "Pass my phone", "Let the app deal").sees("Begin play")
    assert phone.taps == 4

    evening = evening_of(phone)
    (game,) = evening.games.values()
    assert game.table.deal and sorted(names(evening, game.table.state.players)) == sorted(ELEVEN)
    assert names(evening, evening.guests.hosts.values()) == ["Hugo"]
    phone.tap("Begin play", "My role").sees("I am not Hugo").never_sees("Which guest are you?")


@pytest.mark.journey
def test_couples_start_married_and_family_is_kept_apart(phone):
    typed(phone, "Love and Betrayal", ELEVEN[0], "\n".join(ELEVEN[1:]))
    phone.tap("Continue", "Pass my phone", "Couples and family", "Who starts married", *ELEVEN[:4])
    phone.tap("Done", "Who is kept apart", ELEVEN[0], ELEVEN[3], "Done", "Done")
    phone.sees("2 couples start married").tap("Let the app deal").sees("Begin play")
    evening = evening_of(phone)
    (game,) = evening.games.values()
    couples = [names(evening, couple.partners) for couple in game.table.state.couples]
    assert all(sorted(pair) in map(sorted, couples) for pair in (ELEVEN[:2], ELEVEN[2:4]))
    side_a = [first for first, _ in couples]
    assert (ELEVEN[0] in side_a) == (ELEVEN[3] in side_a)


def test_real_cards_lead_to_the_steps_for_dealing_them_then_to_the_couples(phone):
    typed(phone, "Love and Betrayal", ELEVEN[0], "\n".join(ELEVEN[1:]))
    phone.tap("Continue", "Our own cards").sees("cards of 5 couples").tap(
        "How to deal, step by step"
    )
    expect(phone.page.get_by_role("heading", name="Dealing the cards")).to_be_in_viewport()
    phone.tap("Back", "Enter the couples", *ELEVEN[:10], "Continue", "Record", "Begin play")
    (game,) = evening_of(phone.sees("Wedding")).games.values()
    assert (len(game.table.state.couples), game.table.deal) == (5, None)


def test_a_list_pasted_as_ones_own_name_makes_nobody_the_host(phone):
    phone.tap("Play Candyman").page.get_by_label("Your name").evaluate("""field => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text", "Ana\\nBob\\nCléo\\nDan");
        field.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
    }""")
    phone.sees("Type your name first.", "Cléo").type("Your name", "cleo").sees("4 players")


def test_a_large_party_goes_to_several_games_with_its_couples_together(phone):
    crowd = [f"{name} {initial}." for initial in "AB" for name in ELEVEN]
    typed(phone, "Love and Betrayal", crowd[0], "\n".join(crowd[1:]))
    expect(phone.button("Continue")).to_be_disabled()
    phone.tap("Several tables", "Couples and family", "Who starts married", *crowd[:12])
    phone.tap("Done", "Done", "Propose tables", "Start 2 tables").sees("2 tables have started.")
    evening = evening_of(phone)
    tables = [set(game.table.state.players) for game in evening.games.values()]
    assert len(evening.guests.married) == 6
    assert all(any(set(pair) <= at for at in tables) for pair in evening.guests.married.values())


@pytest.mark.offline
def test_the_first_game_needs_no_laptop_and_typing_outlasts_a_change_of_game(phone):
    phone.context.set_offline(True)
    typed(phone, "Love and Betrayal", "Léa", "Hugo, Inès et Jules").sees("Add 4 more.")
    phone.tap("Back", "Play White Magic, Black Magic").sees("4 players").tap("Continue")
    phone.tap("Draw who starts").sees("announces…")


def test_a_list_with_notes_is_checked_and_has_the_host_once(phone):
    typed(
        phone, "Candyman", "Léa", "Nom\tRéponse\nLéa\toui\nHugo\toui\nInès\toui\nZoé\tnon\nJo\toui"
    )
    phone.tap("10 rounds", "Continue", "Add 4 guests").sees("4 players")
    phone.tap("Continue", "Our own cards").sees("Round 1 of 10")


def test_a_prepared_party_asks_once_who_the_host_is_and_can_be_left_alone(phone, laptop):
    laptop.send(Script(ELEVEN))
    phone.sees("11 guests").tap("Play Assassin").sees("Which guest are you?").tap("Hugo")
    phone.sees("11 players").tap("Back", "Play Candyman").sees("11 players")
    phone.tap("Start another evening").type("Your name", "Léa").type("The others", "Al, Bo, Cy")
    evening = evening_of(phone.tap("Continue").sees("Our own cards"))
    assert names(evening, evening.guests) == ["Léa", "Al", "Bo", "Cy"]

    phone.open("/").tap("Play Candyman", "Start another evening")
    expect(phone.page.get_by_label("Your name")).to_have_value("Léa")
    evening = evening_of(phone.tap("The same guests as last time").sees("4 players"))
    assert names(evening, evening.guests.hosts.values()) == ["Léa"] and not evening.games
