"""What a game declares to shared code, as `GAME` in its package. Only the rules are required."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol

from host.common.translatable import N_
from host.games.awards import Affair, Award, Feat, Marriage
from host.games.fields import Fields
from host.games.forms import Announcer
from host.games.panels import Briefing, News, Panel, Scene, Words
from host.games.rules import Claim, Dealer, E, Move, Rules, S, S_contra, Secrets


@dataclass(frozen=True)
class Need:
    """Something to bring. Tables that play in turn share the needs that have the same label."""

    label: str
    hint: str = ""
    count: Callable[[int], int] = lambda players: 1  # For one table.


CHAIRS = Need(N_("Chairs"), count=lambda players: players)
CARD_TABLE = Need(N_("Tables to play on"))


@dataclass(frozen=True)
class Kit:
    """Cards or tokens to print. The game's `kit.html` lays out `contents`."""

    label: str
    hint: str
    contents: object = None
    borrowed_from: str | None = None  # The game whose kit serves for this one too.
    supplies: Sequence[Need] = ()
    for_table: Callable[[int], object] | None = None  # Fewer `contents`, for so many players.
    pages: int = 0  # Of one table's copy, at a usual size. A proposed programme weighs them.


class Deck(Protocol):
    """Cards of our own design. Templates read the module; phones get its `for_phone`."""

    def for_phone(self, translate: Callable[[str], str]) -> dict[str, object]: ...


@dataclass(frozen=True)
class Likeness:
    """A character, or where some come from. Its words are yet to be translated."""

    art: str  # Its drawing, in the game's `cast.svg`.
    name: str
    line: str  # To be said aloud.


@dataclass(frozen=True)
class Household:
    """Those who are introduced together."""

    home: Likeness
    members: Mapping[str, Likeness]  # By seat.


@dataclass(frozen=True)
class Cast:
    """A round of introductions, in which every seat has a part. All of it is public."""

    title: str
    prologue: Sequence[str]
    households: Sequence[Household]
    epilogue: str


class Casting(Protocol[S_contra]):
    """A game's `cast.py`. `start` is the game after its first `event`."""

    def cast(self, game_id: str, start: S_contra, event: Fields, dealt: bool) -> Cast | None: ...
    def for_phone(self, translate: Callable[[str], str]) -> dict[str, object]: ...


@dataclass(frozen=True)
class Definition(Generic[S, E, Secrets]):
    rules: Rules[S, E]
    dealer: Dealer[S, E, Secrets] | None = None
    deck: Deck | None = None
    panel: Callable[[Scene[S, E], Words], Panel] | None = None  # Otherwise, `panels.ranking`.
    news: Callable[[Move[S, E], Words], News | None] | None = None
    briefing: Briefing[S, E] | None = None  # With `news`: what it means for each player.
    awards: Sequence[Award] = ()
    feats: Callable[[Move[S, E]], list[Feat]] | None = None  # Towards those awards.
    marriage: Callable[[Move[S, E]], Marriage | None] | None = None
    kit: Kit | None = None
    needs: Sequence[Need] = ()  # Besides what its kit supplies.
    affairs: Callable[[Secrets, S], list[Affair]] | None = None  # For the finale to reveal.
    fate: Callable[[E, Affair], str] | None = None
    casting: Casting[S] | None = None
    claim: Callable[[S, Fields], Claim] | None = None  # If players announce their own events.
    announcer: Announcer[S, E] | None = None  # With `claim`: its words, and the players' forms.
