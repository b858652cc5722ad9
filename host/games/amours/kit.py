"""The ring tokens, counted from the rules so that the two cannot drift apart."""

from host.common.translatable import N_
from host.games.amours.rules import ABOUT
from host.games.definition import Kit, Need


def ring_tokens(players: int = max(ABOUT.players)) -> dict[str, int]:
    """The most that a table can earn.

    Only a wedding brings out new rings: one double and two singles. It also leaves one couple
    fewer, nothing ever adds a couple, and the game ends at two.
    """
    weddings = players // 2 - 2
    return {"single": 2 * weddings, "double": weddings}


SINGLES = Need(
    N_("Single rings"), N_("Any small tokens will do."), lambda n: ring_tokens(n)["single"]
)
DOUBLES = Need(
    N_("Double rings"), N_("Tokens of another kind will do."), lambda n: ring_tokens(n)["double"]
)
KIT = Kit(
    N_("Ring tokens"),
    N_("Single and double rings, for up to 16 players."),
    ring_tokens(),
    supplies=(SINGLES, DOUBLES),
    for_table=ring_tokens,
    pages=1,
)
