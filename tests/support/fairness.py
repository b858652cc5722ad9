"""Checks that a random draw favours no outcome."""

from collections import Counter
from math import sqrt


def assert_uniform(outcomes, possible):
    """Pearson's chi-squared at p = 0.001, by the Wilson-Hilferty approximation."""
    counts, expected, freedom = Counter(outcomes), len(outcomes) / possible, possible - 1
    assert len(counts) == possible
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    assert statistic < freedom * (1 - 2 / (9 * freedom) + 3.09 * sqrt(2 / (9 * freedom))) ** 3
