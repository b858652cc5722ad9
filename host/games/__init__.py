"""The rules of each game, pure and immutable. `static/games/` is their twin."""

from host.games import (
    amours,
    amours_deal,
    assassin,
    assassin_deal,
    candyman,
    candyman_deal,
    contrats,
    magie,
)
from host.games.rules import Dealer, Rules

GAMES: dict[str, Rules] = {
    "amours": amours,
    "assassin": assassin,
    "candyman": candyman,
    "magie": magie,
    "contrats": contrats,
}

DEALERS: dict[str, Dealer] = {
    "amours": amours_deal,
    "assassin": assassin_deal,
    "candyman": candyman_deal,
}
