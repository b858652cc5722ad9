"""The character that a guest plays, among the others. All of it is public."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache

from markupsafe import Markup

from host.evening.game import Game
from host.evening.views.cast import cast_of
from host.games.definition import Likeness
from host.web.common.content.excerpts import symbols
from host.web.common.site import site


@dataclass(frozen=True)
class Part:
    character: Likeness
    drawing: Markup  # In the page itself: the whole cast's file weighs twenty times as much.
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
    character = own.members[seat]
    return Part(character, Markup(drawings(game.rules)[character.art]), own.home, company)


@cache
def drawings(rules: str) -> dict[str, str]:
    return symbols(site().assets.files[f"games/{rules}/cast.svg"])
