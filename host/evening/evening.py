"""Folds a log into an evening: its name, its guests and its games."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace

from host.evening.entry import MAX_ENTRIES, MAX_GUESTS, Entry
from host.evening.game import Clock, Game
from host.games.fields import N_, Illegal

STATUSES = ("present", "absent", "removed")


@dataclass(frozen=True)
class Guest:
    id: str
    name: str
    token: str
    status: str = "present"


class Evening:
    def __init__(self, entries: Iterable[object] = ()) -> None:
        self.name = ""
        self.began = 0
        self.ids: set[str] = set()
        self.guests: dict[str, Guest] = {}
        self.tokens: dict[str, str] = {}  # Every token ever given, so that none changes hands.
        self.games: dict[str, Game] = {}
        self.hosts: dict[str, str] = {}  # The guest who holds each organiser's phone.
        self.printed: dict[str, str] = {}  # The address in the code that each guest was given.
        self.board = ""  # The token in the board's link.
        self.timer = Clock()  # It counts down to its limit, and is off with none.
        for entry in entries:
            self.apply(entry)

    def apply(self, value: object) -> bool:
        """Adds one entry, or raises `Refusal` and changes nothing. False if it was already in."""
        entry = Entry(value)
        if entry.id in self.ids:
            return False
        if len(self.ids) >= MAX_ENTRIES:
            raise Illegal("too_many_entries", limit=MAX_ENTRIES)
        kind = entry.choice("kind", [*EVENING_ENTRIES, *GAME_ENTRIES])
        if not self.ids and kind != "evening":
            raise Illegal("unknown_evening")
        if kind in EVENING_ENTRIES:
            EVENING_ENTRIES[kind](self, entry)
        else:
            GAME_ENTRIES[kind](self.game_of(entry), entry)
        self.ids.add(entry.id)
        return True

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
        self.name = entry.name()
        if not self.ids:
            self.began = entry.at

    def add_guest(self, entry: Entry) -> None:
        self.check_room()
        self.give_token(Guest(entry.id, entry.name(), entry.token()))

    def rename_guest(self, entry: Entry) -> None:
        guest = self.guest_of(entry)
        self.guests[guest.id] = replace(guest, name=entry.name())

    def set_status(self, entry: Entry) -> None:
        """Removing a guest only hides them: their games still name them."""
        guest, status = self.guest_of(entry), entry.choice("status", STATUSES)
        if guest.status == "removed" and status != "removed":
            self.check_room()
        self.guests[guest.id] = replace(guest, status=status)

    def replace_slip(self, entry: Entry) -> None:
        guest = self.guest_of(entry)
        self.give_token(replace(guest, token=entry.token()))
        self.printed.pop(guest.id, None)

    def set_printed(self, entry: Entry) -> None:
        address, guests = entry.text("address"), entry.texts("guests")
        self.printed |= {guest: address for guest in guests if guest in self.guests}

    def set_host(self, entry: Entry) -> None:
        """This opens that guest's role to the phone, so every running game notes it."""
        guest = self.guest_of(entry)
        self.hosts[entry.identifier("phone")] = guest.id
        for game in self.running():
            game.note("host", entry)

    def set_board(self, entry: Entry) -> None:
        self.board = self.claim(entry.token(), "board")

    def set_timer(self, entry: Entry) -> None:
        self.timer = Clock.set_by(entry)

    def add_game(self, entry: Entry) -> None:
        self.games[entry.id] = Game(entry, self.guests)

    def check_room(self) -> None:
        if len(self.listed()) >= MAX_GUESTS:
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
    "guest": Evening.add_guest,
    "rename": Evening.rename_guest,
    "status": Evening.set_status,
    "slip": Evening.replace_slip,
    "printed": Evening.set_printed,
    "host": Evening.set_host,
    "board": Evening.set_board,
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
}

REFUSALS = {
    "too_many_entries": N_("An evening holds at most {limit} entries. Start a new evening."),
    "too_many_guests": N_("An evening has at most {limit} guests. Remove someone first."),
    "unknown_evening": N_("This evening is not known here. Choose one from the list."),
    "unknown_game": N_("This game is not in the evening. Choose one from the list."),
    "token_taken": N_("This slip already belongs to someone. Make a new one."),
}
