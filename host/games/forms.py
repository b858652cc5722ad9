"""What a game asks of a player who announces or answers on their own page. No deal comes here."""

from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Generic, Literal, Protocol

from host.games.fields import Fields
from host.games.panels import Scene, Words
from host.games.rules import E, S


@dataclass(frozen=True)
class Question:
    name: str
    label: str  # Beside its answer.
    text: str
    choices: Mapping[str, str]  # Each value, with its label.


@dataclass(frozen=True)
class Statement:
    """What a form ends on: an `event` to announce or to record, or a `reply` that records none."""

    aloud: str
    event: Mapping[str, object] | None = None
    reply: Literal["denied", "refused", "withdrawn"] | None = None
    hint: str = ""


Ask = Callable[[Question], str]  # Raises if that question is not answered yet.


@dataclass(frozen=True)
class Form:
    name: str
    label: str  # Of the button that opens it.
    fill: Callable[[Ask], Statement]


@dataclass(frozen=True)
class Player(Generic[S, E]):
    """Whoever fills a form in."""

    seat: str
    scene: Scene[S, E]
    present: Collection[str]  # The seats whose holders are at the party.
    words: Words

    def people(self, seats: list[str]) -> dict[str, str]:
        return {seat: self.words.name(seat) for seat in seats}


class Announcer(Protocol[S, E]):
    """A game's `announcing.py`. `event` is as it was announced, and was found to fit the game."""

    def tell(self, game: S, event: Fields, denied: bool, words: Words) -> list[str]: ...
    def awaiting(self, seats: tuple[str, ...], denied: bool, words: Words) -> str: ...
    def offers(self, player: Player[S, E]) -> list[Form]: ...
    def replies(self, player: Player[S, E], event: Fields, denied: bool) -> list[Form]: ...
