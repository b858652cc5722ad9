"""The whole of our deck, to print."""

from host.common.translatable import N_
from host.games.contrats.deck import every_card
from host.games.definition import Kit, Need

DECKS = Need(N_("Decks of Contracts"), N_("Each with its markers."))
KIT = Kit(
    N_("The whole deck"),
    N_("Contracts, cards and markers, for 2 to 5 players."),
    every_card(),
    supplies=(DECKS,),
    pages=16,
)
