"""What a log's line says of a game's steps, before it is folded."""

from host.evening import kinds


def identity(move: kinds.Move) -> str:
    """A move that a settlement recorded `again` has a new id, and is still the same move."""
    return move.id if move.again is None else move.again
