"""Who plays whom, in a game that introduces its players."""

from host.evening.game import Game
from host.games import CASTINGS
from host.games.definition import Cast
from host.games.fields import Fields


def cast_of(game: Game) -> Cast | None:
    """The game is told whether there is a deal, and nothing of what it holds."""
    casting = CASTINGS.get(game.rules)
    if not casting or not (played := [table for table, _move in game.table.plays()]):
        return None
    first = played[-1]
    assert first.move and first.move.kind == "event"
    event = Fields(first.move.event)
    return casting.cast(game.id, first.state, event, game.table.deal is not None)
