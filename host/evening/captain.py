"""A captain's part of a log, built from a list of what it may hold, and what they may add to it."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from host.evening.entry import Entry
from host.evening.evening import GAME_ENTRIES, Evening
from host.games import GAMES
from host.games.fields import N_, Illegal

Json = dict[str, Any]

# The fields that a captain is sent of each kind of entry that is about one of their players.
OF_A_PLAYER = {
    "guest": ("name",),
    "rename": ("guest", "name"),
    "status": ("guest", "status"),
    "hint": ("guest", "hint"),
    "language": ("guest", "language"),
}
STEPS = ("event", "deal", "seat", "amend", "undo", "redo")
NOTES = ("reveal", "seen", "look", "withdraw", "ink", "captain")


def has_captains(rules: str) -> bool:
    """A game that goes on behind the others has no table, and the whole room's secrets."""
    return not GAMES[rules].ABOUT.behind


class Part:
    """The log of some tables. It only ever grows at its end, as the whole log does."""

    def __init__(self, tables: Collection[str], stand_in: Callable[[str], str]) -> None:
        self.tables = tables
        self.stand_in = stand_in  # A fold wants tokens. This makes ones that open nothing.
        self.entries: list[Json] = []
        self.games: dict[str, str] = {}  # Their games and rematches, with the rules of each.
        self.players: set[str] = set()
        self.others: dict[str, list[Json]] = {}  # What to send of each guest, should they join.

    def follow(self, value: Json) -> None:
        """Takes the whole log's next entry."""
        entry = Entry(value)
        guest = entry.id if entry.kind == "guest" else entry.label("guest")
        if entry.kind == "evening":
            self.entries.append(only(entry, "name", "rehearsal"))
        elif entry.kind == "guest":
            self.others[guest] = [only(entry, "name") | {"token": self.stand_in(entry.token())}]
        elif entry.kind in OF_A_PLAYER:
            shown = only(entry, *OF_A_PLAYER[entry.kind])
            (self.entries if guest in self.players else self.others.get(guest, [])).append(shown)
        elif self.is_theirs(entry):
            if entry.kind == "game":
                self.games[entry.id] = entry.label("game")
            for named in filter(self.others.__contains__, texts(value)):
                self.players.add(named)
                self.entries += self.others.pop(named)
            self.entries.append(value)

    def is_theirs(self, entry: Entry) -> bool:
        if entry.kind == "game":
            rematch = self.games.get(entry.label("rematch")) == entry.label("game")
            return rematch or entry.id in self.tables
        return entry.kind in (*GAME_ENTRIES, "captain") and entry.label("game") in self.games

    def guard(self, evening: Evening) -> Callable[[Entry], None]:
        """Checks the entries of one request in turn, and raises unless a captain may add them."""
        begun: dict[str, str] = {}

        def check(entry: Entry) -> None:
            games = self.games | {each: begun[each] for each in begun if each in evening.games}
            if entry.kind == "game":
                allowed = games.get(entry.label("rematch")) == entry.label("game")
            else:
                allowed = entry.kind in (*STEPS, *NOTES, "clock") and entry.label("game") in games
            # An organiser's undo would carry out `statuses`.
            if not allowed or entry.has("statuses"):
                raise Illegal("not_your_table")
            if any(map(self.others.__contains__, texts(entry.json))):
                raise Illegal("not_your_player")
            if entry.kind == "game" and entry.id not in evening.ids:
                begun[entry.id] = entry.label("game")

        return check


def only(entry: Entry, *names: str) -> Json:
    kept = ("id", "kind", "at", "saw", *names)
    return {name: value for name, value in entry.json.items() if name in kept}


def texts(value: object) -> Iterator[str]:
    """Every string in an entry, since each game names its players in its own way."""
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from texts(item)


REFUSALS = {
    "not_your_table": N_("A captain records only their own table’s games. Ask the host."),
    "not_your_player": N_("This guest is not at your table. Ask the host to seat them."),
    "no_captain": N_("This game has no captain. Invite a co-host instead."),
}
