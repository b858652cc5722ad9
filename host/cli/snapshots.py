"""`temoin snapshot` and `temoin restore`: the whole database, for whoever runs a server."""

import os
import shutil
import sqlite3
import sys
from contextlib import ExitStack
from pathlib import Path

import click

from host.cli.data import CommandError, alone_in, data_option, plain_errors, require_database
from host.i18n.language import _, ngettext

file_argument = click.argument(
    "file", type=click.Path(path_type=Path, readable=False, allow_dash=True)
)
PIPE = Path("-")


@click.command(help=_("Copy the whole database to FILE, even while Témoin runs."))
@file_argument
@data_option
def snapshot(file: Path, data: Path) -> None:
    from host.store import snapshots
    from host.store.database import FILE_NAME

    require_database(data)
    target = file.resolve()  # Through a link, which stays one.
    in_use = target.parent == data.resolve() and target.name in (FILE_NAME, *snapshots.COMPANIONS)
    if file == PIPE:
        if sys.stdout.isatty():
            raise CommandError(_("A snapshot cannot be shown in a terminal. Name a file."))
    elif in_use or (target.exists() and not target.is_file()):
        raise CommandError(
            _("A snapshot cannot replace {file}. Choose another file.").format(file=file)
        )
    try:
        with snapshots.draft_in(data if file == PIPE else target.parent) as draft:
            snapshots.copy(data / FILE_NAME, draft)
            if file == PIPE:
                with draft.open("rb") as stream:
                    shutil.copyfileobj(stream, sys.stdout.buffer)
                sys.stdout.buffer.flush()
            else:
                draft.replace(target)
    except (OSError, sqlite3.Error) as error:
        message = _("No snapshot of {folder} was written to {file} ({reason}).")
        reason = getattr(error, "strerror", error)
        raise CommandError(message.format(folder=data, file=file, reason=reason)) from None
    warning = _("The file holds the secrets of running games, and every slip. Keep it to yourself.")
    click.echo(warning, err=True)


@click.command(help=_("Replace the database with the snapshot in FILE, and keep the former one."))
@file_argument
@data_option
def restore(file: Path, data: Path) -> None:
    from host.store import snapshots
    from host.store.database import NewerDatabase

    def refuse() -> None:
        message = _("Témoin is running on {folder}. Stop it first. Nothing was changed.")
        raise CommandError(message.format(folder=data))

    with plain_errors(data), ExitStack() as stack:
        require_owner(data)
        stack.enter_context(alone_in(data, when_taken=refuse))
        source = file
        if file == PIPE:
            source = stack.enter_context(snapshots.draft_in(data))
            with source.open("wb") as stream:
                shutil.copyfileobj(sys.stdin.buffer, stream)
        try:
            restored = snapshots.put_back(source, data)
        except NewerDatabase:
            message = _("A newer Témoin wrote {file}. Nothing was changed. Upgrade Témoin first.")
            raise CommandError(message.format(file=file)) from None
        except sqlite3.Error as error:
            message = _(
                "{file} cannot be restored ({reason}). Nothing was changed. "
                "Give a file that “temoin snapshot” wrote."
            )
            raise CommandError(message.format(file=file, reason=error)) from None
    click.echo(_("The database is restored. Phones send back what they entered since."))
    if restored.deleted is None:
        message = _(
            "No former database could be read, so evenings deleted since the snapshot are back, "
            "until a phone that knew of the deletion connects."
        )
        click.echo(message)
    elif restored.deleted:
        message = ngettext(
            "{count} evening was deleted since the snapshot, and stays deleted.",
            "{count} evenings were deleted since the snapshot, and stay deleted.",
            restored.deleted,
        )
        click.echo(message.format(count=restored.deleted))
    if restored.former:
        click.echo(_("The former file is kept as {file}.").format(file=restored.former))


def require_owner(folder: Path) -> None:
    """What root wrote there, the server's own user could not open."""
    if sys.platform != "win32" and folder.exists() and folder.stat().st_uid != os.geteuid():
        message = _("Run this as the user who owns {folder}. Nothing was changed.")
        raise CommandError(message.format(folder=folder))
