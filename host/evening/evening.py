"""Folds a log into an evening: its name, its guests and its games."""

from collections import Counter
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening.clock import Clock, Timekeeper
from host.evening.entry import MAX_ENTRIES, MAX_GUESTS, MAX_REPLAYS, Entry, checked_name
from host.evening.game import Game
from host.evening.invitation import Invitation, read_invitation
from host.evening.latest import Latest
from host.evening.programme import Programme, read_programme
from host.evening.show import Show, Television, read_show, read_television
from host.evening.table_names import TableNames
from host.games.fields import Fields, whole_number

T = TypeVar("T")

STATUSES = ("present", "absent", "removed")
LANGUAGES = ("", "en", "fr")  # With none, a guest reads the language of the device.


@dataclass(frozen=True)
class Guest:
    id: str
    name: str
    token: str
    status: str = "present"
    child: bool = False
    hint: str = ""  # Who they are, for those who have not met them.
    language: str = ""


class Evening:
    def __init__(self, entries: Iterable[object] = ()) -> None:
        self.name = ""
        self.began = 0
        self.rehearsal = False  # Its guests are pretend.
        self.programme: Programme | None = None
        self.invitation = Invitation()
        self.ids: set[str] = set()
        self.guests: dict[str, Guest] = {}
        self.tokens: dict[str, str] = {}  # Every token ever given, so that none changes hands.
        self.games: dict[str, Game] = {}
        self.under_way: dict[str, Game] = {}  # The running ones, so that no entry walks them all.
        self.table_names = TableNames()
        self.hosts: dict[str, str] = {}  # The guest who holds each organiser's phone.
        self.phones: Counter[str] = Counter()  # How many of those each guest holds.
        self.captains: dict[str, str] = {}  # Like `hosts`, which captains must not change.
        self.reissued = 0  # When its tokens were replaced, because another host had them.
        self.printed: dict[str, str] = {}  # The address in the code that each guest was given.
        self.apart: set[tuple[str, str]] = set()  # Each pair in the order of its ids.
        self.board = ""  # The token in the board's link.
        self.show = Show()
        self.television = Television()
        self.door = ""  # The token in the poster's link.
        self.door_open = False
        self.poster = ""  # The address that it was last printed for.
        self.admitted: dict[str, str] = {}  # The slip's token that each browser was let in to.
        self.scanned: set[str] = set()  # The tokens of the slips known to have been opened.
        self.timer = Clock()  # It counts down to its limit, and is off with none.
        self.timekeeper = Timekeeper(counts_down=True)
        self.values: dict[tuple[str, str], Latest[Any]] = {}  # By kind of entry, and guest.
        self.placed: set[str] = set()  # The guests who count towards the limit.
        self.replays = 0
        for entry in entries:
            self.apply(entry)

    def apply(self, value: object) -> bool:
        """Adds one entry, or raises `Refusal` and changes nothing. False if it was already in."""
        entry = value if isinstance(value, Entry) else Entry(value)
        if entry.id in self.ids:
            return False
        entry.position = len(self.ids)
        if len(self.ids) >= MAX_ENTRIES:
            raise Illegal("too_many_entries", limit=MAX_ENTRIES)
        kind = entry.choice("kind", [*EVENING_ENTRIES, *GAME_ENTRIES])
        if not self.ids and kind != "evening":
            raise Illegal("unknown_evening")
        if kind in EVENING_ENTRIES:
            EVENING_ENTRIES[kind](self, entry)
        else:
            game, replays = self.game_of(entry), self.replays_for(entry)
            GAME_ENTRIES[kind](game, entry)
            self.track(game)
            self.replays += replays
            if kind == "seen" and not self.phones[entry.text("guest")]:
                self.scanned.add(self.guest_of(entry).token)
        self.ids.add(entry.id)
        if entry.has("token"):
            self.reissued = max(self.reissued, whole_number(entry.json.get("reissued")) or 0)
        return True

    def check_replays(self, entry: Entry) -> None:
        """For new entries alone: a stored log folds whole, however long that takes."""
        replays = 0 if entry.id in self.ids else self.replays_for(entry)
        if replays and self.replays + replays > MAX_REPLAYS:
            raise Illegal("too_many_corrections", limit=MAX_REPLAYS)

    def replays_for(self, entry: Entry) -> int:
        """A correction replays every move made since its target."""
        if entry.kind != "amend":
            return 0
        target, history = entry.json.get("target"), self.game_of(entry).table.history()
        return next(
            (n for n, past in enumerate(history) if past.move and past.move.id == target), 0
        )

    def latest(self, entry: Entry, value: T, guest: str = "") -> T:
        latest: Latest[T] = self.values.setdefault((entry.kind, guest), Latest(value))
        return latest.change(entry, value)

    def latest_token(self, entry: Entry, owner: str) -> str:
        """With no `saw`, the last to arrive wins: it is the one that may have been printed."""
        token = self.claim(entry.token(), owner)
        if entry.saw is None:
            self.values.pop((entry.kind, owner), None)
        return self.latest(entry, token, owner)

    def guest_of(self, entry: Entry) -> Guest:
        if not (guest := self.guests.get(entry.text("guest"))):
            raise Illegal("unknown_guest")
        return guest

    def game_of(self, entry: Entry) -> Game:
        if not (game := self.games.get(entry.text("game"))):
            raise Illegal("unknown_game")
        return game

    def listed(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.status != "removed"]

    def unshelved(self) -> list[Game]:
        return [game for game in self.games.values() if not game.shelved]

    def running(self) -> list[Game]:
        return [game for game in self.unshelved() if not game.table.state.over]

    def set_name(self, entry: Entry) -> None:
        if self.ids:
            self.name = self.latest(entry, entry.name())
        else:
            self.name, self.began = entry.name(), entry.at
            self.rehearsal = entry.json.get("rehearsal") is True

    def set_programme(self, entry: Entry) -> None:
        given = entry.json.get("programme")
        programme = None if given is None else read_programme(Fields(given, "programme"))
        self.programme = self.latest(entry, programme)

    def set_invitation(self, entry: Entry) -> None:
        self.invitation = self.latest(entry, read_invitation(entry))

    def add_guest(self, entry: Entry) -> None:
        self.check_room()
        self.give_token(Guest(entry.id, entry.name(), entry.token()))
        self.placed.add(entry.id)

    def rename_guest(self, entry: Entry) -> None:
        guest = self.guest_of(entry)
        self.guests[guest.id] = replace(guest, name=self.latest(entry, entry.name(), guest.id))

    def set_status(self, entry: Entry) -> None:
        """Removing a guest only hides them: their games still name them."""
        guest, status = self.guest_of(entry), entry.choice("status", STATUSES)
        if status != "removed" and guest.id not in self.placed:
            self.check_room()
        standing = self.latest(entry, status, guest.id)
        self.guests[guest.id] = replace(guest, status=standing)
        # A removal frees a place even if it lost: stored logs have given that place away.
        (self.placed.discard if "removed" in (status, standing) else self.placed.add)(guest.id)

    def set_child(self, entry: Entry) -> None:
        guest, child = self.guest_of(entry), entry.flag("child")
        self.guests[guest.id] = replace(guest, child=self.latest(entry, child, guest.id))

    def set_hint(self, entry: Entry) -> None:
        guest, hint = self.guest_of(entry), entry.text("hint")
        hint = hint and checked_name(hint)
        self.guests[guest.id] = replace(guest, hint=self.latest(entry, hint, guest.id))

    def set_language(self, entry: Entry) -> None:
        guest, language = self.guest_of(entry), entry.choice("language", LANGUAGES)
        self.guests[guest.id] = replace(guest, language=self.latest(entry, language, guest.id))

    def keep_apart(self, entry: Entry) -> None:
        pair = entry.texts("guests")
        if not all(guest in self.guests for guest in pair):
            raise Illegal("unknown_guest")
        if len(pair) != 2 or pair[0] == pair[1]:
            raise Illegal("not_two_guests")
        one, other = sorted(pair)
        apart = self.latest(entry, entry.flag("apart"), f"{one} {other}")
        (self.apart.add if apart else self.apart.discard)((one, other))

    def replace_slip(self, entry: Entry) -> None:
        guest = self.guest_of(entry)
        token = self.latest_token(entry, guest.id)
        self.guests[guest.id] = replace(guest, token=token)
        if token != guest.token:
            self.printed.pop(guest.id, None)

    def set_printed(self, entry: Entry) -> None:
        address, guests = entry.text("address"), entry.texts("guests")
        if entry.at >= self.reissued:
            self.printed |= {guest: address for guest in guests if guest in self.guests}

    def set_host(self, entry: Entry) -> None:
        """This opens that guest's role to the phone, so every running game notes it."""
        guest, phone = self.guest_of(entry), entry.identifier("phone")
        if former := self.hosts.get(phone):
            self.phones[former] -= 1
        self.hosts[phone] = guest.id
        self.phones[guest.id] += 1
        for game in self.under_way.values():
            game.note("host", entry)

    def set_captain(self, entry: Entry) -> None:
        guest, game = self.guest_of(entry), self.game_of(entry)
        self.captains[entry.identifier("phone")] = guest.id
        game.note("host", entry)

    def set_board(self, entry: Entry) -> None:
        self.board = self.latest_token(entry, "board")

    def set_show(self, entry: Entry) -> None:
        self.show = self.latest(entry, read_show(entry))

    def set_television(self, entry: Entry) -> None:
        self.television = self.latest(entry, read_television(entry))

    def set_door(self, entry: Entry) -> None:
        self.door = self.latest_token(entry, "door")

    def open_door(self, entry: Entry) -> None:
        self.door_open = self.latest(entry, entry.flag("open"))

    def set_poster(self, entry: Entry) -> None:
        self.poster = entry.text("address")

    def set_scanned(self, entry: Entry) -> None:
        guests = map(self.guests.get, entry.texts("guests"))
        self.scanned.update(guest.token for guest in guests if guest)

    def admit(self, entry: Entry) -> None:
        """This opens that guest's page to a browser, so each game with a secret there notes it."""
        guest = self.guest_of(entry)
        self.admitted[entry.identifier("browser")] = guest.token
        for game in self.secrets_of(guest.id):
            game.note("admit", entry)

    def secrets_of(self, guest: str) -> list[Game]:
        """The running games that have dealt to this guest. Their role itself plays no part."""
        games = self.under_way.values()
        dealt = ((game, game.table.seat_of(guest)) for game in games if game.table.deal)
        return [game for game, seat in dealt if seat and seat not in game.table.result().out]

    def set_timer(self, entry: Entry) -> None:
        self.timer = self.timekeeper.set(entry)

    def add_game(self, entry: Entry) -> None:
        follows = self.games.get(entry.label("rematch"))
        self.games[entry.id] = Game(entry, self.guests, self.table_names, follows)
        self.track(self.games[entry.id])

    def track(self, game: Game) -> None:
        if game.is_running:
            self.under_way[game.id] = game
        else:
            self.under_way.pop(game.id, None)

    def check_room(self) -> None:
        if len(self.placed) >= MAX_GUESTS:
            raise Illegal("too_many_guests", limit=MAX_GUESTS)

    def give_token(self, guest: Guest) -> None:
        self.claim(guest.token, guest.id)
        self.guests[guest.id] = guest

    def claim(self, token: str, owner: str) -> str:
        if self.tokens.setdefault(token, owner) != owner:
            raise Illegal("token_taken")
        return token


