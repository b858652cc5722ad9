"""The rules of each game, pure and immutable. `static/games/` is their twin."""

from host.games import amours, amours_deal
from host.games.rules import Dealer, Rules

GAMES: dict[str, Rules] = {
    "amours": amours,
}

DEALERS: dict[str, Dealer] = {
    "amours": amours_deal,
}
