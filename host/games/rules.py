"""What every game has in common: how it starts, moves on and ends."""

from collections.abc import Callable, Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Generic, Protocol, TypeVar

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.games.fields import Fields


class State(Protocol):
    """All that shared code knows of a game's state, which is immutable."""

    @property
    def players(self) -> tuple[str, ...]: ...
    @property
    def over(self) -> bool: ...


S = TypeVar("S", bound=State)
E = TypeVar("E")  # The union of a game's events.
E_contra = TypeVar("E_contra", contravariant=True)
S_contra = TypeVar("S_contra", bound=State, contravariant=True)
Secrets = TypeVar("Secrets")


@dataclass(frozen=True)
class About:
    """What a host wants to know before choosing a game. Plain values: the phone gets them too."""

    title: str
    pitch: str
    needs: str
    credit: str
    players: tuple[int, int]
    minutes: tuple[int, int]
    lowest_wins: bool = False
    unit: str = N_("Points")  # What a score counts, as a column's heading.
    behind: bool = False  # It goes on while its players play other games.
    age: int = 8  # From which it can be played.
    for_children: bool = True  # If not, Témoin never seats a child at it.


@dataclass(frozen=True)
class Result:
    """Lists are in seat order. `winners` is empty until the game is over."""

    over: bool
    winners: list[str]
    scores: dict[str, int]
    out: list[str]


class Rules(Protocol[S, E]):
    """A game's `rules.py`. An event is read, then applied, and either step may refuse.

    A reader checks as it goes, so that a refusal names the first thing wrong. `apply` therefore
    takes only an event that was read against the same state.
    """

    @property
    def ABOUT(self) -> About: ...
    @property
    def OPTIONS(self) -> Collection[str]: ...
    @property
    def REFUSALS(self) -> Mapping[str, str]: ...
    def start(self, players: tuple[str, ...], options: Fields) -> S: ...
    def read(self, game: S, event: Fields) -> E: ...
    def apply(self, game: S, event: E) -> S: ...
    def result(self, game: S) -> Result: ...


Reader = Callable[[S, Fields], E]  # Of one type of event.


@dataclass(frozen=True)
class Stop:
    """The table ends the game early. Every game has this event."""


def read_stop(game: S, event: Fields) -> Stop:
    return Stop()


@dataclass(frozen=True)
class Role:
    """What one seat may know: the name of a card, and the seats that the card mentions."""

    card: str
    seats: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class RoleWording:
    """The wording of a role. Every card has the same four parts, so that all look alike."""

    heading: str
    title: str
    does: str
    gesture: str


class Dealer(Protocol[S_contra, E_contra, Secrets]):
    """A game's `deal.py`: it derives the secrets from one shuffle, and keeps them up to date."""

    @property
    def CARDS(self) -> Mapping[str, RoleWording]: ...
    @property
    def EACH_ROUND(self) -> bool: ...
    def round_number(self, game: S_contra) -> int: ...
    def size(self, game: S_contra) -> int: ...
    def deal(self, game: S_contra, order: Sequence[int], options: Fields) -> Secrets: ...
    def outlasts(self, event: E_contra) -> bool: ...
    def follow(self, secrets: Secrets, game: S_contra, event: E_contra, /) -> Secrets | None: ...
    def role(self, secrets: Secrets | None, game: S_contra, seat: str, /) -> Role | None: ...


@dataclass(frozen=True)
class Claim:
    """What a player announces, as seats. It rests on public facts only."""

    by: str
    awaited: tuple[str, ...]  # Any one of them answers.
    subject: str  # The same for the event that carries it out, in whatever order that names them.


@dataclass(frozen=True)
class Move(Generic[S, E]):
    """An event that was played, between its two states."""

    before: S
    event: E
    after: S


def begin(rules: Rules[S, E], record: Fields) -> S:
    """The game before its first event, once its players and options are checked."""
    players = record.texts("players")
    fewest, most = rules.ABOUT.players
    if not fewest <= len(players) <= most:
        raise Illegal("player_count", low=fewest, high=most, count=len(players))
    if "" in players:
        raise Illegal("nameless_player")
    distinct(players)
    options = Fields(record.json["options"] if record.has("options") else {}, "options")
    for option in options.json:
        if option not in rules.OPTIONS:
            raise Illegal("unknown_option", option=option)
    return rules.start(players, options)


def read_event(rules: Rules[S, E], game: S, event: object) -> E:
    """The game's own event, from any JSON value."""
    if game.over:
        raise Illegal("game_over")
    return rules.read(game, Fields(event))


def advance(rules: Rules[S, E], game: S, event: object) -> S:
    """The game after one more event. `game` itself never changes."""
    return rules.apply(game, read_event(rules, game, event))


def distinct(players: Sequence[str]) -> None:
    seen: set[str] = set()
    for player in players:
        if player in seen:
            raise Illegal("named_twice", player=player)
        seen.add(player)


def highest(scores: Mapping[str, int]) -> list[str]:
    """Those who share the highest score."""
    best = max(scores.values(), default=0)
    return [player for player, score in scores.items() if score == best]


REFUSALS = {
    "player_count": N_("This game needs {low} to {high} players, not {count}."),
    "nameless_player": N_("Every player needs a name."),
    "named_twice": N_("{player} is named twice. Choose different people."),
    "unknown_option": N_("This game has no option “{option}”. Remove it."),
    "game_over": N_("The game is over. Undo its ending to go on playing."),
}
