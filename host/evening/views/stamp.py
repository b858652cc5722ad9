"""What every phone and ink slip shows of its deal, so that a stale one stands out."""

from host.common.translatable import N_
from host.evening.game import Game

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
LETTERS = "ABCDEFGHJKLMNPRSTUVWXYZ"


def emblem(game: Game) -> tuple[str, str]:
    """It counts the changes, so it is public, and never the same twice running."""
    return EMBLEMS[game.marks % len(EMBLEMS)]


def ink_mark(deal: str) -> str:
    """Such as "K472". It comes from the deal's id, which is drawn apart from its shuffle."""
    number = 0
    for letter in deal:
        number = (number * 37 + ord(letter)) % (len(LETTERS) * 900)
    return f"{LETTERS[number % len(LETTERS)]}{100 + number // len(LETTERS)}"
