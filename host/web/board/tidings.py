"""What the board announces. The page knows each by its key, and so announces it only once."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from host.evening.game import Game
from host.evening.results import victors
from host.games import DEFINITIONS
from host.web.words import at_table, title_of, verdict, verdict_in_parts, words_at


@dataclass(frozen=True)
class Tidings:
    kind: str  # "result", "news", or "old" for news that an undo has brought back.
    key: str
    headline: str
    says: str  # On the whole screen, a sentence a line.
    parts: list[str]  # Afterwards, in turn at its foot.


def key_of(*facts: object) -> str:
    """It changes with a correction that names other people, and not when a guest is renamed."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def result_of(game: Game, names: Mapping[str, str]) -> Tidings:
    guests = victors(game.table)
    winners, key = [names[guest] for guest in guests], key_of(game.id, guests)
    return Tidings("result", key, title_of(game), verdict(winners), verdict_in_parts(winners))


def latest_news(game: Game, names: Mapping[str, str]) -> Tidings | None:
    """It names whoever held each seat at the time."""
    if not (tell := DEFINITIONS[game.rules].news):
        return None
    for after, move in game.table.plays():
        if after.move and (news := tell(move, words_at(after, names))):
            key = key_of(after.move.id, tell(move, words_at(after, {g: g for g in names})))
            said = [sentence for sentence in news.sentences if sentence]
            kind = "old" if game.undone else "news"
            return Tidings(
                kind, key, at_table(news.headline, game), "\n".join(said), [" ".join(said)]
            )
    return None
