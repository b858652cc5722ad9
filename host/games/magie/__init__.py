"""Magie blanche et magie noire. The package also offers every name of its rules."""

from host.games.definition import Definition
from host.games.magie import kit, rules
from host.games.magie.rules import *  # noqa: F403

GAME: Definition[rules.Magie, rules.Event, None] = Definition(rules, kit=kit.KIT)
