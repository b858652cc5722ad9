"""What a game offers the board and guests' pages. Public facts only: no deal ever comes here."""

from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Literal, Protocol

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
    # Latest first, each with the seats that someone else holds now than did then.
    moves: Callable[[], Iterator[tuple[Move[S, E], Collection[str]]]]


@dataclass(frozen=True)
class PanelLine:
    name: str
    total: int | str  # As text, if it has a sign of its own or is not known.
    winner: bool = False
    gains: Sequence[int] = ()  # In the last rounds, oldest first.
    tokens: Mapping[str, int] = field(default_factory=dict)  # The game's `board.html` draws them.
    note: str = ""  # After the name.
    seats: Sequence[str] = ()  # Whose line it is, for their own pages.


@dataclass(frozen=True)
class Panel:
    lines: list[PanelLine]
    remark: str = ""  # Beside the title, until there are winners to name.


@dataclass(frozen=True)
class News:
    headline: str
    sentences: list[str]


@dataclass(frozen=True)
class Papers(Generic[S, E]):
    """The real cards or the sealed roles that players hold."""

    first_holders: Mapping[str, str]  # By seat, the name of whoever was handed its paper.
    moves: Sequence[Move[S, E]]  # Since then, earliest first.


@dataclass(frozen=True)
class Reader(Generic[S, E]):
    seat: str
    words: Words
    dealt: bool  # By the app, so that any papers are sealed roles.
    papers: Papers[S, E] | None


@dataclass(frozen=True)
class Order:
    """A table may have no tokens, and nothing is said of roles while they are being checked."""

    about: Literal["tokens", "roles", "other"]
    sentence: str


class Briefing(Protocol[S, E]):
    """A game's `briefing.py`. Its orders are one player's share of those on the host's phone."""

    def cause(self, move: Move[S, E], words: Words) -> str: ...
    def witnesses(self, move: Move[S, E], words: Words) -> str: ...
    def why_out(self, move: Move[S, E], now: S, seat: str, words: Words) -> list[str]: ...
    def after_event(self, move: Move[S, E], reader: Reader[S, E]) -> list[Order]: ...
    def after_takeover(
        self, game: S, seat: str, gone: str, reader: Reader[S, E]
    ) -> list[Order]: ...
    def holdings(self, game: S, reader: Reader[S, E]) -> list[Order]: ...
    def role_basis(self, game: S) -> object: ...


def ranking(
    scene: Scene[S, E],
    words: Words,
    rounds: Sequence[Mapping[str, int]] = (),
    *,
    out: str = "",
    out_can_win: bool = False,
    figure: Callable[[int], int | str] = int,
) -> Panel:
    """Every seat, with what it gained in each of `rounds`. `out` is said of those who are out.

    The winners come first, then the best scores. Whoever can no longer win leads nobody.
    """
    result, sign = scene.result, 1 if scene.about.lowest_wins else -1

    def place(seat: str) -> tuple[bool, bool, int]:
        beaten = seat in result.out and not out_can_win
        return seat not in result.winners, beaten, sign * result.scores[seat]

    def line(seat: str) -> PanelLine:
        gains = [gained.get(seat, 0) for gained in rounds]
        note = (out or words._("out")) if seat in result.out else ""
        total = figure(result.scores[seat])
        return PanelLine(
            words.name(seat), total, seat in result.winners, gains, note=note, seats=[seat]
        )

    return Panel([line(seat) for seat in sorted(result.scores, key=place)])
