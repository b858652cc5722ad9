"""Estimates the memory that each entry adds to a fold, before it is folded.

The time that it takes is in proportion, so one limit on the total bounds both.
"""

from typing import get_args

from host.evening import kinds
from host.evening.entry import Entry
from host.evening.evening import Evening
from host.evening.game import Game
from host.store.logs.stored_entries import StoredEntry

# Those that make a new state.
STEPS = [each.kind for each in get_args(kinds.Move | kinds.Correction)]

# Bytes, measured on CPython.
EVENING = 10_000
GAME = 20_000  # With its panel and its lesson on the guests' pages.
ENTRY = 400
STEP = 400
MOVE, SEAT = 450, 40  # Undo keeps the state after each move, and that grows with the table.
FEWEST_SEATS = 13  # A small table has its cards instead.
NOTE = 400  # By each running game, of who holds a phone.
VALUE = 100  # In a list that the fold reads.
USUAL_VALUES = 24  # Those of an entry that the weights above allow for.


class Weights:
    def __init__(self, evening: Evening) -> None:
        self.evening = evening
        self.long_moves: dict[str, int] = {}  # What their lists weigh, again at each replay.

    def weigh(self, entry: StoredEntry) -> int:
        weight = ENTRY + len(entry.body) + VALUE * len(entry.saw or ())
        if entry.kind == kinds.Game.kind:
            return weight + GAME
        if entry.kind in (kinds.Host.kind, kinds.Admit.kind):
            return weight + NOTE * len(self.evening.under_way)
        if entry.kind == kinds.Announce.kind:
            return weight + STEP
        if entry.kind in STEPS and (game := self.evening.games.get(entry.label("game"))):
            weight += STEP + move_weight(game) + lists_weight(entry) + self.replayed(game, entry)
        return weight

    def replayed(self, game: Game, entry: Entry) -> int:
        """A correction makes every move since its target again."""
        weight, each, target = 0, move_weight(game), entry.json.get("target")
        for past in game.table.history() if entry.kind in kinds.CORRECTIONS else ():
            if not past.move or past.move.id == target:
                break
            weight += each + self.long_moves.get(past.move.id, 0)
        return weight

    def remember(self, entry: StoredEntry) -> None:
        """Once it is folded."""
        if entry.kind in STEPS and (weight := lists_weight(entry)):
            move = entry.text("target") if entry.kind == kinds.Amend.kind else entry.id
            # What an `insert` amends is counted on the last move, which every replay goes over.
            if entry.kind == kinds.Insert.kind and entry.has("amends"):
                game = self.evening.games[entry.text("game")]
                move = game.table.move.id if game.table.move else move
            self.long_moves[move] = max(weight, self.long_moves.get(move, 0))


def move_weight(game: Game) -> int:
    return MOVE + SEAT * max(FEWEST_SEATS, len(game.table.state.players))


def lists_weight(entry: StoredEntry) -> int:
    values = sum(map(entry.body.count, (b",", b"[", b"{")))
    return VALUE * max(0, values - USUAL_VALUES)
