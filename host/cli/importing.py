"""`temoin import`: a guest list becomes guests, and a backup becomes evenings."""

import json
import re
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import Any

import click

from host.cli.data import CommandError, chosen, data_option, logbook_in, require_database
from host.cli.files import printable, read_file
from host.cli.guest_list import DOUBTFUL, Edits, Person, guests_of, tell
from host.common.json_input import decode
from host.common.randomness import new_id, new_token
from host.common.refusal import Illegal, Refusal
from host.evening import kinds
from host.evening.backup import MAX_MEGABYTES, Saved, read_backup
from host.evening.entry import MAX_GUESTS, MAX_NAME, new_name
from host.evening.evening import Evening
from host.evening.guests import Guests
from host.guestlist import Choices, read_guests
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
    "--evening",
    metavar="NAME",
    help=_("Update this evening, instead of making one."),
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
@click.option(
    "--doubtful",
    type=click.Choice(DOUBTFUL),
    help=_("For doubted lines: accept the likeliest reading, keep them, or leave them out."),
)
@data_option
def import_(file: Path, dry_run: bool, evening: str | None, data: Path, **given: Any) -> None:
    try:
        content = read_file(file, MAX_MEGABYTES)
        if is_backup(file, content):
            restore(read_backup(decode(content)), dry_run, data)
            return
        reading = read_guests(content, given["column"], choices_of(given))
        guests = guests_in(evening, data)
        edits = Edits(given["only"], given["leave_out"], given["rename"], given["doubtful"])
        people = guests_of(reading, edits, guests)
        new = [one.line.name for one in people if one.is_new]
        check_room(len(new), MAX_GUESTS - len(guests.placed), dry_run)
        if not dry_run:
            invite(people, guests, evening, title_of(file), data)
        elif new:
            click.echo("\n".join(new))
    except Refusal as refusal:
        raise CommandError(
            _("Nothing was imported. {reason}").format(reason=printable(explain(refusal, _)))
        ) from None


def choices_of(given: dict[str, Any]) -> Choices:
    meanings = {reply: it for option, it in MEANINGS.items() for reply in given[option]}
    return Choices(given["encoding"], given["sheet"], given["partners"], given["replies"], meanings)


def guests_in(evening: str | None, data: Path) -> Guests:
    if not evening:
        return Evening([]).guests
    require_database(data)
    with logbook_in(data) as logbook:
        return logbook.evening(chosen(logbook, evening)[0]).guests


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


def entries_of(people: list[Person], guests: Guests) -> Iterator[dict[str, object]]:
    before = ""
    for one in people:
        guest = one.guest.id if one.guest else new_id()
        if not one.guest:
            added = kinds.Guest(name=one.line.name, token=new_token())
            yield new_entry(added, guest) | ({"written": one.written} if one.written else {})
        if one.status:
            earlier = guests.latest.get((kinds.Status.kind, guest))
            saw = [change.id for change in earlier.changes[-10:]] if earlier else []
            yield new_entry(kinds.Status(guest=guest, status=one.status, listed=True, saw=saw))
        if one.line.child and not one.guest:
            yield new_entry(kinds.Child(guest=guest, child=True))
        if one.couple and " ".join(sorted([before, guest])) not in guests.proposed:
            yield new_entry(kinds.Married(guests=[before, guest], married=False, proposed=True))
        before = guest


def invite(
    people: list[Person], guests: Guests, evening: str | None, title: str, data: Path
) -> None:
    # Remembering who was left out takes a free place, and is no reason to make an evening.
    if len(guests.placed) >= MAX_GUESTS or not (evening or any(one.is_new for one in people)):
        people = [one for one in people if one.guest]
    if entries := list(entries_of(people, guests)):
        with logbook_in(data) as logbook:
            evening_id = chosen(logbook, evening)[0] if evening else new_id()
            first = [] if evening else [new_entry(kinds.Evening(name=title))]
            logbook.extend(evening_id, first + entries)
            title = logbook.summary(evening_id).name
    added = sum(one.is_new for one in people)
    message = ngettext(
        "{count} guest added to “{name}”.", "{count} guests added to “{name}”.", added
    )
    click.echo(message.format(count=added, name=title) if added else _("Nobody was added."))
    if changed := sum(bool(one.guest and one.status) for one in people):
        message = ngettext("{count} reply has changed.", "{count} replies have changed.", changed)
        click.echo(message.format(count=changed))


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
