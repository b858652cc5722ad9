"""The evening's ranking, across all its games."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import TypeVar

from host.evening.evening import Evening
from host.evening.game import Game

T = TypeVar("T")

WIN, PLAY = 3, 1
PODIUM = 3


@dataclass(frozen=True)
class Standing:
    guest: str
    points: int
    wins: int
    played: int


def decided(evening: Evening) -> list[Game]:
    return [game for game in evening.unshelved() if winners(game)]


def winners(game: Game) -> set[str]:
    return {game.table.holder(seat) for seat in game.table.result().winners}


def standings(evening: Evening) -> list[Standing]:
    """Best first. A seat counts for whoever holds it at the end."""
    played, wins = Counter[str](), Counter[str]()
    for game in decided(evening):
        played.update({game.table.holder(seat) for seat in game.table.state.players})
        wins.update(winners(game))
    lines = [
        Standing(guest, WIN * wins[guest] + PLAY * (count - wins[guest]), wins[guest], count)
        for guest in evening.guests
        if (count := played[guest])
    ]
    return sorted(lines, key=lambda line: -line.points)


def ranks(totals: Iterable[T]) -> dict[T, int]:
    """The rank of each total, given best first. Ties share one, and use up the next ones."""
    found: dict[T, int] = {}
    for rank, total in enumerate(totals, 1):
        found.setdefault(total, rank)
    return found


@dataclass(frozen=True)
class Tier:
    rank: int
    points: int
    guests: list[str]


def podium(evening: Evening) -> list[Tier]:
    """Best first. Ties share a rank and use up the next ones: after two firsts comes a third."""
    tiers: list[Tier] = []
    for index, line in enumerate(standings(evening)):
        if tiers and tiers[-1].points == line.points:
            tiers[-1].guests.append(line.guest)
        elif index < PODIUM:
            tiers.append(Tier(index + 1, line.points, [line.guest]))
    return tiers
