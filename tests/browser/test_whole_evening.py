"""A wedding's eve for 34, from the door to the standings, on five phones."""

from collections import Counter
from itertools import combinations

import pytest
from playwright.sync_api import expect

from host.evening.evening import Evening
from host.evening.standings import standings
from host.evening.views.names import short_names
from tests.support.crowd import crowd
from tests.support.door import arrive, knock_unseen, let_in, open_door

LATE = ("Hugo", "Inès", "Zoé")
MOST_TAPS = 57


def scan(phone, host):
    phone.page.goto(host.page.locator(".invitation small").inner_text())
    return phone


def play_a_round(phone, game):
    """The first seat sells to everyone, which is all that it takes to win."""
    phone.tap("Enter the round")
    for question in ("Who was the Candyman?", "Who was the officer?"):
        phone.tap(phone.sees(question).choices()[0])
    phone.tap("Everyone bought", "Record")
    return game.table.state.players[0]


def pairs(games):
    return {frozenset(two) for game in games for two in combinations(game.table.state.players, 2)}


@pytest.mark.offline
@pytest.mark.journey
def test_an_evening_of_34_with_a_door_four_tables_two_captains_and_a_cohost(phone, new_phone):
    host, laptop, script = phone, phone.laptop, crowd(33)
    for name in LATE:
        script.write("status", guest=script.ids[name], status="absent")
    laptop.send(script)

    def stored():
        return Evening(laptop.entries(script.id))

    link = open_door(host, script.id)
    guest = arrive(host, new_phone(), link, "Hugo")
    for name in (*LATE[1:], "Odile"):
        let_in(host, knock_unseen(laptop, link, name))
    host.open(script.path).sees("34 guests").tap("Guests", "Invite a co-host")
    cohost = scan(new_phone(), host).sees("34 guests")

    host.open(script.path).tap("Seat everyone", "Candyman", "One more")
    host.tap("Propose tables", "Start 4 tables").sees("At a table: 34 of 34").saved()
    first = stored().running()
    assert sorted(len(game.table.state.players) for game in first) == [8, 8, 9, 9]
    [hugos] = (game for game in first if game.table.seat_of(script.ids["Hugo"]))
    guest.sees(hugos.table_name)

    captains = []
    for game in first[:2]:
        host.open(f"{script.path}/g/{game.id}").tap("More", "This table", "Invite a captain")
        captains.append(scan(new_phone(), host).sees(f"Candyman · {game.table_name}"))
        host.sees("Who has this phone?").tap(host.choices()[0]).never_sees("Who has this phone?")
    near, away = captains
    name = stored().guests[first[0].table.state.players[0]].name
    away.kept()
    away.context.set_offline(True)
    away.tap("More").never_sees("This table").tap("The deal", "Pass my phone")
    away.sees("Give the phone to").page.go_back()
    away.open(f"{script.path}/g/{first[1].id}")
    winners = [play_a_round(each, game) for each, game in zip(captains, first, strict=False)]
    for captain in captains:
        captain.tap("More", "End the game now")
    away.sees("wins!").has_unsent()
    near.tap("Rematch", "Continue").sees("Round 1 of 15").saved()
    winners.append(play_a_round(cohost.open(f"{script.path}/g/{first[2].id}"), first[2]))
    host.open(f"{script.path}/room").sees("Round 2 of 15", f"Captain: {name}")
    away.context.set_offline(False)
    away.saved()
    host.sees(f"{short_names(stored())[winners[1]]} wins.")

    host.tap("Seat everyone", "End the games under way", "Propose tables", "Start 4 tables")
    host.sees("At a table: 34 of 34").saved()
    second = stored().running()
    assert len(second) == 4 and len(pairs(first) & pairs(second)) < len(pairs(first)) / 5
    near.sees("Nobody wins.").open(script.path).sees("Your table").never_sees("Under way")
    winners.append(play_a_round(cohost.open(f"{script.path}/g/{second[0].id}"), second[0]))
    cohost.tap("More", "End the game now").sees("wins!").saved()

    evening = stored()
    names, ranking = short_names(evening), standings(evening)
    assert Counter({line.guest: line.wins for line in ranking if line.wins}) == Counter(winners)
    for organiser in (host, cohost):
        table = organiser.open(f"{script.path}/standings").page.get_by_role("table")
        expect(table.get_by_role("rowheader")).to_have_text([names[each.guest] for each in ranking])
        expect(table.locator("tbody td:nth-last-child(2)")).to_have_text(
            [str(each.points) for each in ranking]
        )

    host.open(f"{script.path}/g/{first[1].id}/captain").tap("Take it back", "Take it back")
    away.sees("Nothing here").open("/").sees("This phone holds no evening now.")
    assert sum(each.taps for each in (host, cohost, *captains)) <= MOST_TAPS
