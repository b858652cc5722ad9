"""The board's news. The page knows each item by its key, and so shows it only once."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from host.evening.game import Game
from host.evening.views.results import victors
from host.games import DEFINITIONS
from host.web.common.content.words import (
    at_table,
    short_verdict,
    title_of,
    verdict,
    verdict_in_parts,
    words_at,
)


@dataclass(frozen=True)
class NewsItem:
    kind: str  # "result", "news", or "old" for news that an undo has brought back.
    key: str
    headline: str
    says: str  # On the whole screen, a sentence a line.
    parts: list[str]  # Afterwards, in turn at its foot.
    brief: str  # On a ribbon, when the screen cannot be spared.
    rules: str
    card: str  # The key of its table's panel.
    occasion: str  # "wedding", "win", or "" for what is nothing to celebrate.


def key_of(*facts: object) -> str:
    """It changes with a correction that names other people, and not when a guest is renamed."""
    return hashlib.sha256(repr(facts).encode()).hexdigest()[:16]


def result_of(game: Game, names: Mapping[str, str]) -> NewsItem:
    guests = victors(game.table)
    winners = [names[guest] for guest in guests]
    return NewsItem(
        "result",
        key_of(game.id, guests),
        title_of(game),
        says=verdict(winners),
        parts=verdict_in_parts(winners),
        brief=short_verdict(winners),
        rules=game.rules,
        card=key_of(game.id),
        occasion="win" if winners else "",
    )


def latest_news(game: Game, names: Mapping[str, str]) -> NewsItem | None:
    """It names whoever held each seat at the time."""
    declared = DEFINITIONS[game.rules]
    if not (tell := declared.news):
        return None
    for after, move in game.table.plays():
        if after.move and (news := tell(move, words_at(after, names))):
            said = [sentence for sentence in news.sentences if sentence]
            return NewsItem(
                "old" if game.undone else "news",
                key_of(after.move.id, tell(move, words_at(after, {g: g for g in names}))),
                at_table(news.headline, game),
                says="\n".join(said),
                parts=[" ".join(said)],
                brief=" ".join(said),
                rules=game.rules,
                card=key_of(game.id),
                occasion="wedding" if declared.marriage and declared.marriage(move) else "",
            )
    return None
