"""What every phone shows of the current deal, so that a stale one stands out."""

from host.evening.game import Game
from host.games.fields import N_

# The selector after each sign keeps phones from drawing it as a coloured emoji.
EMBLEMS = (
    ("♥\ufe0e", N_("Heart")),
    ("★", N_("Star")),
    ("♣\ufe0e", N_("Clover")),
    ("☾", N_("Moon")),
    ("♦\ufe0e", N_("Diamond")),
    ("☀\ufe0e", N_("Sun")),
    ("♠\ufe0e", N_("Spade")),
    ("✿", N_("Flower")),
)


def emblem(game: Game) -> tuple[str, str]:
    """It counts the changes, so it is public, and never the same twice running."""
    return EMBLEMS[game.marks % len(EMBLEMS)]
