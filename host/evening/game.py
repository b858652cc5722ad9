"""One game of an evening: its steps, which can be undone, and its notes, which cannot."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal, assert_never

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening import kinds
from host.evening.announcements import Announcements
from host.evening.clock import Clock, Timekeeper
from host.evening.corrections import correct, move_of, plays_nothing
from host.evening.latest import Latest
from host.evening.phase import follows_play, has_play
from host.evening.table import SomeTable, Table, check_seat, make_move
from host.evening.table_names import TableNames
from host.games import DEALERS, GAMES
from host.games.rules import begin

NoteKind = Literal[
    "contradiction",
    "taken_back",
    "correction",
    "correction_undone",
    "reveal",
    "look",
    "second_look",
    "ink",
    "host",
    "admit",
]


@dataclass(frozen=True)
class Step:
    entry: kinds.Game | kinds.Move | kinds.Correction
    table: SomeTable


@dataclass(frozen=True)
class Note:
    """Someone learnt something. It stays in the public history, whatever is undone."""

    kind: NoteKind
    entry: kinds.Notable
    step: Step  # Where the game stood.
    deal: str  # The one it was about: an entry made offline can arrive after the next deal.


class Game:
    """Each method checks its entry wholly before it changes anything."""

    def __init__(
        self,
        entry: kinds.Game,
        guests: Collection[str],
        names: TableNames | None = None,
        follows: "Game | None" = None,
    ) -> None:
        self.id = entry.id
        self.rules = entry.game
        state = begin(GAMES[self.rules], entry.raw)
        if not all(player in guests for player in state.players):
            raise Illegal("unknown_guest")
        self.start = entry
        self.guests = guests
        self.table_name: str = entry.table or (follows.table_name if follows else "")
        self.naming = Latest("")
        self.names = names or TableNames()
        self.rematch_of = entry.rematch  # The game that this table played before.
        self.head = entry.id  # The last step, undo or redo: the next one must name it.
        self.head_position = entry.position
        self.done = [Step(entry, Table(self.rules, state))]
        self.undone: list[Step] = []
        self.notes: list[Note] = []
        self.was_dealt = False  # Even if that deal is over, or was undone.
        self.was_played = False  # Likewise.
        self.announcements = Announcements()
        self.clock = Clock()
        self.timekeeper = Timekeeper()
        self.shelved = False
        self.shelving = Latest(False)
        self.phasing: Latest[kinds.Game | kinds.PhaseChange] = Latest(entry)  # Says its phase.
        self.mark = ""  # The entry since which the roles have stood still, if there are any.
        self.marked: dict[str, SomeTable] = {}  # The table at each mark, undone or not.
        self.seen: set[str] = set()  # Since the mark.
        self.early: dict[str, set[str]] = {}  # Seen at a mark whose entry is held on a phone.
        self.informed: set[tuple[str, str]] = set()  # Each deal, with each guest who has seen it.
        self.opening: kinds.Parsed | None = None  # None while it is prepared.
        self.is_running = False
        self.stopped_at = 0
        self.update_running(entry)

    @property
    def table(self) -> SomeTable:
        return self.done[-1].table

    @property
    def phase(self) -> kinds.Phase:
        """It has begun if no entry says otherwise, or if something was played all the same."""
        if not self.opening:
            return "prepared"
        said = self.phasing.value.phase or "begun"
        return "begun" if said == "begun" or has_play(self.table) else "open"

    @property
    def is_hidden(self) -> bool:
        """Removed, or dealt ahead and not opened yet."""
        return self.shelved or not self.opening

    @property
    def appeared(self) -> kinds.Parsed:
        """The entry from which the room has known of it."""
        return self.opening or self.start

    def apply(self, entry: kinds.OfGame) -> None:
        match entry.kind:
            case "event" | "deal" | "seat" | "amend" | "insert":
                self.step(entry)
            case "undo":
                self.undo(entry)
            case "redo":
                self.redo(entry)
            case "reveal":
                self.reveal(entry)
            case "seen":
                self.see(entry)
            case "look":
                self.look(entry)
            case "withdraw":  # A phone discarded held events, after checking them against the deal.
                self.note("taken_back", entry)
            case "ink":
                self.note("ink", entry)
            case "clock":
                self.clock = self.timekeeper.set(entry)
            case "shelve":
                self.shelve(entry)
            case "table":
                self.rename(entry)
            case "phase":  # Of changes that did not see each other, the furthest wins.
                self.phasing.change(entry, entry, kinds.PHASES.index(entry.phase))
                self.update_running(entry)
            case "announce":
                self.announce(entry)
            case "answer":
                self.announcements.answer(entry)
            case "announcing":
                self.announcements.allow(entry)
            case _:
                assert_never(entry)

    def replays_for(self, entry: kinds.Correction) -> int:
        """A correction replays every move made since its target."""
        moves = (past.move and past.move.id for past in self.table.history())
        target = kinds.text_or_none(entry.raw, "target")  # A clash is told before a bad target.
        return next((later for later, move in enumerate(moves) if move == target), 0)

    def step(self, entry: kinds.Move | kinds.Correction) -> None:
        """An event, a deal, a new holder or a correction."""
        self.check_follows(entry)
        before = self.table
        if isinstance(entry, kinds.Correction):
            after = correct(before, entry, self.guests)
        else:
            after = make_move(before, entry, self.guests)
        self.done.append(Step(entry, after))
        self.undone.clear()
        self.was_dealt |= entry.kind == "deal"
        self.was_played = self.was_played or follows_play(after)
        self.move_head(entry)
        self.note_correction("correction", entry)
        culprit = after.deal and after.deal.contradicted_by
        known = before.deal and before.deal.contradicted_by
        # A correction that is still wrong tells the organiser something new.
        retried = isinstance(entry, kinds.Correction) and entry.target == culprit
        if culprit and (culprit != known or retried):
            self.note("contradiction", entry)

    def note_correction(self, kind: NoteKind, entry: kinds.AnyStep) -> None:
        """If the last step is one. Otherwise it could test a guess, and leave no trace."""
        if self.was_dealt and isinstance(self.done[-1].entry, kinds.Correction):
            self.note(kind, entry)

    def is_checked(self, table: SomeTable) -> bool:
        """Whether its events were compared with a deal, so that even silence told something."""
        return bool(
            table.deal and not table.deal.contradicted_by and not DEALERS[self.rules].EACH_ROUND
        )

    def undo(self, entry: kinds.Undo) -> None:
        self.check_follows(entry)
        if len(self.done) < 2 or entry.target != self.done[-1].entry.id:
            raise Illegal("cannot_undo")
        last = self.done[-1]
        if (
            last.entry.kind == "event"
            and not plays_nothing(last.entry)
            and self.is_checked(last.table)
        ):
            self.note("taken_back", entry)
        self.note_correction("correction_undone", entry)
        self.undone.append(self.done.pop())
        self.move_head(entry)

    def redo(self, entry: kinds.Redo) -> None:
        self.check_follows(entry)
        if not self.undone or entry.target != self.undone[-1].entry.id:
            raise Illegal("cannot_redo")
        self.done.append(self.undone.pop())
        self.move_head(entry)
        self.note_correction("correction", entry)

    def move_head(self, entry: kinds.AnyStep) -> None:
        """Everyone must look again together, or the list would tell whose role changed."""
        self.head, self.head_position = entry.id, entry.position
        self.update_running(entry)
        if self.announcements.open:
            made = None if entry.kind == "undo" else move_of(self.table, self.done[-1].entry)
            self.announcements.follow(entry, self.table, made)
        dealer, deal = DEALERS.get(self.rules), self.table.deal
        mark = entry.id if dealer and not dealer.EACH_ROUND else deal.id if deal else ""
        if mark != self.mark:
            self.mark = mark
            self.seen = self.early.pop(mark, set())
            if mark:
                self.marked[mark] = self.table

    def check_follows(self, entry: kinds.AnyStep) -> None:
        if entry.after != self.head:
            raise Illegal("clash")

    def announce(self, entry: kinds.Announce) -> None:
        if entry.guest not in self.guests:
            raise Illegal("unknown_guest")
        self.announcements.add(entry, self.table)

    def reveal(self, entry: kinds.Reveal) -> None:
        """The organiser looked at one seat's secret on purpose, or at all of them."""
        if entry.seat is not None:
            check_seat(self.table, entry.seat)
        self.note("reveal", entry)

    def see(self, entry: kinds.Seen | kinds.Look) -> None:
        """A guest opened their role."""
        guest, mark, deal = entry.guest, entry.mark, self.deal_of(entry)
        if guest not in self.guests:
            raise Illegal("unknown_guest")
        (self.seen if mark == self.mark else self.early.setdefault(mark, set())).add(guest)
        # Shown a role from steps that another phone holds, they must look again.
        if mark != self.mark and mark not in self.marked:
            self.seen.discard(guest)
        self.informed.add((deal, guest))

    def new_look(self, guest: str, mark: str) -> kinds.Seen | None:
        """A draft of this look, unless it is noted already or this guest had no seat.

        A page that was cut off may tell of its look once the game has moved on.
        """
        is_current = mark == self.mark
        table = self.table if mark and is_current else self.marked.get(mark)
        noted = self.seen if is_current else self.early.get(mark, ())
        if not table or not table.seat_of(guest) or guest in noted:
            return None
        deal = table.deal.id if table.deal else ""
        return kinds.Seen(game=self.id, guest=guest, mark=mark, deal=deal)

    def look(self, entry: kinds.Look) -> None:
        """A role was shown on an organiser's phone, and only the table knows to whom.

        With a `stage`, it is noted once "shown", and counts as seen only once "read".
        """
        deal, stage = self.deal_of(entry), entry.stage
        own, guest = entry.own, entry.guest
        again = not own and (deal, guest) in self.informed
        if stage != "shown":
            self.see(entry)
        elif guest in self.guests:
            self.informed.add((deal, guest))
        else:
            raise Illegal("unknown_guest")
        if deal and stage != "read":
            self.note("second_look" if again else "look", entry)

    def deal_of(self, entry: kinds.Notable) -> str:
        named = entry.deal
        return named if named is not None else self.table.deal.id if self.table.deal else ""

    def note(self, kind: NoteKind, entry: kinds.Notable) -> None:
        self.notes.append(Note(kind, entry, self.done[-1], self.deal_of(entry)))

    def shelve(self, entry: kinds.Shelve) -> None:
        self.shelved = self.shelving.change(entry, entry.shelved)
        self.update_running(entry)

    def rename(self, entry: kinds.Table) -> None:
        self.table_name = self.naming.change(entry, entry.table)
        if self.is_running:
            self.names.admit(self, entry)

    def update_running(self, entry: kinds.Parsed) -> None:
        """Once it runs again, its name may have been taken meanwhile."""
        waits = self.phasing.value.phase == "prepared" and not self.was_played
        self.opening = None if waits else self.opening or entry
        was_running = self.is_running
        self.is_running = not (self.is_hidden or self.table.state.over)
        if self.is_running and not was_running:
            self.names.admit(self, entry)
        elif was_running and not self.is_running:
            self.stopped_at = entry.at

    def goes_on_at(self, moment: int) -> bool:
        """A phone that was offline may tell of a game only once the one beside it has ended."""
        return self.is_running or (not self.shelved and self.stopped_at > moment)


REFUSALS = {
    "clash": N_("Another phone kept this game’s score at the same time. Check what it recorded."),
    "cannot_undo": N_("Something has happened since, so that cannot be undone."),
    "cannot_redo": N_("That can no longer be redone. Record it again."),
}
