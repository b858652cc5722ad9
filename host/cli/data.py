"""Opens the data folder for a command, with a plain sentence for each way that can fail."""

import sqlite3
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any

import click
import platformdirs

from host.i18n.language import _

if TYPE_CHECKING:
    from host.store.logs.logbook import Logbook, Summary

data_option = click.option(
    "--data",
    type=click.Path(path_type=Path, readable=False),
    default=lambda: platformdirs.user_data_path("temoin", appauthor=False),
    envvar="TEMOIN_DATA",
    metavar="DIR",
    help=_("The folder where evenings are kept."),
)


class CommandError(click.ClickException):
    """A sentence and a way forward, with no English "Error:" before it."""

    def show(self, file: IO[Any] | None = None) -> None:
        click.echo(self.message, err=True)


@contextmanager
def plain_errors(folder: Path) -> Iterator[None]:
    from sqlalchemy.exc import DatabaseError

    from host.store.database import FILE_NAME, EmptyDatabase, NewerDatabase

    try:
        yield
    except NewerDatabase:
        message = _(
            "A newer Témoin wrote the data in {folder}. Nothing was changed. "
            "Upgrade Témoin, or choose another folder with --data."
        )
        raise CommandError(message.format(folder=folder)) from None
    except EmptyDatabase:
        message = _(
            "The database {file} is empty (0 bytes), perhaps after a copy that failed. Nothing was "
            "changed. Put a good copy back, or delete it to start afresh: phones send their "
            "evenings back."
        )
        raise CommandError(message.format(file=folder / FILE_NAME)) from None
    except (sqlite3.Error, DatabaseError) as error:
        message = _(
            "The database in {folder} cannot be used ({reason}). Nothing was changed. Check the "
            "disk, or choose another folder with --data: phones send their evenings back."
        )
        raise CommandError(
            message.format(folder=folder, reason=getattr(error, "orig", error))
        ) from None
    except OSError as error:
        message = _(
            "Témoin cannot write in {folder} ({reason}). Choose another folder with --data."
        )
        raise CommandError(message.format(folder=folder, reason=error.strerror)) from None


@contextmanager
def alone_in(folder: Path, when_taken: Callable[[], object]) -> Iterator[None]:
    from filelock import FileLock, Timeout

    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "temoin.lock").acquire(blocking=False)
    except Timeout:
        when_taken()
        message = _(
            "Témoin is already running on {folder}. Use its window, or choose another folder "
            "with --data."
        )
        raise CommandError(message.format(folder=folder)) from None
    with lock:
        yield


@contextmanager
def logbook_in(folder: Path) -> Iterator["Logbook"]:
    """A running Témoin may have it open too, and its phones then see the change."""
    from host.web import create_app
    from host.web.common.site import site

    with plain_errors(folder), create_app(folder).app_context():
        yield site().logbook


def require_database(folder: Path) -> None:
    """For a command that only reads: a mistyped folder must not pass for an empty one."""
    from host.store.database import FILE_NAME

    with plain_errors(folder):
        if not (folder / FILE_NAME).exists():
            message = _("There is no Témoin data in {folder}. Nothing was written. Check --data.")
            raise CommandError(message.format(folder=folder))


def report_damage(summaries: Iterable["Summary"]) -> None:
    message = _(
        "The evening “{name}” ({id}) is damaged: change {entries} cannot be read. The rest of it "
        "can be used and exported. A phone or an imported backup that has that change mends it."
    )
    for summary in summaries:
        if summary.damaged:
            entries = ", ".join(map(str, summary.damaged[:20])) + "…" * (len(summary.damaged) > 20)
            click.echo(message.format(name=summary.name, id=summary.id, entries=entries), err=True)


def chosen(logbook: "Logbook", wanted: str | None) -> list[str]:
    """The id of the evening with this name or id, or of every evening."""
    names = {summary.id: summary.name for summary in logbook.summaries()}
    found = [each for each, name in names.items() if wanted in (None, each, name)]
    if wanted is not None and len(found) != 1:
        message = _("“{name}” is not the name of exactly one evening. Give one of these ids:")
        known = (f"  {each}  {name}" for each, name in names.items())
        raise CommandError("\n".join([message.format(name=wanted), *known]))
    return found
