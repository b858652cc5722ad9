"""What a programme's tables need. A pack serves one round after another, so the most at once."""

from collections import Counter
from collections.abc import Collection
from itertools import zip_longest

from host.evening.programme import Programme
from host.games import DEFINITIONS
from host.games.definition import Need


def kit_owner(game: str) -> str:
    """The game whose kit this one is played with."""
    kit = DEFINITIONS[game].kit
    return (kit and kit.borrowed_from) or game


def needs_of(game: str) -> list[Need]:
    kit = DEFINITIONS[kit_owner(game)].kit
    return [*(kit.supplies if kit else ()), *DEFINITIONS[game].needs]


def moments(programme: Programme) -> list[list[tuple[str, int]]]:
    """The tables that play at once, as games and sizes: each round's, with those behind it."""
    behind, *rounds = (
        [(game, size) for game, sizes in each.tables.items() for size in sizes]
        for each in (programme.behind, *programme.rounds)
    )
    return [behind + tables for tables in rounds] or [behind]


def to_bring(programme: Programme) -> list[tuple[Need, int]]:
    named: dict[str, Need] = {}
    most: Counter[str] = Counter()
    for tables in moments(programme):
        at_once: Counter[str] = Counter()
        for game, size in tables:
            for need in needs_of(game):
                named.setdefault(need.label, need)
                at_once[need.label] += need.count(size)
        most |= at_once
    return [(need, most[label]) for label, need in named.items() if most[label]]


def copies(programme: Programme, games: Collection[str]) -> list[int]:
    """Of something that each table of these games takes: the most players that each copy serves."""
    sizes = (
        sorted((size for game, size in tables if game in games), reverse=True)
        for tables in moments(programme)
    )
    return [max(served) for served in zip_longest(*sizes, fillvalue=0)]
