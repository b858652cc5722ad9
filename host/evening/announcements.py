"""What a game's players announce from their own pages. None of it is a step, or reads the deal."""

from dataclasses import dataclass
from typing import Literal

from host.common.refusal import Refusal
from host.evening import kinds
from host.evening.latest import Latest
from host.evening.steps import identity
from host.evening.table import SomeTable
from host.games import DEFINITIONS
from host.games.fields import Fields
from host.games.rules import Claim

WAIT = 3 * 60_000  # After that it holds nobody up, and is left for a host to finish.
MOST_OPEN = 20  # Each step checks them all. Beyond that, the oldest lapses.

Outcome = Literal["recorded", "refused", "withdrawn", "aside", "lapsed", "repeated"]


@dataclass
class Announcement:
    entry: kinds.Announce
    claim: Claim
    table: SomeTable  # When it was made.
    denied: bool = False  # Its author then has the last word.
    outcome: Outcome | None = None  # None while it is open.
    closed_by: kinds.OfGame | None = None

    @property
    def awaited(self) -> tuple[str, ...]:
        return (self.claim.by,) if self.denied else self.claim.awaited

    @property
    def deadline(self) -> int:
        return self.entry.at + WAIT


class Announcements:
    """An entry that comes too late changes nothing, and is not refused: it clashes with nothing."""

    def __init__(self) -> None:
        self.made: dict[str, Announcement] = {}
        self.open: list[Announcement] = []  # Earliest first.
        self.recorded: dict[str, Announcement] = {}  # By the move that carried each one out.
        self.allowing = Latest(True)

    @property
    def allowed(self) -> bool:
        return self.allowing.value

    def standing(self, now: int) -> Announcement | None:
        """The one that the others wait for."""
        return next((each for each in self.open if now < each.deadline), None)

    def behind(self, table: SomeTable) -> Announcement | None:
        """The one that the last move carried out, unless a correction made it another event."""
        move = table.move
        found = self.recorded.get(identity(move)) if move else None
        return found if found and found.claim.subject == carried_out(table) else None

    def allow(self, entry: kinds.Announcing) -> None:
        self.allowing.change(entry, entry.allowed)

    def add(self, entry: kinds.Announce, table: SomeTable) -> None:
        if not (claim := claim_of(table, entry.event)):
            return
        for earlier in [each for each in self.open if each.claim.subject == claim.subject]:
            self.close(earlier, "repeated", entry)
        self.made[entry.id] = Announcement(entry, claim, table)
        self.open.append(self.made[entry.id])
        if len(self.open) > MOST_OPEN:
            self.close(self.open[0], "lapsed", entry)

    def answer(self, entry: kinds.Answer) -> None:
        found, answer = self.made.get(entry.target), entry.answer
        if not found or found.outcome:
            return
        if answer == "denied":
            found.denied = True
        else:
            self.close(found, answer, entry)

    def follow(self, step: kinds.AnyStep, table: SomeTable, made: SomeTable | None) -> None:
        """After a step, which led to `table` and `made` that move. Anyone may have recorded it."""
        done = made and carried_out(made)
        for each in list(self.open):
            claim = claim_of(table, each.entry.event)
            if made and made.move and each.claim.subject == done:
                self.recorded[identity(made.move)] = each
                self.close(each, "recorded", step)
            elif not claim or claim.subject != each.claim.subject:
                self.close(each, "lapsed", step)

    def close(self, announcement: Announcement, outcome: Outcome, entry: kinds.OfGame) -> None:
        announcement.outcome, announcement.closed_by = outcome, entry
        self.open = [each for each in self.open if each is not announcement]


def claim_of(table: SomeTable, event: object) -> Claim | None:
    """None if that cannot be announced at this table."""
    claim = DEFINITIONS[table.rules].claim
    try:
        return claim(table.state, Fields(event)) if claim else None
    except Refusal:
        return None


def carried_out(table: SomeTable) -> str | None:
    """The subject of the claim that the last move would settle."""
    if not table.previous or not table.move or table.move.kind != "event":
        return None
    claim = claim_of(table.previous, table.move.event)
    return claim.subject if claim else None
