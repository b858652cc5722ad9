"""The scores, with what the last rounds brought."""

from dataclasses import replace
from itertools import islice

from host.games.candyman.rules import Candyman, Event, Round
from host.games.panels import Panel, Scene, Words, ranking

ROUNDS_SHOWN = 3


def panel(scene: Scene[Candyman, Event], words: Words) -> Panel:
    game = scene.game
    rounds = (
        {
            seat: move.after.score(seat) - move.before.score(seat)
            for seat in move.after.players
            if seat not in handed_over
        }
        for move, handed_over in scene.moves()
        if isinstance(move.event, Round)
    )
    latest = list(islice(rounds, ROUNDS_SHOWN))[::-1]
    scores = ranking(scene, words, latest, out=words._("has left"), out_can_win=True)
    progress = words._("Round {n} of {total}").format(n=game.played + 1, total=game.rounds)
    return scores if game.over else replace(scores, remark=progress)
