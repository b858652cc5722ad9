"""Erases a log from the database, and from wherever its text lingers."""

from sqlalchemy import delete, text

from host.store.database import drop_copies
from host.store.logs import drafts
from host.store.logs.logbook import Logbook
from host.store.models import EntryRow, EveningRow, SlipRow, db


def erase_log(logbook: Logbook, key: str, tombstone: bool = False) -> None:
    with logbook.locks.of(key):
        with drafts.transaction():
            db.session.execute(delete(EntryRow).where(EntryRow.evening_id == key))
            db.session.execute(delete(SlipRow).where(SlipRow.evening_id == key))
            if tombstone:
                db.session.merge(drafts.changed(key, 0, "", 0))
            else:
                db.session.execute(delete(EveningRow).where(EveningRow.id == key))
        logbook.folds.forget(key)


def scrub() -> None:
    """After erasing: names linger in the write-ahead log, and in copies of the database."""
    db.session.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))
    drop_copies()
