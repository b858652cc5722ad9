"""Find your table: everyone who is playing, in alphabetical order."""

from dataclasses import dataclass

from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.show import Show
from host.evening.views.names import short_names
from host.games import GAMES
from host.web.door.names import alphabetical


@dataclass(frozen=True)
class Place:
    name: str
    rules: str
    table_name: str
    title: str  # Untranslated, for a table with no name.


def view(evening: Evening, show: Show) -> dict[str, object] | None:
    running = evening.running()
    # It ends with the round that it was put up for, and does not come back with the next.
    if all(game.appeared.position > show.position for game in running):
        return None
    names = short_names(evening)
    places = [
        Place(names[guest], game.rules, game.table_name, GAMES[game.rules].ABOUT.title)
        for guest, game in whereabouts(running).items()
        if evening.guests[guest].status == "present"
    ]
    places.sort(key=lambda place: alphabetical(place.name))
    return {"places": places} if places else None


def whereabouts(running: list[Game]) -> dict[str, Game]:
    """Each guest's latest table. A game that goes on behind the others is a last resort."""
    games = sorted(running, key=lambda game: not GAMES[game.rules].ABOUT.behind)
    return {game.table.holder(seat): game for game in games for seat in game.table.state.players}
