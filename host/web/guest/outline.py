"""Each guest's games, so that their page never has to go through the whole evening."""

from functools import cached_property

from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.names import full_names
from host.evening.results import ended, ended_at, everyone_at, victors


class Ending:
    def __init__(self, game: Game) -> None:
        self.table, self.at = game.table, ended_at(game)

    @cached_property
    def winners(self) -> list[str]:
        return victors(self.table)


class Outline:
    """True until the evening's next entry. Each guest's lists have the latest first."""

    def __init__(self, evening: Evening) -> None:
        self.names = full_names(evening)
        self.running: dict[str, list[Game]] = {}
        self.endings: dict[str, list[Ending]] = {}
        for game in evening.running()[::-1]:
            for guest in set(map(game.table.holder, game.table.state.players)):
                self.running.setdefault(guest, []).append(game)
        for ending in map(Ending, ended(evening)):
            for guest in everyone_at(ending.table):
                self.endings.setdefault(guest, []).append(ending)
