"""Each guest's games, so that their page never has to go through the whole evening."""

from weakref import WeakKeyDictionary

from host.evening.evening import Evening
from host.evening.standings import standings
from host.evening.views.names import full_names
from host.evening.views.results import ended, everyone_at
from host.web.guest.past import Past
from host.web.guest.scores import Scoreboard


class Outline:
    """True until the evening's next entry. Its lists have the latest game first."""

    def __init__(self, evening: Evening, before: "Outline | None") -> None:
        self.length = len(evening.ids)
        self.names = full_names(evening)
        self.boards: dict[str, Scoreboard] = {}  # Of the running games.
        self.running: dict[str, list[Scoreboard]] = {}  # With those whose seat was handed over.
        for game in evening.running()[::-1]:
            board = before.boards.get(game.id) if before else None
            if not (board and board.stands(self.names)):
                board = Scoreboard(game, self.names)
            self.boards[game.id] = board
            for guest in everyone_at(game.table):
                self.running.setdefault(guest, []).append(board)
        over = ended(evening)
        self.past: Past = (
            before.past
            if before and before.past.stands(over, self.names)
            else Past(over, standings(evening), self.names)
        )

    def stands(self, evening: Evening) -> bool:
        return self.length == len(evening.ids)


OUTLINES: WeakKeyDictionary[Evening, Outline] = WeakKeyDictionary()


def outline(evening: Evening) -> Outline:
    """Worked out once an entry, so that a poll costs the same however large the evening."""
    known = OUTLINES.get(evening)
    if not known or not known.stands(evening):
        known = OUTLINES[evening] = Outline(evening, known)
    return known
