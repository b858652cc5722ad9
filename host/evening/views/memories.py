"""What an evening leaves behind: its weddings, its honours, and each game's record."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.table import SomeTable
from host.games import DEFINITIONS
from host.games.awards import Feat
from host.games.rules import Move, State


@dataclass(frozen=True)
class Wedding:
    spouses: list[str]
    witnesses: list[str]
    at: int
    rules: str  # The game whose certificate it gets.
    table: str


@dataclass(frozen=True)
class Honour:
    title: str
    measure: str
    guests: list[str]
    count: int
    award: str  # Its name.


AWARDS = [award for game in DEFINITIONS.values() for award in game.awards]
HONOURS = {
    award.name: (award.title, award.measure)
    for award in sorted(AWARDS, key=lambda award: award.place)
}


def events(game: Game) -> Iterator[tuple[SomeTable, Any]]:
    """Each event that stands, in order and as JSON, with the table that it led to."""
    for table in reversed(list(game.table.history())):
        if table.move and table.move.kind == "event":
            yield table, table.move.event


def all_moves(evening: Evening) -> Iterator[tuple[SomeTable, Move[State, object]]]:
    return (play for game in evening.unshelved() for play in game.table.plays())


def weddings(evening: Evening) -> list[Wedding]:
    return [wedding for game in evening.unshelved() for wedding in weddings_in(game)]


def weddings_in(game: Game) -> list[Wedding]:
    found, marriage = [], DEFINITIONS[game.rules].marriage
    for table, _ in events(game):
        if marriage and table.move and (move := table.played()) and (wed := marriage(move)):
            spouses = [table.holder(seat) for seat in wed.spouses]
            witnesses = [table.holder(seat) for seat in wed.witnesses]
            found.append(Wedding(spouses, witnesses, table.move.at, game.rules, game.table_name))
    return found


def earned(rules: str, move: Move[State, object]) -> list[Feat]:
    count = DEFINITIONS[rules].feats
    return count(move) if count else []


def honours(evening: Evening) -> list[Honour]:
    counts: dict[str, Counter[str]] = {name: Counter() for name in HONOURS}
    for table, move in all_moves(evening):
        for award, seat in earned(table.rules, move):
            counts[award.name][table.holder(seat)] += 1
    found = []
    for name, count in counts.items():
        most = max(count.values(), default=0)
        best = [guest for guest in evening.guests if most and count[guest] == most]
        if 0 < len(best) <= 3:  # Shared by more, it honours nobody.
            found.append(Honour(*HONOURS[name], best, most, name))
    return found


def record_of(game: Game, names: dict[str, str]) -> dict[str, object]:
    """The public history, for `temoin score`, with each seat named after its last holder."""
    table = game.table
    labels: dict[str, str] = {}
    for seat in table.state.players:
        holder = table.holder(seat)
        labels[seat] = (
            names[holder]
            if table.seat_of(holder) == seat
            else f"{names[holder]} [{len(labels) + 1}]"
        )

    def named(value: object) -> object:
        if isinstance(value, list):
            return [named(item) for item in value]
        return labels.get(value, value) if isinstance(value, str) else value

    played = [{key: named(value) for key, value in event.items()} for _, event in events(game)]
    return {
        "game": game.rules,
        "players": named(list(game.start.players)),
        "options": game.start.options,
        "events": played,
    }
