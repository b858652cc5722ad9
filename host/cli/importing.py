"""`temoin import`: a guest list becomes guests, and a backup becomes evenings."""

import json
import re
from pathlib import Path

import click

from host.chance import new_entry, new_id, new_token
from host.cli.data import Trouble, chosen, data_option, logbook_in
from host.cli.files import printable, read_file
from host.evening.backup import MAX_MEGABYTES, Saved, read_backup
from host.evening.entry import MAX_NAME, new_name
from host.games.fields import Illegal, Refusal
from host.guestlist import Line, Reading, read_guests, words
from host.json_input import decode
from host.language import _, ngettext
from host.refusals import explain, remark


@click.command("import", help=_("Read a guest list (.txt, .csv, .xlsx) or a backup."))
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--dry-run", is_flag=True, help=_("Print what would be added, and change nothing."))
@click.option(
    "--evening", metavar="NAME", help=_("Add the guests to this evening, not to a new one.")
)
@click.option(
    "--column", metavar="N", help=_("Where the names are: 2, or 2+1 to join two columns, or all.")
)
@data_option
def import_(file: Path, dry_run: bool, evening: str | None, column: str | None, data: Path) -> None:
    try:
        content = read_file(file, MAX_MEGABYTES)
        if is_backup(file, content):
            restore(read_backup(decode(content)), dry_run, data)
            return
        guests = guests_of(read_guests(content, column))
        if dry_run:
            click.echo("\n".join(guest.name for guest in guests))
        else:
            invite(guests, evening, title_of(file), data)
    except Refusal as refusal:
        raise Trouble(
            _("Nothing was imported. {reason}").format(reason=printable(explain(refusal, _)))
        ) from None


def is_backup(file: Path, content: bytes) -> bool:
    start = content[:400].decode(json.detect_encoding(content), "ignore")
    return file.suffix.lower() == ".json" or bool(re.match(r'\s*\{\s*"', start))


def title_of(file: Path) -> str:
    try:
        return new_name(words.tidy(printable(click.format_filename(file.stem)))[:MAX_NAME])
    except Refusal:
        return _("Guests")


def guests_of(reading: Reading) -> list[Line]:
    """Says on standard error everything that the app's preview would have shown."""
    if not reading.layout:
        ways = (f"  --column {way.key}\t{printable(way.sample)}" for way in reading.layouts)
        why = _("More than one column could hold the guests’ names. Choose one:")
        raise Trouble("\n".join([why, *ways]))
    for doubt in reading.remarks:
        click.echo(_(doubt), err=True)
    for line in reading.lines:
        if line.flag:
            verdict = remark(line, _)
            if not line.is_guest:
                verdict = _("Left out. {reason}").format(reason=verdict)
            click.echo(f"{printable(line.name[:100])} — {verdict}", err=True)
    if any(line.flag == "unfit" for line in reading.lines):
        raise Trouble(_("Nothing was imported. Mend those names, and try again."))
    if not (guests := [line for line in reading.lines if line.is_guest]):
        raise Illegal("no_names")
    return guests


def invite(guests: list[Line], evening: str | None, title: str, data: Path) -> None:
    entries = [] if evening else [new_entry("evening", name=title)]
    for guest in guests:
        entries.append(new_entry("guest", name=guest.name, token=new_token()))
        if guest.flag == "declined":
            entries.append(new_entry("status", guest=entries[-1]["id"], status="absent"))
    with logbook_in(data) as logbook:
        evening_id = chosen(logbook, evening)[0] if evening else new_id()
        logbook.extend(evening_id, entries)
        title = logbook.cover(evening_id).name
    message = ngettext(
        "{count} guest added to “{name}”.", "{count} guests added to “{name}”.", len(guests)
    )
    click.echo(message.format(count=len(guests), name=title))


def restore(evenings: list[Saved], dry_run: bool, data: Path) -> None:
    for evening in evenings:
        click.echo(evening.name)
    if any(evening.held for evening in evenings):
        message = _(
            "Some entries in this file await a decision, and are left out. "
            "To see them, open it in the app."
        )
        click.echo(message, err=True)
    if not dry_run:
        with logbook_in(data) as logbook:
            added = logbook.restore(evenings)
        click.echo(
            ngettext("{count} entry added.", "{count} entries added.", added).format(count=added)
        )
