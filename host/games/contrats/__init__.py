"""Contrats. The package also offers every name of its rules."""

from host.games.contrats import board, deck, kit, rules
from host.games.contrats.rules import *  # noqa: F403
from host.games.definition import CARD_TABLE, CHAIRS, Definition

GAME: Definition[rules.Contrats, rules.Event, None] = Definition(
    rules, deck=deck, panel=board.panel, kit=kit.KIT, needs=(CARD_TABLE, CHAIRS)
)
