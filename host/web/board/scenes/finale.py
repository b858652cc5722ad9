"""The finale, at the cue that the host has reached."""

from host.evening.evening import Evening
from host.evening.show import Show
from host.evening.standings import decided
from host.evening.views.finale import cues, position
from host.evening.views.memories import HONOURS, weddings
from host.evening.views.names import short_names
from host.games import GAMES

SOUNDS = {"hushed": "drum", "cheered": "fanfare", "calm": "chime"}  # By mood.


def view(evening: Evening, show: Show) -> dict[str, object] | None:
    """A new game ends it, in case the phone that led it never says so."""
    openings = (game.opening for game in evening.games.values())
    if any(opening and opening.position > show.position for opening in openings):
        return None
    if not (every := cues(evening)):
        return None
    at = position(every, show.subject, show.step)
    cue = every[at]
    game = evening.games[cue.about] if cue.romance else None
    rules = game.rules if game else cue.about if cue.act == "winners" else ""
    return {
        "cue": cue,
        "rising": at == 1,
        "sound": SOUNDS.get(cue.mood),
        "evening": evening.name,
        "names": short_names(evening),
        "rules": rules,
        "title": rules and GAMES[rules].ABOUT.title,
        "table": game and game.table_name,
        "award": HONOURS[cue.about] if cue.act == "awards" else None,
        "games": len(decided(evening)),
        "weddings": len(weddings(evening)),
    }
