"""The role cards, counted from the rules so that the two cannot drift apart."""

from host.common.translatable import N_
from host.games.assassin.deal import EXTRAS
from host.games.definition import Kit, Need
from host.games.roster import MOST


def roles(players: int) -> tuple[str, ...]:
    """One pack for Assassin and Candyman. All but two of a table may be citizens."""
    return ("assassin", "police", *EXTRAS, "candyman", *["citizen"] * (players - 2))


ROLES = roles(MOST)
PACKS = Need(
    N_("Packs of role cards"), N_("Or ordinary playing cards. None is needed if the app deals.")
)
KIT = Kit(
    N_("Role cards"),
    N_("For up to 30 players. The same pack plays Candyman."),
    ROLES,
    supplies=(PACKS,),
    for_table=roles,
    pages=2,
)
