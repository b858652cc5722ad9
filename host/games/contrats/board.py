"""Each killer's money. Nobody leads from prison, however rich."""

from host.games.contrats.rules import Contrats, Event
from host.games.panels import Panel, Scene, Words, ranking


def panel(scene: Scene[Contrats, Event], words: Words) -> Panel:
    def dollars(amount: int) -> str:
        return words._("${amount}").format(amount=amount)

    return ranking(scene, words, out=words._("Under arrest"), figure=dollars)
