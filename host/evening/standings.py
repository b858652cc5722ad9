"""The evening's ranking, across all its games."""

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
    games = [
        ({game.table.holder(s) for s in game.table.state.players}, winners(game))
        for game in decided(evening)
    ]
    lines = []
    for guest in evening.guests:
        played, wins = (sum(guest in game[side] for game in games) for side in (0, 1))
        if played:
            lines.append(Standing(guest, WIN * wins + PLAY * (played - wins), wins, played))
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
