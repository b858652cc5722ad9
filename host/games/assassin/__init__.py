"""Assassin. The package also offers every name of its rules."""

from host.games.assassin import awards, board, deal, kit, rules
from host.games.assassin.rules import *  # noqa: F403
from host.games.definition import CHAIRS, Definition

GAME: Definition[rules.Assassin, rules.Event, deal.Hands] = Definition(
    rules,
    dealer=deal,
    panel=board.panel,
    awards=awards.AWARDS,
    feats=awards.feats,
    kit=kit.KIT,
    needs=(CHAIRS,),
)
