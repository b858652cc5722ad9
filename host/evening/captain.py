"""A captain's part of a log, built from a list of what it may hold, and what they may add to it."""

from collections.abc import Callable, Collection, Iterator
from typing import Any

from host.common.refusal import Illegal, Refusal
from host.common.translatable import N_
from host.evening import kinds
from host.evening.entry import LAST_MOMENT, Entry
from host.evening.evening import Evening
from host.evening.game import Game
from host.games import GAMES

Json = dict[str, Any]

# The fields that a captain is sent of each kind of entry that is about one of their players.
OF_A_PLAYER: dict[str, tuple[str, ...]] = {
    kinds.Guest.kind: ("name",),
    kinds.Rename.kind: ("guest", "name"),
    kinds.Status.kind: ("guest", "status"),
    kinds.Hint.kind: ("guest", "hint"),
    kinds.Language.kind: ("guest", "language"),
}
# What a captain may add to a game, besides a rematch.
Allowed = (
    kinds.AnyStep
    | kinds.Reveal
    | kinds.Seen
    | kinds.Look
    | kinds.Withdraw
    | kinds.Ink
    | kinds.Captain
    | kinds.Clock
    | kinds.PhaseChange
)
# An organiser's undo would carry out `statuses`. The other two would void the printed slips.
FORBIDDEN_FIELDS = ("statuses", "token", "reissued")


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
        entry = kinds.parse(Entry(value))
        if entry.kind == "evening":
            self.entries.append(only(entry, "name", "rehearsal"))
        elif isinstance(entry, kinds.Dealing | kinds.Rings):
            self.entries.append(only(entry, "way", "rings"))
        elif entry.kind == "guest":
            self.others[entry.id] = [only(entry, "name") | {"token": self.stand_in(entry.token)}]
        elif isinstance(entry, kinds.OfAGuest) and entry.kind in OF_A_PLAYER:
            guest, shown = entry.guest, only(entry, *OF_A_PLAYER[entry.kind])
            (self.entries if guest in self.players else self.others.get(guest, [])).append(shown)
        elif self.is_theirs(entry):
            if entry.kind == "game":
                self.games[entry.id] = entry.game
            for named in filter(self.others.__contains__, texts(value)):
                self.players.add(named)
                self.entries += self.others.pop(named)
            self.entries.append(value)

    def is_theirs(self, entry: kinds.Parsed) -> bool:
        if entry.kind == "game":
            return self.games.get(entry.rematch) == entry.game or entry.id in self.tables
        return isinstance(entry, kinds.OfGame | kinds.Captain) and entry.game in self.games

    def guard(self, evening: Evening) -> Callable[[Entry], None]:
        """Checks the entries of one request in turn, and raises unless a captain may add them."""
        games = dict(self.games)
        begun: list[kinds.Game] = []  # The last entry, if a rematch. The rules may refuse it.

        def check(raw: Entry) -> None:
            if begun and (last := begun.pop()).id in evening.games:
                games[last.id] = last.game
            entry = allowed_in(games, raw)
            if not entry or any(name in raw.json for name in FORBIDDEN_FIELDS):
                raise Illegal("not_your_table")
            if any(map(self.others.__contains__, texts(raw.json))):
                raise Illegal("not_your_player")
            if entry.id in evening.ids or not isinstance(entry, kinds.AnyStep | kinds.Game):
                return
            game = evening.games[entry.rematch if entry.kind == "game" else entry.game]
            if game.shelved:
                raise Illegal("game_put_away")
            seated = seated_by(entry, game)
            if seated and seated & busy(evening, games, entry.at):
                raise Illegal("player_busy")
            if entry.kind == "game":
                begun.append(entry)

        return check

    def busy(self, evening: Evening) -> list[str]:
        """Their players who now play at other tables. Which tables is none of their business."""
        return sorted(self.players & busy(evening, self.games))


def allowed_in(games: dict[str, str], raw: Entry) -> Allowed | kinds.Game | None:
    """None for anything else, however malformed."""
    try:
        entry = kinds.parse(raw)
        if entry.kind == "game" and games.get(entry.rematch) == entry.game:
            return entry
        if isinstance(entry, Allowed) and entry.game in games:
            return entry
    except Refusal:
        pass
    return None


def busy(evening: Evening, own: Collection[str], at: int = LAST_MOMENT) -> set[str]:
    """Those who play at a table that had begun by `at`, and at none of the `own` ones."""
    here: set[str] = set()
    elsewhere: set[str] = set()
    for game in evening.under_way.values():
        if game.id in own:
            here |= playing(game)
        elif has_captains(game.rules) and game.done[0].entry.at <= at:
            elsewhere |= playing(game)
    return elsewhere - here


def playing(game: Game) -> set[str]:
    out = set(game.table.result().out)
    return {game.table.holder(seat) for seat in game.table.state.players if seat not in out}


def seated_by(entry: kinds.AnyStep | kinds.Game, game: Game) -> set[str]:
    """Who sits down with a rematch of this game, or a step in it."""
    if entry.kind == "game":
        return set(entry.players)
    if entry.kind == "undo" and game.table.state.over:
        return playing(game)
    if entry.kind == "seat":
        return {entry.guest}
    event = entry.event if isinstance(entry, kinds.Event | kinds.Insert) else None
    if isinstance(event, dict) and event.get("type") == "join":
        return set(map(game.table.holder, texts(event.get("player"))))
    return set()


def only(entry: kinds.Parsed, *names: str) -> Json:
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
    "game_put_away": N_("The host has removed this game, so it no longer counts."),
    "player_busy": N_("Some of these guests now play at another table. Ask the host."),
    "no_captain": N_("This game has no captain. Invite a co-host instead."),
}
