"""How the evening's games ended, and who sat in them. Public facts only."""

from collections.abc import Iterable
from dataclasses import dataclass

from host.evening import kinds
from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.table import SomeTable


@dataclass(frozen=True)
class Takeover:
    seat: str
    gone: str
    guest: str


def ended(evening: Evening) -> list[Game]:
    """The last to end first, by arrival in the log: a phone's clock can jump."""
    games = [game for game in evening.unshelved() if game.table.state.over]
    return sorted(games, key=lambda game: ending(game).position)[::-1]


def ending(game: Game) -> kinds.Parsed:
    """A late correction does not end the game again, unless it is what ended it."""
    entry = game.done[-1].entry
    for step in reversed(game.done):
        if not step.table.state.over:
            break
        entry = step.entry
    return entry


def victors(table: SomeTable) -> list[str]:
    """A win goes to whoever holds the seat at the end, once even if they hold two."""
    return list(dict.fromkeys(map(table.holder, table.result().winners)))


def takeovers(table: SomeTable) -> list[Takeover]:
    """In the order that they happened."""
    found = []
    for after in table.history() if table.holders else ():
        if after.previous and after.move and after.move.kind == "seat":
            seat = after.move.seat
            found.append(Takeover(seat, after.previous.holder(seat), after.holder(seat)))
    return [each for each in reversed(found) if each.gone != each.guest]


def everyone_at(table: SomeTable) -> set[str]:
    """With those who have since handed their seat over."""
    return {*table.state.players, *(each.guest for each in takeovers(table))}


def batches(names: Iterable[str], letters: int) -> list[list[str]]:
    """A long list in parts, each of about so many letters at most. No name is split."""
    parts: list[list[str]] = []
    room = 0
    for name in names:
        if len(name) > room:
            parts.append([])
            room = letters
        parts[-1].append(name)
        room -= len(name) + len(", ")
    return parts
