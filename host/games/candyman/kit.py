"""Candyman is played with Assassin's cards."""

from host.common.translatable import N_
from host.games.definition import Kit

KIT = Kit(
    N_("Role cards"),
    N_("For up to 30 players. The same pack plays Assassin."),
    borrowed_from="assassin",
)
