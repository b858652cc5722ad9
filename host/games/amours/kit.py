"""The ring tokens, counted from the rules so that the two cannot drift apart."""

from host.games.amours.rules import ABOUT
from host.games.definition import Kit
from host.games.fields import N_


def ring_tokens() -> dict[str, int]:
    """The most that a full table can earn.

    Only a wedding brings out new rings: one double and two singles. It also leaves one couple
    fewer, nothing ever adds a couple, and the game ends at two.
    """
    weddings = max(ABOUT.players) // 2 - 2
    return {"single": 2 * weddings, "double": weddings}


KIT = Kit(N_("Ring tokens"), N_("Single and double rings, for up to 16 players."), ring_tokens())
