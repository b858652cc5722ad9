"""The authority on every evening: it checks entries with the rules, and commits them."""

import hashlib
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from weakref import WeakKeyDictionary

import msgspec
from sqlalchemy import delete, func, select, text
from sqlalchemy.exc import OperationalError

from host.chance import new_entry
from host.evening.backup import Saved, successor
from host.evening.entry import Entry, checked_id
from host.evening.evening import Evening
from host.games.fields import Fields, Illegal, Malformed, Refusal
from host.json_input import deeper_than
from host.store.database import Damaged, Watch, drop_copies
from host.store.models import EntryRow, EveningRow, SlipRow, db

MAX_ENTRY_BYTES = 16 * 1024
MAX_ENTRY_DEPTH = 8
FOLDS_KEPT = 16


@dataclass(frozen=True)
class Excerpt:
    """A log from position `since` to its end. `digest` sums up the whole log."""

    since: int
    digest: str
    entries: list[msgspec.Raw]


class Logbook:
    """Keeps recent folds in memory, so that one more entry costs the same in any evening."""

    def __init__(self) -> None:
        self.lock = threading.RLock()
        self.folds: dict[str, Evening] = {}
        self.skipped: WeakKeyDictionary[Evening, int] = WeakKeyDictionary()
        self.watch = Watch()
        self.current: dict[str, int] = {}  # The database's version when each fold was last checked.
        self.owners: dict[str, str] = {}  # The evening of each token that has been asked about.

    def rows(self) -> Sequence[EveningRow]:
        """Every evening, tombstones included, the last changed first."""
        return db.session.scalars(select(EveningRow).order_by(EveningRow.revision.desc())).all()

    def revision(self) -> int:
        return db.session.scalar(select(func.max(EveningRow.revision))) or 0

    def evening_of(self, token: str) -> str | None:
        if token not in self.owners and (owner := self.stored_owner(token)):
            self.owners[token] = owner
        return self.owners.get(token)

    def stored_owner(self, token: str) -> str | None:
        return db.session.scalar(select(SlipRow.evening_id).where(SlipRow.token == token))

    def token_starting(self, code: str) -> str | None:
        query = select(SlipRow.token).where(SlipRow.token.between(code, code + "~"))
        found = db.session.scalars(query.limit(2)).all()
        return found[0] if len(found) == 1 else None

    @contextmanager
    def open(self, evening_id: str) -> Iterator[Evening]:
        """The evening as committed. Nothing changes it until the block ends."""
        with self.lock:
            version = self.watch.version()
            if self.current.get(evening_id) != version or evening_id not in self.folds:
                self.fold(self.row(evening_id))
                self.current[evening_id] = version
            yield self.folds[evening_id]

    def evening(self, evening_id: str) -> Evening:
        """For a command, which has no other thread to change it."""
        return self.fold(self.row(evening_id))

    def read(self, evening_id: str, since: int = 0, digest: str = "") -> Excerpt:
        """What follows the reader's copy; or everything, if that copy is not how this log began."""
        with self.lock:
            row = self.row(evening_id)
            last = db.session.get(EntryRow, (row.id, since)) if 0 < since <= row.length else None
            since = since if last and last.digest == digest else 0
            return Excerpt(since, row.digest, [msgspec.Raw(b) for b in self.bodies(row, since)])

    def append(self, evening_id: str, entries: Sequence[object]) -> dict[int, Refusal]:
        """Commits every entry that the rules accept, and returns the others by their index."""
        checked_id(evening_id, "evening")
        refused: dict[int, Refusal] = {}
        with self.lock, self.transaction():
            row = self.row_or_blank(evening_id)
            evening = self.fold(row)
            for index, entry in enumerate(entries):
                try:
                    self.write(row, evening, entry)
                except Refusal as refusal:
                    refused[index] = refusal
        return refused

    def restore(self, evenings: Sequence[Saved]) -> int:
        """Adds every entry that is missing and counts them, or raises and adds none."""
        added = 0
        with self.lock, self.transaction():
            for saved in evenings:
                evening_id = saved.id
                while (buried := db.session.get(EveningRow, evening_id)) and buried.deleted:
                    evening_id = successor(evening_id)
                row = self.row_or_blank(evening_id)
                evening, before = self.fold(row), row.length
                try:
                    for entry in saved.entries:
                        self.write(row, evening, entry)
                except Refusal as refusal:
                    raise (
                        Illegal("backup_clashes") if refusal.code == "clash" else refusal
                    ) from None
                added += row.length - before
        return added

    def note(self, evening_id: str, kind: str, **fields: object) -> None:
        """An entry of the laptop's own. It is a courtesy, so a full disk does not stop the page."""
        with suppress(OperationalError):
            self.append(evening_id, [new_entry(kind, **fields)])

    def delete(self, evening_id: str) -> None:
        """Leaves a nameless tombstone, so that no phone brings the evening back."""
        checked_id(evening_id, "evening")
        with self.lock:
            with self.transaction():
                db.session.execute(delete(EntryRow).where(EntryRow.evening_id == evening_id))
                db.session.execute(delete(SlipRow).where(SlipRow.evening_id == evening_id))
                revision = self.revision() + 1
                db.session.merge(
                    EveningRow(id=evening_id, length=0, digest="", deleted=True, revision=revision)
                )
            self.folds.pop(evening_id, None)
            self.owners = {}
            db.session.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))  # The names linger there.
            drop_copies()

    @contextmanager
    def transaction(self) -> Iterator[None]:
        try:
            db.session.execute(text("BEGIN IMMEDIATE"))  # A command may be writing too.
            yield
            db.session.commit()
        except BaseException:
            self.folds.clear()  # They may hold entries that the disk does not.
            db.session.rollback()
            raise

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

    def bodies(self, row: EveningRow, since: int) -> Sequence[str]:
        later = EntryRow.position.between(since + 1, row.length)
        query = select(EntryRow.body).where(EntryRow.evening_id == row.id, later)
        return db.session.scalars(query.order_by(EntryRow.position)).all()

    def fold(self, row: EveningRow) -> Evening:
        evening = self.folds.pop(row.id, None) or Evening()
        known = len(evening.ids) + self.skipped.get(evening, 0)
        for body in self.bodies(row, known) if known < row.length else ():
            try:
                evening.apply(msgspec.json.decode(body))
            except Refusal:  # Another version wrote it. It stays in the log, as it does on phones.
                self.skipped[evening] = self.skipped.get(evening, 0) + 1
            except msgspec.DecodeError:
                raise Damaged("an entry is unreadable") from None
        self.folds[row.id] = evening
        if len(self.folds) > FOLDS_KEPT:
            del self.folds[next(iter(self.folds))]
        return evening

    def write(self, row: EveningRow, evening: Evening, value: object) -> None:
        entry = Entry(value)
        body = encoded(entry)
        token = entry.token() if entry.kind in ("guest", "slip", "board") else None
        owner = token and self.stored_owner(token)
        if owner not in (None, row.id):
            raise Illegal("token_taken")
        if not evening.apply(value):
            return
        if row not in db.session.dirty:
            row.revision = self.revision() + 1
        row.length += 1
        row.digest = hashlib.sha256((row.digest + body).encode()).hexdigest()[:20]
        if row.length == 1:
            db.session.add(row)
            db.session.flush()  # Entries and slips refer to it.
        db.session.add(
            EntryRow(evening_id=row.id, position=row.length, digest=row.digest, body=body)
        )
        if token and not owner:
            db.session.add(SlipRow(token=token, evening_id=row.id))


def encoded(entry: Fields) -> str:
    """Unknown fields are kept for later versions, so their size needs a bound."""
    if deeper_than(entry.json, MAX_ENTRY_DEPTH):
        raise Malformed("entry_too_large")
    body = msgspec.json.encode(entry.json)
    if len(body) > MAX_ENTRY_BYTES:
        raise Malformed("entry_too_large")
    return body.decode()
