"""Copies of the whole database: taken while it is in use, and put back in its place."""

import os
import shutil
import sqlite3
import tempfile
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path

from flask import Flask

from host.store.database import FILE_NAME, NewerDatabase, open_database, revisions, stored_revision
from host.store.deletion import delete_evening
from host.store.logs.logbook import Logbook
from host.store.models import db

COMPANIONS = (f"{FILE_NAME}-wal", f"{FILE_NAME}-shm")  # The first holds the latest entries.


@dataclass(frozen=True)
class Restored:
    former: Path | None  # Where the former database is kept.
    deleted: int | None  # The snapshot's evenings that were deleted since, if that can be known.


def opened(path: Path) -> closing[sqlite3.Connection]:
    """Never makes a file that is missing. Not by a URI: SQLite refuses a Windows share's."""
    if not path.is_file():
        raise sqlite3.OperationalError("unable to open database file")
    return closing(sqlite3.connect(path.resolve()))


def revision_of(path: Path) -> str:
    """Raises `sqlite3.Error` unless the file can be read and is Témoin's."""
    with opened(path) as connection:
        connection.execute("SELECT id FROM evenings LIMIT 1").fetchall()
        return str(connection.execute("SELECT max(version_num) FROM alembic_version").fetchone()[0])


@contextmanager
def draft_in(folder: Path) -> Iterator[Path]:
    """An empty file for its owner alone. It goes, with whatever SQLite leaves beside it."""
    with tempfile.TemporaryDirectory(prefix=".temoin-", dir=folder) as room:
        draft = Path(room) / FILE_NAME
        draft.touch(0o600)
        yield draft


def copy(source: Path, draft: Path) -> None:
    """One moment of `source`, in one checked file. Those who write to it do not wait."""
    revision_of(source)
    with opened(source) as live, opened(draft) as target:
        live.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")
    stored_revision(draft)  # For its check of every page.


def put_back(source: Path, folder: Path) -> Restored:
    """What was deleted since stays deleted. No server may be running on `folder`."""
    with draft_in(folder) as draft:
        copy(source, draft)
        if revision_of(draft) not in revisions():
            raise NewerDatabase
        former = keep_former(folder)  # First, since even reading it may change its files.
        deleted = carry_deletions(folder / FILE_NAME, draft)
        for name in COMPANIONS:  # SQLite would apply them to the new file.
            (folder / name).unlink(missing_ok=True)
        draft.replace(folder / FILE_NAME)
    return Restored(former, deleted)


def ids_in(path: Path, deleted: bool) -> set[str]:
    with opened(path) as connection:
        rows = connection.execute("SELECT id FROM evenings WHERE deleted = ?", (deleted,))
        return {key for (key,) in rows}


def carry_deletions(former: Path, draft: Path) -> int | None:
    """Counts the evenings that `draft` loses. None if `former` cannot be read."""
    try:
        missing = ids_in(former, deleted=True)
    except sqlite3.Error:
        return None
    missing -= ids_in(draft, deleted=True)
    if not missing:
        return 0
    count = len(missing & ids_in(draft, deleted=False))
    app = Flask(__name__)
    open_database(app, draft.parent)
    with app.app_context():
        logbook = Logbook()
        for key in missing:
            delete_evening(logbook, key)  # Which empties the write-ahead log into the file.
        db.session.remove()
        db.engine.dispose()
    return count


def keep_former(folder: Path) -> Path | None:
    """Byte for byte, since it may be damaged. Copied, so that the folder is never without one."""
    files = [file for name in (FILE_NAME, *COMPANIONS) if (file := folder / name).exists()]
    if not files:
        return None
    kept = Path(tempfile.mkdtemp(prefix=time.strftime("replaced-%Y%m%d-%H%M%S-"), dir=folder))
    try:
        for file in files:
            with file.open("rb") as former, (kept / file.name).open("wb") as twin:
                shutil.copyfileobj(former, twin)
                twin.flush()
                os.fsync(twin.fileno())
    except OSError:
        shutil.rmtree(kept)
        raise
    return kept / FILE_NAME
