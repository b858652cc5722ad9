"""Entries on their way into a log. They are checked first, so the database is locked briefly."""

import hmac
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from sqlalchemy import func, insert, select, text, update

from host.common.json_input import MEGABYTE
from host.common.randomness import now
from host.common.refusal import Illegal, Refusal
from host.evening import kinds
from host.evening.entry import MAX_REPLAYS, Entry
from host.store.keys import host_of
from host.store.logs.folds import MAX_MEGABYTES, Fold
from host.store.logs.repair import fold_with, originals
from host.store.logs.stored_entries import (
    StoredEntry,
    chained,
    encoded,
)
from host.store.logs.tokens import evening_of
from host.store.models import EntryRow, EveningRow, HostRow, SlipRow, db

WITH_A_TOKEN = (kinds.Guest.kind, kinds.Slip.kind, kinds.Board.kind, kinds.Door.kind)


class WriteConflict(Exception):
    """Something was committed since the drafts were checked."""


class Draft:
    """Its fold runs ahead of the disk, and must be dropped unless the draft is committed."""

    def __init__(self, row: EveningRow, fold: Fold, tokens: dict[str, str]) -> None:
        self.id, self.base, self.digest = row.id, row.length, row.digest
        self.fold = fold
        self.tokens = tokens  # New ones with their evenings, shared by the drafts of one commit.
        self.added: list[dict[str, object]] = []
        self.repaired: dict[int, bytes] = {}
        self.wasted = 0  # The weight of what was replayed for corrections that were then refused.

    def add(self, value: object, is_new: bool = False) -> None:
        """Raises `Refusal` and changes nothing, unless the rules accept it."""
        entry = Entry(value)
        token = entry.token() if entry.kind in WITH_A_TOKEN else None
        owner = token and (self.tokens.get(token) or evening_of(token))
        if token and owner and host_of(owner) != host_of(self.id):
            self.add({**entry.json, "token": self.fresh(token), "reissued": now()}, is_new)
            return
        body = encoded(entry)
        if owner not in (None, self.id):
            raise Illegal("token_taken")
        if not self.apply(StoredEntry(value, body), is_new):
            return
        self.fold.count(body)
        self.digest = chained(self.digest, body)
        place = {"evening_id": self.id, "position": self.fold.length}
        self.added.append({**place, "digest": self.digest, "body": body.decode()})
        if token and not owner:
            self.tokens[token] = self.id

    def apply(self, entry: StoredEntry, is_new: bool) -> bool:
        """A refused correction has its cost too, and one request can hold thousands."""
        if not is_new or entry.kind not in kinds.CORRECTIONS or entry.id in self.fold.evening.ids:
            return self.fold.apply(entry, is_new)
        if self.wasted > MAX_MEGABYTES * MEGABYTE:
            raise Illegal("too_many_corrections", limit=MAX_REPLAYS)
        try:
            return self.fold.apply(entry, is_new)
        except Refusal:
            self.wasted += self.fold.weights.weigh(entry)
            raise

    def fresh(self, token: str) -> str:
        """In place of a token that another host has. The same each time, as a log repeats them."""
        salt = db.session.get_one(HostRow, host_of(self.id)).salt
        return hmac.new(salt.encode(), token.encode(), "sha256").hexdigest()[:34]

    def repair(self, values: Sequence[object]) -> None:
        """Puts back in their places the damaged entries that are among these."""
        if not self.fold.damaged or self.added:
            return
        if not (found := originals(self.id, self.fold.damaged, values)):
            return
        found |= self.repaired
        whole = fold_with(self.id, self.base, found)
        # If play has gone on without it, it is a clash for the organiser to settle.
        if whole.evening.ids >= self.fold.evening.ids:
            self.fold, self.repaired = whole, found

    def write(self) -> None:
        row = db.session.get(EveningRow, self.id, populate_existing=True)
        if (row.length if row else 0) != self.base or (row and row.deleted):
            raise WriteConflict
        db.session.merge(changed(self.id, self.fold.length, self.digest, self.fold.text))
        db.session.flush()  # Entries and slips refer to it.
        if self.added:
            db.session.execute(insert(EntryRow), self.added)
        for at, body in self.repaired.items():
            where = (EntryRow.evening_id == self.id, EntryRow.position == at)
            db.session.execute(update(EntryRow).where(*where).values(body=body.decode()))


def commit(drafts: Sequence[Draft], tokens: dict[str, str]) -> None:
    """All of them, or none."""
    if not (filled := [draft for draft in drafts if draft.added or draft.repaired]):
        return
    with transaction():
        for draft in filled:
            draft.write()
        for token, evening_id in tokens.items():
            if evening_of(token):
                raise WriteConflict
            db.session.add(SlipRow(token=token, evening_id=evening_id))


@contextmanager
def transaction() -> Iterator[None]:
    try:
        db.session.execute(text("BEGIN IMMEDIATE"))  # A command may be writing too.
        yield
        db.session.commit()
    except BaseException:
        db.session.rollback()
        raise


def changed(key: str, length: int, digest: str, size: int) -> EveningRow:
    """An evening's next row. With no entries, it is a tombstone."""
    state = {"length": length, "digest": digest, "size": size, "deleted": not length}
    return EveningRow(id=key, host_id=host_of(key), revision=revision() + 1, used_at=now(), **state)


def revision() -> int:
    return db.session.scalar(select(func.max(EveningRow.revision))) or 0
