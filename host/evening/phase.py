"""A game is prepared, then open for its roles and its lesson, then begun."""

from host.common.refusal import Refusal
from host.evening.table import SomeTable
from host.games import GAMES
from host.games.fields import Fields
from host.games.rules import State, advance


def is_under_way(rules: str, state: State) -> bool:
    """A game that still needs its couples or its cards cannot even be stopped."""
    try:
        advance(GAMES[rules], state, {"type": "stop"})
    except Refusal:
        return False
    return True


def is_play_event(event: object) -> bool:
    """Whether this event does more than change who is there, or end the game."""
    return Fields(event).text("type") not in ("join", "leave", "stop")


def follows_play(table: SomeTable) -> bool:
    """Whether the move that led here was play, beyond setting the game up."""
    move, previous = table.move, table.previous
    if not (previous and move and move.kind == "event"):
        return False
    return is_play_event(move.event) and is_under_way(table.rules, previous.state)


def has_play(table: SomeTable) -> bool:
    return any(map(follows_play, table.history()))
