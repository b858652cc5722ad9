"""The whole of our deck, to print."""

from host.games.contrats.deck import every_card
from host.games.definition import Kit
from host.games.fields import N_

KIT = Kit(
    N_("The whole deck"), N_("Contracts, cards and markers, for 2 to 5 players."), every_card()
)
