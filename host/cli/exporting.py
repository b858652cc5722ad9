"""`temoin export`: a backup, the scores, or one game's record."""

from pathlib import Path
from typing import TYPE_CHECKING

import click
import msgspec

from host.cli.data import (
    CommandError,
    chosen,
    data_option,
    logbook_in,
    report_damage,
    require_database,
)
from host.cli.files import write_whole
from host.common.json_input import MEGABYTE, is_crowded
from host.evening.backup import MAX_MEGABYTES, backup_of
from host.evening.views.memories import record_of
from host.evening.views.names import full_names
from host.i18n.language import LANGUAGES, _, catalogue, terminal_language
from host.web.print.scores_csv import scores_csv

if TYPE_CHECKING:
    from host.store.logs.logbook import Logbook


@click.command(help=_("Write a backup, or scores as CSV, to FILE or to standard output."))
@click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))
@click.option("--evening", metavar="NAME", help=_("Only this evening, by its name or id."))
@click.option("--csv", "as_csv", is_flag=True, help=_("Write the scores, for a spreadsheet."))
@click.option(
    "--lang", type=click.Choice(list(LANGUAGES)), help=_("The language of your Excel, for --csv.")
)
@click.option(
    "--game",
    type=click.IntRange(1),
    metavar="N",
    help=_("Write the record of the evening’s Nth game, for “temoin score”."),
)
@data_option
def export(
    file: Path | None,
    evening: str | None,
    as_csv: bool,
    lang: str | None,
    game: int | None,
    data: Path,
) -> None:
    require_database(data)
    with logbook_in(data) as logbook:
        ids = chosen(logbook, evening)
        if game:
            content = record(logbook, ids, game)
        elif as_csv or (file and file.suffix.lower() == ".csv"):
            language = lang or terminal_language()
            content = scores_csv(map(logbook.evening, ids), language, catalogue(language).gettext)
        else:
            content = backup(logbook, ids)
        damaged = [logbook.summary(each) for each in ids if each in logbook.folds.damaged]
    report_damage(damaged)
    if not file:
        click.echo(content, nl=False)
        return
    try:
        if damaged:
            keep_former(file)
        write_whole(file, content)
    except OSError as error:
        message = _("{file} cannot be written ({reason}). Choose another file.")
        raise CommandError(message.format(file=file, reason=error.strerror)) from None


def backup(logbook: "Logbook", ids: list[str]) -> bytes:
    """One that `temoin import` takes back, or none."""
    from host.store.logs import backups

    evenings = [backups.save(logbook, each) for each in ids]
    content = msgspec.json.encode(backup_of(evenings)) + b"\n"
    if len(content) > MAX_MEGABYTES * MEGABYTE or is_crowded(content):
        size = _(
            "Nothing was written: a backup this large could not be imported ({limit} MB at most)."
        )
        way = (
            _("Export the evenings one at a time, with --evening.")
            if len(ids) > 1
            else _("To keep this evening, stop Témoin and copy its data folder.")
        )
        raise CommandError(f"{size.format(limit=MAX_MEGABYTES)} {way}")
    for each in evenings:
        if each.aside:
            message = _("Some changes to “{name}” do not count. They are set aside in the file.")
            click.echo(message.format(name=each.name), err=True)
    warning = _("The file holds the secrets of running games, and every slip. Keep it to yourself.")
    click.echo(warning, err=True)
    return content


def keep_former(file: Path) -> None:
    """It may hold the very entries that can no longer be read."""
    kept = file.with_name(f"{file.stem}.before-damage{file.suffix}")
    if file.is_file() and not kept.exists():
        write_whole(kept, file.read_bytes())
        click.echo(_("The former file is kept as {file}.").format(file=kept), err=True)


def record(logbook: "Logbook", ids: list[str], number: int) -> bytes:
    if len(ids) != 1:
        raise CommandError(_("Say which evening, with --evening."))
    evening = logbook.evening(ids[0])
    games = evening.unshelved()
    if number > len(games):
        raise CommandError(
            _("This evening has no game {number}. --csv lists its games.").format(number=number)
        )
    return msgspec.json.encode(record_of(games[number - 1], full_names(evening))) + b"\n"
