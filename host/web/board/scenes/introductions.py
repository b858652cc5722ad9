"""The round of introductions: a prologue, each household in turn, then the whole company."""

from host.evening.evening import Evening
from host.evening.show import Show
from host.evening.views.cast import cast_of
from host.evening.views.names import short_names


def view(evening: Evening, show: Show) -> dict[str, object] | None:
    game = evening.games.get(show.subject)
    if not game or game.is_hidden or not (cast := cast_of(game)):
        return None
    # Left on by a phone that never came back, it gives way once the game goes on.
    _first, *since = (step.entry for step in game.done if step.entry.kind == "event")
    if any(entry.position > show.position for entry in since):
        return None
    names, table = short_names(evening), game.table
    return {
        "rules": game.rules,
        "table_name": game.table_name,
        "cast": cast,
        "step": show.step,
        "names": {seat: names[table.holder(seat)] for seat in table.state.players},
    }
