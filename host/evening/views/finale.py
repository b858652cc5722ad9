"""The finale, cue by cue. A cue holds only what the room may see at that moment."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import groupby

from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.standings import PODIUM, Tier, decided, podium
from host.evening.views.affairs import Romance, has_affairs, romances
from host.evening.views.memories import honours
from host.evening.views.results import victors

TABLES_AT_ONCE = 6  # Of one game. With more, its winners are grouped by their number of wins.
NAMES_AT_ONCE = 40


@dataclass(frozen=True)
class Plaque:
    """The winners at one table, or all those who have `wins` wins."""

    guests: list[str]
    table: str = ""
    number: int = 0  # Of the game, if its table played several.
    wins: int = 0


@dataclass(frozen=True)
class Cue:
    """It is known by its subject and step, which a late correction does not shift."""

    act: str
    about: str = ""  # Some rules, an award or a game.
    step: int = 0
    plaques: list[Plaque] = field(default_factory=list)
    guests: list[str] = field(default_factory=list)  # Who get the award, once it is opened.
    count: int = 0  # Of their feats, of those tied on the podium, or of a game's affairs.
    rank: int = 0
    tiers: list[Tier] = field(default_factory=list)  # Nameless until they are called.
    romance: Romance | None = None

    @property
    def subject(self) -> str:
        return f"{self.act} {self.about}".strip()

    @property
    def mood(self) -> str:
        """The curtain is closed, the room waits for a name, it cheers, or it just watches."""
        if self.act in ("opening", "closing"):
            return "closed"
        if self.act == "lovers":
            return "calm" if self.romance else "hushed"
        if self.act != "winners" and self.step % 2 == 0:
            return "hushed"
        return "calm" if self.rank > 1 else "cheered"


def has_finale(evening: Evening) -> bool:
    return bool(decided(evening)) or any(map(has_affairs, evening.unshelved()))


def cues(evening: Evening) -> list[Cue]:
    if not has_finale(evening):
        return []
    acts = [*winners(evening), *awards(evening), *places(evening), *lovers(evening)]
    return [Cue("opening"), *acts, Cue("closing")]


def position(every: list[Cue], subject: str, step: int) -> int:
    """If that cue is gone, an earlier one, so that nothing is given away."""
    same = [at for at, cue in enumerate(every) if cue.subject == subject and cue.step <= step]
    act = [at for at, cue in enumerate(every) if cue.act == subject.split(" ")[0]]
    return same[-1] if same else act[0] if act else 0


def winners(evening: Evening) -> Iterator[Cue]:
    games = decided(evening)
    for rules in dict.fromkeys(game.rules for game in games):
        played = [game for game in games if game.rules == rules]
        pages = [by_table(played)] if len(played) <= TABLES_AT_ONCE else by_wins(played)
        for step, plaques in enumerate(pages):
            yield Cue("winners", rules, step, plaques=plaques)


def by_table(games: list[Game]) -> list[Plaque]:
    plaques = []
    for game in games:
        same = [other for other in games if other.table_name == game.table_name]
        number = same.index(game) + 1 if len(same) > 1 else 0
        plaques.append(Plaque(victors(game.table), game.table_name, number))
    return plaques


def by_wins(games: list[Game]) -> list[list[Plaque]]:
    wins = Counter(guest for game in games for guest in victors(game.table))
    best = sorted(wins, key=lambda guest: -wins[guest])
    pages = -(-len(best) // NAMES_AT_ONCE)
    size = -(-len(best) // pages)
    return [
        [Plaque([*tied], wins=n) for n, tied in groupby(best[at : at + size], wins.__getitem__)]
        for at in range(0, len(best), size)
    ]


def awards(evening: Evening) -> Iterator[Cue]:
    for honour in honours(evening):
        yield Cue("awards", honour.award, 0, count=honour.count)
        yield Cue("awards", honour.award, 1, count=honour.count, guests=honour.guests)


def places(evening: Evening) -> Iterator[Cue]:
    """From the last to the first, each announced and then named."""
    tiers = podium(evening)
    for tier in reversed(tiers):
        for named in (0, 1):
            shown = [t if t.rank + named > tier.rank else replace(t, guests=[]) for t in tiers]
            step = 2 * (PODIUM - tier.rank) + named
            yield Cue("podium", "", step, count=len(tier.guests), rank=tier.rank, tiers=shown)


def lovers(evening: Evening) -> Iterator[Cue]:
    """One sealed letter for all the tables, then the couples of those that are revealed."""
    games = [game for game in evening.unshelved() if has_affairs(game)]
    if games:
        yield Cue("lovers")
    for game in games:
        told = romances(game)
        for step, romance in enumerate(told):
            yield Cue("lovers", game.id, step, count=len(told), romance=romance)
