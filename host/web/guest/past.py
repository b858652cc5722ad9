"""The games that are over, and the standings that they give."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from host.evening.game import Game
from host.evening.standings import Standing
from host.evening.views.results import ending, everyone_at, victors
from host.web.guest.scores import Scoreboard


class Ending:
    def __init__(self, board: Scoreboard) -> None:
        self.board, self.position = board, ending(board.game).position

    @cached_property
    def winners(self) -> list[str]:
        return victors(self.board.table)


@dataclass(frozen=True)
class Place:
    rank: int
    standing: Standing


class Past:
    """It outlives the entries that end no game, which are nearly all of them."""

    def __init__(
        self, games: Sequence[Game], ranking: Sequence[Standing], names: dict[str, str]
    ) -> None:
        self.tables, self.names = [(game.table, game.table_name) for game in games], names
        self.endings: dict[str, list[Ending]] = {}  # Each guest's, the latest first.
        for game in games:
            end = Ending(Scoreboard(game, names))
            for guest in everyone_at(game.table):
                self.endings.setdefault(guest, []).append(end)
        ranks: dict[int, int] = {}  # A tie shares one, as on the host's phone.
        self.places = {
            line.guest: Place(ranks.setdefault(line.points, number), line)
            for number, line in enumerate(ranking, 1)
        }

    def stands(self, games: Sequence[Game], names: dict[str, str]) -> bool:
        return self.tables == [(g.table, g.table_name) for g in games] and self.names == names
