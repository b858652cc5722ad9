"""The character that a guest plays, among the others. All of it is public."""

from collections.abc import Mapping
from dataclasses import dataclass

from host.evening.cast import cast_of
from host.evening.game import Game
from host.games.definition import Likeness


@dataclass(frozen=True)
class Part:
    character: Likeness
    home: Likeness
    company: list[tuple[Likeness, list[tuple[str, Likeness]]]]  # Each home, and who lives there.


def part_of(game: Game, seat: str, names: Mapping[str, str]) -> Part | None:
    if not (cast := cast_of(game)):
        return None
    holder = game.table.holder
    company = [
        (each.home, [(names[holder(other)], played) for other, played in each.members.items()])
        for each in cast.households
    ]
    own = next(each for each in cast.households if seat in each.members)
    return Part(own.members[seat], own.home, company)
