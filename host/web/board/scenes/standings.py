"""The evening's standings, even while games go on."""

from host.evening.evening import Evening
from host.evening.show import Show
from host.evening.views.names import short_names
from host.web.board.panels import standings_card


def view(evening: Evening, _show: Show) -> dict[str, object] | None:
    card = standings_card(evening, short_names(evening))
    return {"card": card} if card else None
