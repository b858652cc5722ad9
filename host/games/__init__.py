"""The rules of each game, pure and immutable. `static/games/` is their twin."""

from host.games import (
    amours,
    amours_deal,
    assassin,
    assassin_deal,
    candyman,
    candyman_deal,
    contrats,
    contrats_deck,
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

# The games whose cards we designed. Templates read each module; phones get its `for_phone`.
DECKS = {"contrats": contrats_deck}
