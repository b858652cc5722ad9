from collections import Counter

from host.games import DEALERS
from host.games.assassin import deal
from host.games.roster import FEWEST, MOST


def test_the_role_cards_seat_every_table_of_both_games(in_chromium):
    page = in_chromium.open("assassin").page
    dealers = DEALERS["assassin"], DEALERS["candyman"]
    titles = {card.title: role for d in dealers for role, card in d.CARDS.items()}
    roles = [titles[title] for title in page.locator(".cut h2").all_inner_texts()]
    for players in range(FEWEST, MOST + 1):
        sheets = 1 + sum(players > most for most in (5, 14, 23))  # As the advice promises.
        for table in (
            deal.roles(players),
            deal.roles(players, without=deal.EXTRAS),
            ["candyman", "police", *["citizen"] * (players - 2)],
        ):
            assert Counter(table) <= Counter(roles[: 9 * sheets])
    assert len(roles) == 34
