"""One table, on the whole screen."""

from host.evening.evening import Evening
from host.evening.show import Show
from host.evening.views.names import short_names
from host.evening.views.results import ending
from host.web.board.panels import card_of


def view(evening: Evening, show: Show) -> dict[str, object] | None:
    game = evening.games.get(show.subject)
    if not game or game.is_hidden:
        return None
    if game.table.state.over:
        # Its result stays up until the room moves on.
        since = max(ending(game).position, show.position)
        if any(other.appeared.position > since for other in evening.unshelved()):
            return None
    timed = [each for each in evening.running() if each.clock.limit]
    clock = game.clock if game in timed and len(timed) > 1 else None
    return {"card": card_of(game, short_names(evening)), "clock": clock}
