"""What every game has in common: how it starts, moves on and ends."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Protocol

from host.games.fields import N_, Fields, Illegal


@dataclass(frozen=True)
class About:
    """What a host wants to know before choosing a game."""

    title: str
    pitch: str
    needs: str
    credit: str
    players: tuple[int, int]
    minutes: tuple[int, int]


@dataclass(frozen=True)
class Result:
    """Lists are in seat order. `winners` is empty until the game is over."""

    over: bool
    winners: list[str]
    scores: dict[str, int]
    out: list[str]


class Rules(Protocol):
    """A game's module. Its states are immutable, and have `players` and `over`."""

    @property
    def ABOUT(self) -> About: ...
    @property
    def OPTIONS(self) -> Collection[str]: ...
    @property
    def REFUSALS(self) -> Mapping[str, str]: ...
    def start(self, players: tuple[str, ...], options: Fields) -> Any: ...
    def play(self, game: Any, event: Fields) -> Any: ...
    def result(self, game: Any) -> Result: ...


@dataclass(frozen=True)
class Role:
    """What one seat may know: the name of a `Card`, and the seats that the card mentions."""

    card: str
    seats: Mapping[str, str] = field(default_factory=dict)


@dataclass(frozen=True)
class Card:
    """The wording of a role. Every card has the same four parts, so that all look alike."""

    heading: str
    title: str
    does: str
    gesture: str


class Dealer(Protocol):
    """The module that derives a game's secrets from one shuffle, and keeps them up to date."""

    @property
    def CARDS(self) -> Mapping[str, Card]: ...
    @property
    def EACH_ROUND(self) -> bool: ...
    def round_number(self, game: Any) -> int: ...
    def size(self, game: Any) -> int: ...
    def deal(self, game: Any, order: Sequence[int], options: Fields) -> Any: ...
    def outlasts(self, event: Fields) -> bool: ...
    def follow(self, secrets: Any, game: Any, event: Fields) -> Any | None: ...
    def role(self, secrets: Any | None, game: Any, seat: str) -> Role | None: ...


def begin(rules: Rules, record: Fields) -> Any:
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


def advance(rules: Rules, game: Any, event: object) -> Any:
    """The game after one more event. `game` itself never changes."""
    if game.over:
        raise Illegal("game_over")
    return rules.play(game, Fields(event))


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
    "game_over": N_("The game is over. Undo its last step to go on playing."),
}
