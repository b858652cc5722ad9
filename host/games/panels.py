"""What a game offers the board. It is given public facts only: no deal ever comes here."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic

from host.games.rules import About, E, Move, Result, S


@dataclass(frozen=True)
class Words:
    """The room's language, and its names for the seats."""

    _: Callable[[str], str]
    ngettext: Callable[[str, str, int], str]
    listed: Callable[[list[str]], str]
    name: Callable[[str], str]


@dataclass(frozen=True)
class Scene(Generic[S, E]):
    """A game as it stands."""

    about: About
    game: S
    result: Result
    moves: Callable[[], Iterator[Move[S, E]]]  # Latest first.


@dataclass(frozen=True)
class Line:
    name: str
    total: int
    winner: bool = False
    gains: Sequence[int] = ()  # In the last rounds, oldest first.
    tokens: Mapping[str, int] = field(default_factory=dict)  # The game's `board.html` draws them.


@dataclass(frozen=True)
class Panel:
    lines: list[Line]
    remark: str = ""  # Beside the title, until there are winners to name.


@dataclass(frozen=True)
class News:
    headline: str
    sentences: list[str]


def ranking(scene: Scene[S, E], words: Words, rounds: Sequence[Mapping[str, int]] = ()) -> Panel:
    """Every seat, best first, with what it gained in each of `rounds`."""
    scores, winners = scene.result.scores, scene.result.winners
    seats = sorted(scores, key=scores.__getitem__, reverse=not scene.about.lowest_wins)
    return Panel(
        [
            Line(words.name(seat), scores[seat], seat in winners, [r.get(seat, 0) for r in rounds])
            for seat in seats
        ]
    )
