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


def has_play(table: SomeTable) -> bool:
    """Whether anything was played, beyond setting the game up."""
    return any(
        is_play_event(past.move.event) and is_under_way(table.rules, past.previous.state)
        for past in table.history()
        if past.previous and past.move and past.move.kind == "event"
    )
