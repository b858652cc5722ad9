"""`temoin import`: a guest list becomes guests, and a backup becomes evenings."""

import json
import re
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from host.cli.data import CommandError, chosen, data_option, logbook_in, require_database
from host.cli.files import printable, read_file
from host.cli.guest_list import Edits, guests_of, tell
from host.common.json_input import decode
from host.common.randomness import new_id, new_token
from host.common.refusal import Illegal, Refusal
from host.evening import kinds
from host.evening.backup import MAX_MEGABYTES, Saved, read_backup
from host.evening.entry import MAX_GUESTS, MAX_NAME, new_name
from host.guestlist import Choices, PreviewLine, read_guests
from host.guestlist.vocabulary import words
from host.i18n.language import _, ngettext
from host.i18n.refusals import explain
from host.store.logs.new_entries import new_entry

MEANINGS = {"coming": "yes", "not_coming": "no", "no_answer": "pending"}


def repeated(name: str, metavar: str, does: str, **more: Any) -> Callable[[Any], Any]:
    return click.option(name, metavar=metavar, multiple=True, help=does, **more)


@click.command("import", help=_("Read a guest list (text, spreadsheet or contacts) or a backup."))
@click.argument("file", type=click.Path(path_type=Path, readable=False))
@click.option("--dry-run", is_flag=True, help=_("Print what would be added, and change nothing."))
@click.option(
    "--evening", metavar="NAME", help=_("Add the guests to this evening, not to a new one.")
)
@click.option("--sheet", metavar="NAME", help=_("The sheet to read, by its name or number."))
@click.option(
    "--column", metavar="N", help=_("Where the names are: 2, or 2+1 to join two columns, or all.")
)
@click.option("--partners", metavar="N,N", help=_("Where partners and children are, or none."))
@click.option("--replies", metavar="N", help=_("Where the replies are, or none."))
@repeated("--coming", "REPLY", _("A reply that means yes."))
@repeated("--not-coming", "REPLY", _("A reply that means no."))
@repeated("--no-answer", "REPLY", _("A reply that means neither."))
@click.option("--encoding", metavar="NAME", help=_("The encoding of an old file, such as cp1250."))
@repeated("--only", "WORDS", _("Add only the names that hold these words."))
@repeated("--leave-out", "NAME", _("Do not add this name."))
@repeated("--rename", "OLD NEW", _("Change a name, or split it with commas."), nargs=2)
@data_option
def import_(file: Path, dry_run: bool, evening: str | None, data: Path, **given: Any) -> None:
    try:
        content = read_file(file, MAX_MEGABYTES)
        if is_backup(file, content):
            restore(read_backup(decode(content)), dry_run, data)
            return
        reading = read_guests(content, given["column"], choices_of(given))
        already = names_in(evening, data) if evening else []
        edits = Edits(given["only"], given["leave_out"], given["rename"])
        guests = guests_of(reading, edits, already)
        check_room(len(guests), MAX_GUESTS - len(already), dry_run)
        if not dry_run:
            invite(guests, evening, title_of(file), data)
        elif guests:
            click.echo("\n".join(guest.name for guest in guests))
    except Refusal as refusal:
        raise CommandError(
            _("Nothing was imported. {reason}").format(reason=printable(explain(refusal, _)))
        ) from None


def choices_of(given: dict[str, Any]) -> Choices:
    meanings = {reply: it for option, it in MEANINGS.items() for reply in given[option]}
    return Choices(given["encoding"], given["sheet"], given["partners"], given["replies"], meanings)


def names_in(evening: str, data: Path) -> list[str]:
    require_database(data)
    with logbook_in(data) as logbook:
        return [guest.name for guest in logbook.evening(chosen(logbook, evening)[0]).listed()]


def check_room(count: int, room: int, dry_run: bool) -> None:
    """A dry run still prints them all, for the host to pick from."""
    if count <= room:
        return
    message = _(
        "This list has {count} people, and the evening has room for {room}. Pick with --only or "
        "--leave-out, or save the names that --dry-run prints and shorten that list."
    ).format(count=count, room=room)
    if not dry_run:
        raise CommandError(_("Nothing was imported. {reason}").format(reason=message))
    tell(message)


def is_backup(file: Path, content: bytes) -> bool:
    start = content[:400].decode(json.detect_encoding(content), "ignore")
    return file.suffix.lower() == ".json" or bool(re.match(r'\s*\{\s*"', start))


def title_of(file: Path) -> str:
    try:
        return new_name(words.tidy(printable(click.format_filename(file.stem)))[:MAX_NAME])
    except Refusal:
        return _("Guests")


def invite(guests: list[PreviewLine], evening: str | None, title: str, data: Path) -> None:
    if not guests:
        click.echo(_("Nobody was added."))
        return
    entries = [] if evening else [new_entry(kinds.Evening(name=title))]
    for guest in guests:
        added = new_id()
        entries.append(new_entry(kinds.Guest(name=guest.name, token=new_token()), added))
        if guest.flag == "declined":
            entries.append(new_entry(kinds.Status(guest=added, status="absent")))
        if guest.child:
            entries.append(new_entry(kinds.Child(guest=added, child=True)))
    with logbook_in(data) as logbook:
        evening_id = chosen(logbook, evening)[0] if evening else new_id()
        logbook.extend(evening_id, entries)
        title = logbook.summary(evening_id).name
    message = ngettext(
        "{count} guest added to “{name}”.", "{count} guests added to “{name}”.", len(guests)
    )
    click.echo(message.format(count=len(guests), name=title))


def restore(evenings: list[Saved], dry_run: bool, data: Path) -> None:
    strays = parts_with_no_evening(evenings, data)
    refusals = [Illegal("only_a_part", name=each.name) for each in strays]
    if refusals and len(refusals) == len(evenings):
        raise refusals[0]
    for refusal in refusals:
        click.echo(explain(refusal, _), err=True)
    evenings = [each for each in evenings if each not in strays]
    for evening in evenings:
        click.echo(evening.name)
    if any(evening.held for evening in evenings):
        message = _(
            "Some changes in this file await a decision, and are left out. "
            "To see them, open it in the app."
        )
        click.echo(message, err=True)
    if not dry_run:
        from host.store.logs import backups

        with logbook_in(data) as logbook:
            added = backups.restore(logbook, evenings)
        click.echo(
            ngettext("{count} change added.", "{count} changes added.", added).format(count=added)
        )


def parts_with_no_evening(evenings: list[Saved], data: Path) -> list[Saved]:
    from host.store.database import FILE_NAME
    from host.store.logs import backups

    parts = [each for each in evenings if each.is_part]
    if not parts or not (data / FILE_NAME).exists():
        return parts
    with logbook_in(data):
        return [each for each in parts if not backups.stored_copy(each)]
