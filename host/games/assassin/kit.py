"""The role cards, counted from the rules so that the two cannot drift apart."""

from host.games.assassin.deal import EXTRAS
from host.games.definition import Kit
from host.games.fields import N_
from host.games.roster import MOST

# One pack for Assassin and Candyman. All but two of a table may be citizens.
ROLES = ("assassin", "police", *EXTRAS, "candyman", *["citizen"] * (MOST - 2))

KIT = Kit(N_("Role cards"), N_("For up to 30 players. The same pack plays Candyman."), ROLES)
