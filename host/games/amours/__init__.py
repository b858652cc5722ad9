"""Amours et Trahisons. The package also offers every name of its rules."""

from host.games.amours import announcing, awards, board, briefing, cast, claims, deal, kit, rules
from host.games.amours.rules import *  # noqa: F403
from host.games.definition import Definition

GAME: Definition[rules.Amours, rules.Event, deal.Lovers] = Definition(
    rules,
    dealer=deal,
    panel=board.panel,
    news=board.news,
    briefing=briefing,
    awards=awards.AWARDS,
    feats=awards.feats,
    marriage=awards.marriage,
    affairs=awards.affairs,
    fate=awards.fate,
    kit=kit.KIT,
    casting=cast,
    claim=claims.claim,
    announcer=announcing,
)
