"""The cards left in each hand."""

from host.games.magie.rules import Event, Magie
from host.games.panels import Panel, Scene, Words, ranking


def panel(scene: Scene[Magie, Event], words: Words) -> Panel:
    """A table that entered only its winner never said what the others were left with."""
    uncounted = scene.game.winner and not scene.game.turn
    return ranking(scene, words, figure=lambda cards: "–" if cards and uncounted else cards)
