import random
from math import factorial

from host.games.amours.rules import draw_couples
from tests.rules.test_fairness import assert_uniform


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
