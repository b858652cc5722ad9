"""Folds a log into an evening: its name, its guests and its games."""

from collections.abc import Iterable
from typing import assert_never

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening import kinds
from host.evening.clock import Clock, Timekeeper
from host.evening.door import Door
from host.evening.entry import MAX_ENTRIES, MAX_REPLAYS, Entry
from host.evening.game import Game
from host.evening.guests import Guest, Guests
from host.evening.invitation import Invitation
from host.evening.latest import LatestValues
from host.evening.programme import Programme, read_programme
from host.evening.table_names import TableNames
from host.evening.television import Television
from host.evening.tokens import Tokens
from host.games.fields import Fields


class Evening:
    def __init__(self, entries: Iterable[object] = ()) -> None:
        self.name = ""
        self.began = 0
        self.rehearsal = False  # Its guests are pretend.
        self.programme: Programme | None = None
        self.invitation = Invitation()
        self.way: kinds.Way | None = None  # How roles are given, once a host has said.
        self.rings: bool | None = None  # Whether there are ring tokens, once a host has said.
        self.ids: set[str] = set()
        self.latest = LatestValues()
        self.tokens = Tokens(self.latest)
        self.guests = Guests(self.latest, self.tokens)
        self.door = Door(self.latest, self.tokens, self.guests)
        self.television = Television(self.latest, self.tokens)
        self.games: dict[str, Game] = {}
        self.under_way: dict[str, Game] = {}  # The running ones, so that no entry walks them all.
        self.table_names = TableNames()
        self.timer = Clock()  # It counts down to its limit, and is off with none.
        self.timekeeper = Timekeeper(counts_down=True)
        self.replays = 0
        for entry in entries:
            self.apply(entry)

    def apply(self, value: object) -> bool:
        """Adds one entry, or raises `Refusal` and changes nothing. False if it was already in."""
        raw = value if isinstance(value, Entry) else Entry(value)
        if raw.id in self.ids:
            return False
        raw.position = len(self.ids)
        if len(self.ids) >= MAX_ENTRIES:
            raise Illegal("too_many_entries", limit=MAX_ENTRIES)
        entry = kinds.parse(raw)
        if not self.ids and entry.kind != "evening":
            raise Illegal("unknown_evening")
        if isinstance(entry, kinds.OfGame):
            self.apply_in_game(entry)
        elif isinstance(entry, kinds.OfGuests):
            self.guests.apply(entry)
        elif isinstance(entry, kinds.OfTelevision):
            self.television.apply(entry)
        elif isinstance(entry, kinds.OfDoor):
            self.apply_at_door(entry)
        else:
            self.apply_own(entry)
        self.ids.add(entry.id)
        self.tokens.note_reissue(raw)
        return True

    def apply_in_game(self, entry: kinds.OfGame) -> None:
        game = self.known_game(entry.game)
        replays = game.replays_for(entry) if isinstance(entry, kinds.Correction) else 0
        game.apply(entry)
        self.track(game)
        self.replays += replays
        if entry.kind == "seen" and not self.guests.phones[entry.guest]:
            self.door.scanned.add(self.guests[entry.guest].token)

    def apply_at_door(self, entry: kinds.OfDoor) -> None:
        """Letting a browser in opens a guest's page, so each game with a secret there notes it."""
        self.door.apply(entry)
        if entry.kind == "admit":
            for game in self.secrets_of(entry.guest):
                game.note("admit", entry)

    def apply_own(self, entry: kinds.OfEvening) -> None:
        match entry.kind:
            case "evening":
                self.set_name(entry)
            case "programme":
                given = entry.programme
                programme = None if given is None else read_programme(Fields(given))
                self.programme = self.latest.change(entry, programme)
            case "invitation":
                invitation = Invitation(entry.day, entry.start, entry.place, entry.dress)
                self.invitation = self.latest.change(entry, invitation)
            case "dealing":
                self.way = self.latest.change(entry, entry.way)
            case "rings":
                self.rings = self.latest.change(entry, entry.rings)
            case "timer":
                self.timer = self.timekeeper.set(entry)
            case "game":
                game = Game(entry, self.guests, self.table_names, self.games.get(entry.rematch))
                self.games[game.id] = game
                self.track(game)
            case "host":  # This opens that guest's role to the phone, so running games note it.
                self.guests.set_host(entry)
                for game in self.under_way.values():
                    game.note("host", entry)
            case "captain":
                guest, game = self.guests.known(entry.guest), self.known_game(entry.game)
                self.guests.captains[entry.phone] = guest.id
                game.note("host", entry)
            case _:
                assert_never(entry)

    def set_name(self, entry: kinds.Evening) -> None:
        if self.ids:
            self.name = self.latest.change(entry, entry.name)
        else:
            self.name, self.began, self.rehearsal = entry.name, entry.at, entry.rehearsal

    def track(self, game: Game) -> None:
        if game.is_running:
            self.under_way[game.id] = game
        else:
            self.under_way.pop(game.id, None)

    def check_replays(self, raw: Entry) -> None:
        """For new entries alone: a stored log folds whole, however long that takes."""
        if raw.kind not in kinds.CORRECTIONS or raw.id in self.ids:
            return
        entry = kinds.Amend.of(raw)  # An `insert` has the same fields.
        replays = self.known_game(entry.game).replays_for(entry)
        if replays and self.replays + replays > MAX_REPLAYS:
            raise Illegal("too_many_corrections", limit=MAX_REPLAYS)

    def known_game(self, game_id: str) -> Game:
        if not (game := self.games.get(game_id)):
            raise Illegal("unknown_game")
        return game

    def listed(self) -> list[Guest]:
        return [guest for guest in self.guests.values() if guest.status != "removed"]

    def unshelved(self) -> list[Game]:
        """All that anyone is shown: a prepared game is not among them until it is opened."""
        shown = (game for game in self.games.values() if not game.is_hidden)
        return sorted(shown, key=lambda game: game.appeared.position)

    def prepared(self) -> list[Game]:
        return [game for game in self.games.values() if not (game.shelved or game.opening)]

    def running(self) -> list[Game]:
        return [game for game in self.unshelved() if not game.table.state.over]

    def secrets_of(self, guest: str) -> list[Game]:
        """The running games that have dealt to this guest. Their role itself plays no part."""
        games = self.under_way.values()
        dealt = ((game, game.table.seat_of(guest)) for game in games if game.table.deal)
        return [game for game, seat in dealt if seat and seat not in game.table.result().out]


REFUSALS = {
    "too_many_entries": N_("An evening holds at most {limit} changes. Start a new evening."),
    "too_many_corrections": N_(
        "An evening’s corrections can go back over at most {limit} events in all. "
        "Use Undo instead, or start a new evening."
    ),
    "unknown_evening": N_("This evening is not known here. Choose one from the list."),
    "unknown_game": N_("This game is not in the evening. Choose one from the list."),
}