EVENING_ENTRIES: dict[str, Callable[[Evening, Entry], None]] = {
    "evening": Evening.set_name,
    "programme": Evening.set_programme,
    "invitation": Evening.set_invitation,
    "guest": Evening.add_guest,
    "rename": Evening.rename_guest,
    "status": Evening.set_status,
    "child": Evening.set_child,
    "hint": Evening.set_hint,
    "language": Evening.set_language,
    "apart": Evening.keep_apart,
    "slip": Evening.replace_slip,
    "printed": Evening.set_printed,
    "host": Evening.set_host,
    "captain": Evening.set_captain,
    "board": Evening.set_board,
    "show": Evening.set_show,
    "television": Evening.set_television,
    "door": Evening.set_door,
    "opening": Evening.open_door,
    "poster": Evening.set_poster,
    "scanned": Evening.set_scanned,
    "admit": Evening.admit,
    "timer": Evening.set_timer,
    "game": Evening.add_game,
}
GAME_ENTRIES: dict[str, Callable[[Game, Entry], None]] = {
    "event": Game.step,
    "deal": Game.step,
    "seat": Game.step,
    "amend": Game.step,
    "undo": Game.undo,
    "redo": Game.redo,
    "reveal": Game.reveal,
    "seen": Game.see,
    "look": Game.look,
    "withdraw": Game.withdraw,
    "ink": Game.ink,
    "clock": Game.set_clock,
    "shelve": Game.shelve,
    "table": Game.rename,
}

REFUSALS = {
    "too_many_entries": N_("An evening holds at most {limit} entries. Start a new evening."),
    "too_many_corrections": N_(
        "An evening’s corrections replay at most {limit} steps in all. "
        "Use Undo instead, or start a new evening."
    ),
    "too_many_guests": N_("An evening has at most {limit} guests. Remove someone first."),
    "unknown_evening": N_("This evening is not known here. Choose one from the list."),
    "unknown_game": N_("This game is not in the evening. Choose one from the list."),
    "not_two_guests": N_("Choose two different guests."),
    "token_taken": N_("This slip already belongs to someone. Make a new one."),
}
