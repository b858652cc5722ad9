"""Who loved whom in a game that is over, and whether the room may be told."""

from dataclasses import dataclass
from itertools import takewhile

from host.evening.game import Game
from host.evening.table import SomeTable
from host.evening.views.shown import as_shown
from host.games import DEFINITIONS
from host.games.awards import Affair


@dataclass
class Romance:
    """An affair between the guests who held its seats."""

    lovers: list[str]
    spouses: list[str]  # Of each lover, when it began.
    later: bool  # It began in the course of play.
    fate: str = ""


def has_affairs(game: Game) -> bool:
    """With real cards or chosen lovers there is no deal, and so nothing to tell."""
    table = game.table
    return bool(table.state.over and table.deal and DEFINITIONS[game.rules].affairs)


def is_revealed(game: Game) -> bool:
    """On purpose, and since it ended: a game that has run again must be revealed again."""
    since_the_end = list(takewhile(lambda step: step.table.state.over, reversed(game.done)))
    deal = game.table.deal
    return any(
        note.entry.kind == "reveal"
        and note.entry.seat is None
        and (deal and note.deal == deal.id)
        and any(step is note.step for step in since_the_end)
        for note in game.notes
    )


def standing(table: SomeTable) -> dict[tuple[str, ...], Affair]:
    """By the guests in them. Once an event has contradicted the deal, nobody knows."""
    affairs, deal = DEFINITIONS[table.rules].affairs, table.deal
    if not affairs or not deal or deal.contradicted_by:
        return {}
    found = affairs(deal.secrets, table.state)
    return {tuple(sorted(map(table.holder, each.lovers))): each for each in found}


def romances(game: Game) -> list[Romance]:
    """In the order that they began. Nothing, unless the game is over and revealed."""
    if not (has_affairs(game) and is_revealed(game)):
        return []
    fate = DEFINITIONS[game.rules].fate
    told: list[Romance] = []
    going: dict[tuple[str, ...], tuple[Affair, Romance]] = {}
    played = False
    for table in as_shown(game):
        if table.move and table.move.kind == "deal" and not played:
            told, going = [], {}  # A deal that was replaced before any play is none.
        now, move = standing(table), table.played()
        trusted = table.deal and not table.deal.contradicted_by
        for pair in going.keys() - now.keys():
            affair, romance = going.pop(pair)
            romance.fate = fate(move.event, affair) if fate and move and trusted else ""
        played = played or bool(move and table.deal)
        for pair, affair in now.items():
            if pair not in going and not table.state.over:
                lovers, spouses = (
                    list(map(table.holder, seats)) for seats in (affair.lovers, affair.spouses)
                )
                told.append(Romance(lovers, spouses, played, "hidden"))
                going[pair] = affair, told[-1]
    return told
