"""The series so far."""

from host.games.assassin.rules import Assassin, Event
from host.games.panels import Panel, Scene, Words, ranking


def panel(scene: Scene[Assassin, Event], words: Words) -> Panel:
    return ranking(scene, words, out=words._("has left"), out_can_win=True)
