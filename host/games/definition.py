"""What a game declares to shared code, as `GAME` in its package. Only the rules are required."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol

from host.games.awards import Award, Feat, Marriage
from host.games.panels import News, Panel, Scene, Words
from host.games.rules import Dealer, E, Move, Rules, S, Secrets


@dataclass(frozen=True)
class Kit:
    """Cards or tokens to print. The game's `kit.html` lays out `contents`."""

    label: str
    hint: str
    contents: object = None
    borrowed_from: str | None = None  # The game whose kit serves for this one too.


class Deck(Protocol):
    """Cards of our own design. Templates read the module; phones get its `for_phone`."""

    def for_phone(self, translate: Callable[[str], str]) -> dict[str, object]: ...


@dataclass(frozen=True)
class Definition(Generic[S, E, Secrets]):
    rules: Rules[S, E]
    dealer: Dealer[S, E, Secrets] | None = None
    deck: Deck | None = None
    panel: Callable[[Scene[S, E], Words], Panel] | None = None  # Otherwise, `panels.ranking`.
    news: Callable[[Move[S, E], Words], News | None] | None = None
    awards: Sequence[Award] = ()
    feats: Callable[[Move[S, E]], list[Feat]] | None = None  # Towards those awards.
    marriage: Callable[[Move[S, E]], Marriage | None] | None = None
    kit: Kit | None = None
