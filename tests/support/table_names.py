"""Starts a game whose table may have a name."""

from host.cli.demo import NAMES


def start(script, game="assassin", **fields):
    made = script.write("game", game=game, players=script.seats(NAMES[:5]), **fields)
    script.game = script.evening.games[made]
    return script.game
