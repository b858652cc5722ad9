"""The deck against the published cards, and a few simulated games against the rules."""

from collections import Counter
from random import Random

import pytest
from click.testing import CliRunner

from benchmarks.contrats import game as simulation
from benchmarks.contrats.__main__ import main
from benchmarks.contrats.strategies import STRATEGIES
from benchmarks.contrats.table import HIDEOUT, Table
from host.games import contrats
from host.games.contrats import deck
from host.games.record import score

PLAYABLE = [card for pile in deck.PILES.values() for card in pile]


def seated(count):
    return {str(seat): STRATEGIES[seat % len(STRATEGIES)] for seat in range(count)}


def test_the_seven_samples_are_in_the_deck_as_published():
    samples = {card.name: card for card in (*PLAYABLE, *deck.CONTRACTS) if card.sample}
    assert list(samples) == [
        "Route change", "Disguise", "Laser sight", "Informant’s tip",
        "Change of target", "Break-in", "Senator Brady",
    ]  # fmt: skip
    for name, pile in (("Route change", deck.OPERATION), ("Disguise", deck.COVER)):
        assert samples[name] in pile
        assert (samples[name].bonus, samples[name].penalty) == (2, 2)
    assert samples["Senator Brady"].face() == {
        "title": "Senator Brady",
        "operation": 10,
        "cover": 5,
        "reward": 25,
        "needs": ["Sniper rifle", "Laser sight"],
    }


def test_the_contracts_are_distinct_in_order_and_each_in_one_price_band():
    assert len({card.name for card in deck.CONTRACTS}) == len(deck.CONTRACTS) >= 24
    assert len({card.art for card in deck.CONTRACTS}) == len(deck.CONTRACTS)
    rewards = [card.reward for card in deck.CONTRACTS]
    assert rewards == sorted(rewards)
    assert all(sum(reward in band for band in deck.BANDS) == 1 for reward in rewards)
    assert {item for card in deck.CONTRACTS for item in card.needs} == set(deck.EQUIPMENT)


@pytest.mark.parametrize("count", [2, 3, 4, 5])
def test_simulated_games_end_and_replay_as_records(count):
    for seed in range(5):
        table, _ = simulation.play_game(seated(count), Random(seed))
        record = {"game": "contrats", "players": list(seated(count)), "events": table.events}
        assert score(record) == contrats.result(table.game)
        assert table.game.over


def test_no_card_is_lost_or_made_and_no_hideout_overflows():
    table = Table(tuple(seated(5)), Random(1))
    while not table.game.over:
        player = table.chance.choice(table.game.free)
        simulation.take_turn(table, player, seated(5)[player])
        places = [*table.piles.values(), *table.discards.values()]
        for seat in table.seats.values():
            assert len(seat.hand) <= HIDEOUT
            places += [seat.hand, seat.equipment]
            places += [cards for line in seat.lines.values() for cards in (line.own, line.rivals)]
        found = Counter(card for place in places for card in place)
        assert found == {card: card.copies for card in PLAYABLE}


def test_a_simulated_player_cannot_see_what_lies_face_down():
    def view(index):
        table = Table(("me", "rival"), Random(1))
        table.seats["me"].lines["cover"].rivals.append(deck.COVER[index])
        table.seats["rival"].lines["operation"].own.append(deck.OPERATION[index])
        table.seats["rival"].hand[0] = deck.OPERATION[index]
        return table.view("me")

    assert view(0) == view(1)


def test_the_same_seed_gives_the_same_report():
    first, again, other = (
        CliRunner().invoke(main, ["--games", "3", "--seed", seed]).output for seed in "112"
    )
    assert "| Ended by the rules | 100.00% |" in first
    assert first == again != other


def test_the_house_rule_takes_a_card_from_the_first_of_two_players_only():
    def hands(count):
        table = Table(tuple(seated(count)), Random(1), house_rule=True)
        return [len(seat.hand) for seat in table.seats.values()]

    assert (hands(2), hands(3)) == ([4, 5], [5, 5, 5])
