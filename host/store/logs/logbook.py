"""The authority on every evening: it checks entries with the rules, and commits them."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from dataclasses import dataclass
from typing import TypeVar

import msgspec
from sqlalchemy import delete, text
from sqlalchemy.exc import OperationalError

from host.common.randomness import new_entry
from host.common.refusal import Illegal, Malformed, Refusal
from host.evening.backup import Saved, are_related, located, restored_id
from host.evening.entry import Entry, checked_id
from host.evening.evening import Evening
from host.evening.rematch import check_rematch
from host.store.database import drop_copies
from host.store.evening_rows import rows_of
from host.store.keys import HOME, id_of
from host.store.logs import drafts
from host.store.logs.drafts import Draft, Overtaken
from host.store.logs.folds import Fold, Folds
from host.store.logs.locks import EveningLocks
from host.store.logs.stored_entries import LogRow, digest_at, read_rows
from host.store.models import EntryRow, EveningRow, SlipRow, db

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
        self.folds = Folds()
        self.damaged: set[str] = set()  # The evenings in which damage has been met.

    def rows(self) -> Sequence[EveningRow]:
        """The laptop's own, which are all that a command sees."""
        return rows_of(HOME)

    def digest(self, row: EveningRow) -> str:
        """Damage changes it, so that phones read the log again and send back what it lacks."""
        return f"{row.digest}-{row.revision}" if row.id in self.damaged else row.digest

    @contextmanager
    def open(self, evening_id: str) -> Iterator[Evening]:
        """The evening as committed. Nothing changes it until the block ends."""
        with self.locks.of(evening_id):
            yield self.fold(self.row(evening_id)).evening

    def evening(self, evening_id: str) -> Evening:
        """For a command, which has no other thread to change it."""
        return self.fold(self.row(evening_id)).evening

    def summaries(self) -> list[Summary]:
        return [self.summary_of(row) for row in self.rows() if not row.deleted]

    def summary(self, evening_id: str) -> Summary:
        return self.summary_of(self.row(evening_id))

    def summary_of(self, row: EveningRow) -> Summary:
        """It folds the names alone, so it waits for no evening."""
        log_rows = self.log_rows(row)
        named = Fold(each for each in log_rows if each.kind in (None, "evening"))
        shown = id_of(row.id)
        return Summary(shown, named.evening.name or shown, named.evening.began, named.damaged)

    def read(self, evening_id: str, since: int = 0, digest: str = "") -> Excerpt:
        """What follows the reader's copy; or everything, if that copy is not how this log began."""
        row = self.row(evening_id)
        follows = 0 < since <= row.length and digest_at(row.id, since) == digest
        log_rows = self.log_rows(row, since if follows else 0)
        if follows and row.id in self.damaged:
            follows, log_rows = False, self.log_rows(row)
        sound = [msgspec.Raw(each.body) for each in log_rows if each.kind is not None]
        return Excerpt(since if follows else 0, self.digest(row), sound)

    def saved(self, evening_id: str) -> Saved:
        """For a backup. Entries that do not count are set aside, or it could not be restored."""
        log_rows = self.log_rows(self.row(evening_id))
        entries = [entry for each in log_rows if (entry := each.entry)]
        if not log_rows[0].entry:  # Nothing counts until an evening has a name.
            began = entries[0]["at"] if entries else 0
            entries.insert(
                0, {"id": evening_id, "kind": "evening", "at": began, "name": evening_id}
            )
        evening, counted, aside = Evening(), [], []
        for entry in entries:
            try:
                evening.apply(entry)
                counted.append(entry)
            except Refusal:
                aside.append(entry)
        return Saved(evening_id, counted, evening.name, len(aside), aside)

    def append(
        self, evening_id: str, entries: Sequence[object], guard: Guard | None = None
    ) -> dict[int, Refusal]:
        """Commits every entry that the rules accept, and returns the others by their index."""
        checked_id(id_of(evening_id), "evening")

        def write(draft_of: dict[str, Draft]) -> dict[int, Refusal]:
            draft, refused, malformed = draft_of[evening_id], {}, 0
            check = guard and guard(draft.fold.evening)
            draft.mend(entries)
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

    def restore(self, evenings: Sequence[Saved]) -> int:
        """Adds every entry that is missing and counts them, or raises and adds none."""
        homes = [self.home_of(saved) for saved in evenings]

        def write(draft_of: dict[str, Draft]) -> int:
            for home, saved in zip(homes, evenings, strict=True):
                draft_of[home].mend(saved.entries)
                for index, entry in enumerate(saved.entries):
                    try:
                        draft_of[home].add(entry)
                    except Refusal as refusal:
                        fault = Illegal("backup_clashes") if refusal.code == "clash" else refusal
                        raise located(fault, saved.name or saved.id, index) from None
            return sum(len(draft.added) + len(draft.mended) for draft in draft_of.values())

        return self.commit(homes, write)

    def home_of(self, saved: Saved) -> str:
        """Where this evening lives already, under whichever id; else its first id not buried."""
        if related := self.kin_of(saved):
            return related
        if saved.is_part:
            raise Illegal("only_a_part", name=saved.name)
        home, buried = saved.id, {row.id for row in self.rows() if row.deleted}
        while home in buried:
            home = restored_id(home)
        return home

    def kin_of(self, saved: Saved) -> str | None:
        first = Entry(saved.entries[0]).id
        related = [row for row in self.rows() if not row.deleted and are_related(row.id, saved.id)]
        for row in sorted(related, key=lambda row: -row.length):
            [log_row] = read_rows(row.id, 0, 1)
            if not log_row.entry or log_row.entry["id"] == first:
                return row.id
        return None

    def note(self, evening_id: str, kind: str, **fields: object) -> None:
        """An entry of the laptop's own. It is a courtesy, so a full disk does not stop the page."""
        with suppress(OperationalError):
            self.append(evening_id, [new_entry(kind, **fields)])

    def erase(self, evening_id: str, tombstone: bool = False) -> None:
        with self.locks.of(evening_id):
            with drafts.transaction():
                db.session.execute(delete(EntryRow).where(EntryRow.evening_id == evening_id))
                db.session.execute(delete(SlipRow).where(SlipRow.evening_id == evening_id))
                if tombstone:
                    db.session.merge(drafts.changed(evening_id, 0, "", 0))
                else:
                    db.session.execute(delete(EveningRow).where(EveningRow.id == evening_id))
            self.folds.drop(evening_id)
            self.damaged.discard(evening_id)

    def scrub(self) -> None:
        """After erasing: names linger in the write-ahead log, and in copies of the database."""
        db.session.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))
        drop_copies()

    def commit(self, ids: Iterable[str], write: Callable[[dict[str, Draft]], T]) -> T:
        """Lets `write` fill a draft of each evening, again if a command wrote meanwhile."""
        names = sorted(set(ids))
        with ExitStack() as stack:
            for name in names:
                stack.enter_context(self.locks.of(name))
            while True:
                with suppress(Overtaken):
                    return self.attempt(names, write)

    def attempt(self, ids: list[str], write: Callable[[dict[str, Draft]], T]) -> T:
        tokens: dict[str, str] = {}
        rows = map(self.row_or_blank, ids)
        draft_of = {row.id: Draft(row, self.fold(row), tokens) for row in rows}
        try:
            outcome = write(draft_of)
            drafts.commit(list(draft_of.values()), tokens)
        except BaseException as error:
            for draft in draft_of.values():
                if draft.added or not isinstance(error, Refusal):
                    self.folds.drop(draft.id)
            raise
        for draft in draft_of.values():
            self.keep(draft.id, draft.fold)
        return outcome

    def row(self, evening_id: str) -> EveningRow:
        row = self.row_or_blank(evening_id)
        if not row.length:
            raise Illegal("unknown_evening")
        return row

    def row_or_blank(self, evening_id: str) -> EveningRow:
        row = db.session.get(EveningRow, evening_id, populate_existing=True)
        if row and row.deleted:
            raise Illegal("evening_deleted")
        return row or EveningRow(id=evening_id, length=0, digest="", deleted=False, revision=0)

    def log_rows(self, row: EveningRow, since: int = 0) -> list[LogRow]:
        log_rows = read_rows(row.id, since, row.length)
        if not all(each.kind is not None for each in log_rows):
            self.row(row.id)  # Raises if they are missing because it has just been deleted.
            if row.id not in self.damaged:
                self.folds.drop(row.id)
                self.damaged.add(row.id)
        elif not since and row.id in self.damaged:  # A command has mended it.
            self.folds.drop(row.id)
            self.damaged.discard(row.id)
        return log_rows

    def fold(self, row: EveningRow) -> Fold:
        """The caller has this evening's lock."""
        fold = self.folds.get(row.id)
        if not fold or (fold.damaged and fold.revision != row.revision):
            fold = Fold(self.log_rows(row))
        elif fold.length < row.length:
            fold.extend(self.log_rows(row, fold.length))
        else:
            return fold
        fold.revision = row.revision
        self.keep(row.id, fold)
        return fold

    def keep(self, evening_id: str, fold: Fold) -> None:
        if fold.length:
            self.folds.keep(evening_id, fold)
        if not fold.damaged:
            self.damaged.discard(evening_id)
