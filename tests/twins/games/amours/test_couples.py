import random
from math import factorial

from host.games.amours.rules import draw_couples
from tests.support.fairness import assert_uniform


def test_couples_cross_the_sides_and_come_in_seat_order():
    orders = iter([[2, 0, 1], [1, 0]])
    pairs = draw_couples("ABC", "xy", "xABCy", lambda size: next(orders))
    assert pairs == [("A", "x"), ("C", "y")]


def test_either_side_may_be_the_larger():
    assert draw_couples("AB", "xyz", "ABxyz", range) == [("A", "x"), ("B", "y")]


def test_couples_and_cupid_are_drawn_uniformly():
    rng = random.Random(1901)

    def draw(size):
        return rng.sample(range(size), size)

    draws = [str(draw_couples("ABCDE", "wxyz", "ABCDEwxyz", draw)) for _ in range(4000)]
    assert_uniform(draws, factorial(5))


def test_the_phone_draws_couples_and_cupid_uniformly(twin):
    rng = random.Random(1901)
    words = [rng.getrandbits(32) for _ in range(4000 * 9)]
    draws = twin.call("amours/couples", list("ABCDE"), list("wxyz"), words, 4000)
    assert_uniform([str(pairs) for pairs in draws], factorial(5))


def test_the_phone_and_the_laptop_draw_the_same_couples(twin):
    rng = random.Random(1901)
    for count in range(8, 17):
        seats = [f"P{number}" for number in range(count)]
        for half in (count // 2, count - count // 2):
            drawn = rng.sample(seats, count)
            sides = drawn[:half], drawn[half:]
            orders = [rng.sample(range(len(side)), len(side)) for side in sides]
            found = twin.call("amours/couplesFrom", *sides, seats, orders)
            pairs = draw_couples(*sides, seats, lambda size, left=orders: left.pop(0))
            assert found == [list(pair) for pair in pairs]
