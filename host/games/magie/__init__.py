"""Magie blanche et magie noire. The package also offers every name of its rules."""

from host.games.definition import CARD_TABLE, CHAIRS, Definition
from host.games.magie import board, kit, rules
from host.games.magie.rules import *  # noqa: F403

GAME: Definition[rules.Magie, rules.Event, None] = Definition(
    rules, panel=board.panel, kit=kit.KIT, needs=(CARD_TABLE, CHAIRS)
)
