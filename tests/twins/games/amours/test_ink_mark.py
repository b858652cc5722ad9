import random

from host.evening.views.stamp import ink_mark


def test_the_phone_and_the_laptop_make_the_same_marks(twin):
    rng = random.Random(1901)
    deals = ["".join(rng.choices("0123456789abcxyz", k=rng.randint(8, 40))) for _ in range(200)]
    marks = [ink_mark(deal) for deal in deals]
    assert twin.call("amours/inkMarks", deals) == marks
    assert len(set(marks)) > 195
