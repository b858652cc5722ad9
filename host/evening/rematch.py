"""Two phones that cannot see each other may both start the rematch of one game."""

from itertools import islice

from host.common.refusal import Illegal
from host.evening import kinds
from host.evening.entry import Entry
from host.evening.evening import Evening
from host.evening.game import Game

RECENT_GAMES = 200  # Only these are searched, so that a check costs the same in any log.


def rival_of(evening: Evening, entry: kinds.Game) -> Game | None:
    """The first rematch of the same game, with a player in common, that this one did not see."""
    follows, saw = entry.rematch, entry.saw
    if not follows or saw is None:
        return None
    players, seen = set(entry.players), {entry.id, *saw}
    for game in reversed(list(islice(reversed(evening.games.values()), RECENT_GAMES))):
        alike = game.rematch_of == follows and game.rules == entry.game
        unseen = alike and not game.shelved and game.id not in seen
        if unseen and players.intersection(game.table.state.players):
            return game
    return None


def check_rematch(evening: Evening, raw: Entry) -> None:
    """For new entries alone. The rematch of one that was refused waits with it."""
    if raw.kind != kinds.Game.kind or raw.id in evening.ids:
        return
    entry = kinds.Game.of(raw)
    if not entry.rematch or entry.saw is None:
        return
    if entry.rematch not in evening.games:
        raise Illegal("unknown_game")
    if rival_of(evening, entry):
        raise Illegal("clash")
