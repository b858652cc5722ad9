"""Scores a game record: a whole game's public history in one JSON object."""

from dataclasses import dataclass

from host.common.refusal import Refusal
from host.games import GAMES
from host.games.fields import Fields
from host.games.rules import Result, advance, begin


@dataclass(frozen=True)
class Refused:
    """`event` counts from 0, and is None when the players or options are at fault."""

    event: int | None
    refusal: Refusal


def score(record: object) -> Result | Refused:
    """The result of any JSON value, or the first thing wrong with it. It never raises."""
    try:
        fields = Fields(record, "record")
        rules = fields.lookup("game", GAMES)
        game = begin(rules, fields)
        events = fields.items("events")
    except Refusal as refusal:
        return Refused(None, refusal)
    for index, event in enumerate(events):
        try:
            game = advance(rules, game, event)
        except Refusal as refusal:
            return Refused(index, refusal)
    return rules.result(game)
