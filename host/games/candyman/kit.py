"""Candyman is played with Assassin's cards."""

from host.games.definition import Kit
from host.games.fields import N_

KIT = Kit(
    N_("Role cards"),
    N_("For up to 30 players. The same pack plays Assassin."),
    borrowed_from="assassin",
)
