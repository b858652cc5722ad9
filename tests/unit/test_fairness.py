"""Every deal is valid, and every outcome as likely as any other, in both engines."""

import random
import secrets
from collections import Counter
from dataclasses import asdict
from itertools import combinations
from math import factorial

import pytest

from host.common import randomness
from host.games import DEALERS, GAMES
from host.games.fields import Fields
from host.games.rules import advance, begin
from tests.support.fairness import assert_uniform

EXTRAS = ("queen", "knight", "idiot")


def record_of(game, count):
    players = [f"P{number}" for number in range(count)]
    pairs = [players[index : index + 2] for index in range(0, count - 1, 2)]
    events = [{"type": "couples", "pairs": pairs}] if game == "amours" else []
    return {"game": game, "players": players, "events": events}


@pytest.fixture(params=["python", "javascript"])
def deals(request, monkeypatch):
    """Each seat's role in `times` deals, from the app's own shuffle fed with a seeded source."""
    rng = random.Random(1901)
    monkeypatch.setattr(secrets, "SystemRandom", lambda: rng)

    def in_python(record, times, options):
        rules, dealer = GAMES[record["game"]], DEALERS[record["game"]]
        game = begin(rules, Fields(record))
        for event in record["events"]:
            game = advance(rules, game, event)
        dealt = [
            dealer.deal(game, randomness.shuffle(dealer.size(game)), Fields(options))
            for _ in range(times)
        ]
        return [[asdict(dealer.role(each, game, seat)) for seat in game.players] for each in dealt]

    def in_javascript(record, times, options):
        words = [rng.getrandbits(32) for _ in range(times * len(record["players"]))]
        found = request.getfixturevalue("twin").call("deals", record, options, words, times)
        return [each["roles"] for each in found]

    return in_python if request.param == "python" else in_javascript


def test_the_check_notices_a_naive_shuffle():
    rng, outcomes = random.Random(1), []
    for _ in range(6000):
        order = [0, 1, 2, 3]
        for index in range(4):
            other = rng.randrange(4)
            order[index], order[other] = order[other], order[index]
        outcomes.append(tuple(order))
    with pytest.raises(AssertionError):
        assert_uniform(outcomes, 24)


def test_lovers_make_one_circle_across_the_sides_at_every_size(deals):
    for count in range(8, 17):
        for roles in deals(record_of("amours", count), 20, {}):
            assert [role["card"] for role in roles] == ["lover"] * (count // 2 * 2) + ["cupid"] * (
                count % 2
            )
            lover = [int(role["seats"]["lover"][1:]) for role in roles if role["seats"]]
            seat, visited = 0, set()
            for _ in range(count // 2):
                assert lover[seat] % 2 == 1 and lover[lover[seat]] == seat
                seat = lover[seat] - 1
                visited.add(seat)
            assert len(visited) == count // 2


def test_each_table_gets_exactly_its_cast(deals):
    subsets = [list(chosen) for size in range(4) for chosen in combinations(EXTRAS, size)]
    for count in range(4, 31):
        casts = [("candyman", [], ["candyman", "police"])]
        for without in subsets:
            extras = [card for card in EXTRAS if count >= 6 and card not in without]
            casts.append(("assassin", without, ["assassin", "police", *extras]))
        for game, without, cast in casts:
            [roles] = deals(record_of(game, count), 1, {"without": without})
            assert Counter(role["card"] for role in roles) == Counter(
                cast + ["citizen"] * (count - len(cast))
            )


@pytest.mark.parametrize(
    ("game", "count", "possible"),
    [
        ("amours", 8, factorial(3)),
        ("amours", 13, factorial(5)),
        ("candyman", 7, 7 * 6),
        ("assassin", 6, factorial(6)),
    ],
)
def test_every_outcome_is_equally_likely(deals, game, count, possible):
    assert_uniform(
        [str(roles) for roles in deals(record_of(game, count), max(3000, 15 * possible), {})],
        possible,
    )
