"""The authority on every evening: it checks entries with the rules, and commits them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from sqlalchemy.exc import OperationalError

from host.common.refusal import Malformed, Refusal
from host.evening import kinds
from host.evening.entry import Entry, checked_id
from host.evening.evening import Evening
from host.evening.rematch import check_rematch
from host.store.evening_rows import row_of, row_or_blank, rows_of
from host.store.keys import HOME, id_of
from host.store.logs import drafts
from host.store.logs.cache import FoldCache
from host.store.logs.drafts import Draft, WriteConflict
from host.store.logs.folds import Fold
from host.store.logs.locks import EveningLocks
from host.store.logs.new_entries import new_entry
from host.store.logs.stored_entries import digest_at
from host.store.models import EveningRow

T = TypeVar("T")
Guard = Callable[[Evening], Callable[[Entry], None]]  # Makes the check of one request's entries.

MOST_MALFORMED = 100


@dataclass(frozen=True)
class Excerpt:
    """A log from position `since` to its end. `digest` sums up the whole log."""

    since: int
    digest: str
    entries: list[msgspec.Raw]


@dataclass(frozen=True)
class Summary:
    """`damaged` has the positions, from 1, of the entries that cannot be read."""

    id: str
    name: str
    began: int
    damaged: list[int]


class Logbook:
    """An `evening_id` here is the key under which it is stored."""

    def __init__(self) -> None:
        self.locks = EveningLocks()
        self.folds = FoldCache()

    def digest(self, row: EveningRow) -> str:
        """Damage changes it, so that phones read the log again and send back what it lacks."""
        return f"{row.digest}-{row.revision}" if row.id in self.folds.damaged else row.digest

    @contextmanager
    def open(self, evening_id: str) -> Iterator[Evening]:
        """The evening as committed. Nothing changes it until the block ends."""
        with self.locks.of(evening_id):
            yield self.folds.current(row_of(evening_id)).evening

    def evening(self, evening_id: str) -> Evening:
        """For a command, which has no other thread to change it."""
        return self.folds.current(row_of(evening_id)).evening

    def summaries(self) -> list[Summary]:
        """The laptop's own, which are all that a command sees."""
        return self.summaries_of(row for row in rows_of(HOME) if not row.deleted)

    def summaries_of(self, rows: Iterable[EveningRow]) -> list[Summary]:
        found = []
        for row in rows:
            with suppress(Refusal):  # Another phone has just deleted it.
                found.append(self.summary_of(row))
        return found

    def summary(self, evening_id: str) -> Summary:
        return self.summary_of(row_of(evening_id))

    def summary_of(self, row: EveningRow) -> Summary:
        """It folds the names alone, so it waits for no evening."""
        log_rows = self.folds.log_rows(row)
        named = Fold(each for each in log_rows if each.kind in (None, kinds.Evening.kind))
        shown = id_of(row.id)
        return Summary(shown, named.evening.name or shown, named.evening.began, named.damaged)

    def read(self, evening_id: str, since: int = 0, digest: str = "") -> Excerpt:
        """What follows the reader's copy; or everything, if that copy is not how this log began."""
        row = row_of(evening_id)
        follows = 0 < since <= row.length and digest_at(row.id, since) == digest
        log_rows = self.folds.log_rows(row, since if follows else 0)
        if follows and row.id in self.folds.damaged:
            follows, log_rows = False, self.folds.log_rows(row)
        sound = [msgspec.Raw(each.body) for each in log_rows if each.kind is not None]
        return Excerpt(since if follows else 0, self.digest(row), sound)

    def append(
        self, evening_id: str, entries: Sequence[object], guard: Guard | None = None
    ) -> dict[int, Refusal]:
        """Commits every entry that the rules accept, and returns the others by their index."""
        checked_id(id_of(evening_id), "evening")

        def write(draft_of: dict[str, Draft]) -> dict[int, Refusal]:
            draft, refused, malformed = draft_of[evening_id], {}, 0
            check = guard and guard(draft.fold.evening)
            draft.repair(entries)
            for index, entry in enumerate(entries):
                try:
                    if check:
                        check(Entry(entry))
                    check_rematch(draft.fold.evening, Entry(entry))
                    draft.add(entry, is_new=True)
                except Refusal as refusal:
                    refused[index] = refusal.with_traceback(None)  # Its frames weigh far more.
                    malformed += isinstance(refusal, Malformed)
                if malformed > MOST_MALFORMED:
                    raise Malformed("not_entries", limit=MOST_MALFORMED)
            return refused

        return self.commit([evening_id], write)

    def extend(self, evening_id: str, entries: Sequence[object]) -> None:
        """Commits every entry, or raises and commits none."""

        def write(draft_of: dict[str, Draft]) -> None:
            for entry in entries:
                draft_of[evening_id].add(entry, is_new=True)

        self.commit([evening_id], write)

    def note(self, evening_id: str, draft: kinds.Parsed) -> None:
        """An entry of the laptop's own. It is a courtesy, so a full disk does not stop the page."""
        with suppress(OperationalError):
            self.append(evening_id, [new_entry(draft)])

    def commit(self, ids: Iterable[str], write: Callable[[dict[str, Draft]], T]) -> T:
        """Lets `write` fill a draft of each evening, again if a command wrote meanwhile."""
        names = sorted(set(ids))
        with ExitStack() as stack:
            for name in names:
                stack.enter_context(self.locks.of(name))
            while True:
                with suppress(WriteConflict):
                    return self.attempt(names, write)

    def attempt(self, ids: list[str], write: Callable[[dict[str, Draft]], T]) -> T:
        tokens: dict[str, str] = {}
        rows = map(row_or_blank, ids)
        draft_of = {row.id: Draft(row, self.folds.current(row), tokens) for row in rows}
        try:
            outcome = write(draft_of)
            drafts.commit(list(draft_of.values()), tokens)
        except BaseException as error:
            for draft in draft_of.values():
                if draft.added or not isinstance(error, Refusal):
                    self.folds.drop(draft.id)
            raise
        for draft in draft_of.values():
            self.folds.keep(draft.id, draft.fold)
        return outcome
