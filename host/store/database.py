"""Opens the database, and brings it up to date."""

import sqlite3
from contextlib import closing
from pathlib import Path
from typing import Any

from flask import Flask
from sqlalchemy import URL, Executable, Row, event

from host.store.models import db

FILE_NAME = "temoin.sqlite3"
MIGRATIONS = Path(__file__).parent / "migrations"
PRAGMAS = (
    "journal_mode = WAL",
    "synchronous = FULL",  # An entry is on the disk before a phone is told so.
    "foreign_keys = ON",
    "secure_delete = ON",  # Deleted names are overwritten, not just unlinked.
)


class NewerDatabase(Exception):
    """A later version of Témoin wrote it, and this one might damage it."""


class EmptyDatabase(Exception):
    """A copy that failed, or a full disk. SQLite would take it for a new database."""


class Damaged(sqlite3.DatabaseError):
    pass


def open_database(app: Flask, folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    path = folder.resolve() / FILE_NAME
    stored, known = stored_revision(path), revisions()
    if stored and stored not in known:
        raise NewerDatabase
    app.config["SQLALCHEMY_DATABASE_URI"] = URL.create("sqlite", database=str(path))
    # Parameters hold deals and tokens, which no error or log line may show.
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = {"hide_parameters": True, "pool_size": 12}
    db.init_app(app)
    with app.app_context():
        event.listen(db.engine, "connect", set_pragmas)
        if stored != known[-1]:
            if stored:
                keep_copy(path, stored)
            migrate()


def close_database(app: Flask) -> None:
    """SQLite then empties its write-ahead log, so a copy of the one file has everything."""
    with app.app_context():
        db.engine.dispose()


def first_row(query: Executable, **values: str) -> Row[Any] | None:
    """Of what is committed. It is for polls: a session would take longer than the query."""
    with db.engine.connect() as connection:
        return connection.execute(query, values).first()


def set_pragmas(connection: sqlite3.Connection, record: object) -> None:
    for pragma in PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")


def revisions() -> list[str]:
    """Read from the file names: importing Alembic would slow every start."""
    return sorted(file.name.split("_")[0] for file in MIGRATIONS.glob("versions/[0-9]*.py"))


def stored_revision(path: Path) -> str | None:
    if not path.exists():
        return None
    if not path.stat().st_size:
        raise EmptyDatabase
    with closing(sqlite3.connect(path)) as connection:
        if connection.execute("PRAGMA quick_check(1)").fetchone() != ("ok",):
            raise Damaged("it is damaged")  # Writing in it could only make that worse.
        tables = connection.execute("SELECT name FROM sqlite_master").fetchall()
        if ("alembic_version",) not in tables:
            return None
        row = connection.execute("SELECT version_num FROM alembic_version").fetchone()
    return row[0] if row else None


def keep_copy(path: Path, revision: str) -> None:
    copy = path.with_name(f"{FILE_NAME}.before-{revision}")
    with closing(sqlite3.connect(path)) as source, closing(sqlite3.connect(copy)) as target:
        source.backup(target)


def drop_copies() -> None:
    """The copies made before migrating hold the names of evenings that have since been deleted."""
    for copy in Path(str(db.engine.url.database)).parent.glob(f"{FILE_NAME}.before-*"):
        copy.unlink()


def migrate() -> None:
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    with db.engine.begin() as connection:
        # Python's sqlite3 opens no transaction for CREATE or ALTER: a crash would leave half.
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        config.attributes["connection"] = connection
        command.upgrade(config, "head")
