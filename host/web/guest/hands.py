"""What one guest may see of the games that are running, and nothing else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from flask_babel import gettext as _

from host.evening.game import Game
from host.evening.stamp import emblem
from host.games import DEALERS, GAMES
from host.games.rules import Card
from host.web.roles import card_of


@dataclass(frozen=True)
class Hand:
    """One game, as one guest sees it."""

    game: str
    rules: str
    title: str
    has_roles: bool = False
    card: Card | None = None
    mark: str = ""
    stamp: tuple[str, str] = ("", "")


def hands(games: list[Game], guest: str, names: Mapping[str, str]) -> Iterator[Hand]:
    for game in games:
        if (seat := game.table.seat_of(guest)) is None:
            continue
        known = (game.id, game.rules, _(GAMES[game.rules].ABOUT.title))
        if game.rules in DEALERS:
            yield Hand(*known, True, card_of(game.table, seat, names), game.mark, stamp(game))
        else:
            yield Hand(*known)


def stamp(game: Game) -> tuple[str, str]:
    """A sign, and its words."""
    dealer, (sign, name) = DEALERS[game.rules], emblem(game)
    words = _("Round {n} · {emblem}") if dealer.EACH_ROUND else _("Chapter {n} · {emblem}")
    return sign, words.format(n=dealer.round_number(game.table.state), emblem=_(name))
