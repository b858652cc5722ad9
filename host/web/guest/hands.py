"""What one guest may see of the evening's games, and nothing else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

from flask_babel import gettext as _

from host.evening.evening import Evening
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
    card: Card | None = None
    mark: str = ""
    stamp: tuple[str, str] = ("", "")
    winners: list[str] | None = None


def current_games(evening: Evening) -> list[Game]:
    """The running games, newest first, and the last game if it has just ended."""
    games = evening.unshelved()[::-1]
    return [game for game in games if game is games[0] or not game.table.state.over]


def hands(games: list[Game], guest: str, names: Mapping[str, str]) -> Iterator[Hand]:
    for game in games:
        table = game.table
        seat = table.seat_of(guest)
        if seat is None or game.rules not in DEALERS:
            continue
        known = (game.id, game.rules, _(GAMES[game.rules].ABOUT.title))
        if not table.state.over:
            yield Hand(*known, card_of(table, seat, names), game.mark, stamp(game))
        else:
            winners = [names[table.holder(winner)] for winner in table.result().winners]
            yield Hand(*known, winners=winners)


def stamp(game: Game) -> tuple[str, str]:
    """A sign, and its words."""
    dealer, (sign, name) = DEALERS[game.rules], emblem(game)
    words = _("Round {n} · {emblem}") if dealer.EACH_ROUND else _("Chapter {n} · {emblem}")
    return sign, words.format(n=dealer.round_number(game.table.state), emblem=_(name))
