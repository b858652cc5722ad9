"""Evenings as one versioned JSON value. The phone writes and reads the same format."""

from collections.abc import Sequence
from dataclasses import dataclass

from host.evening.entry import Entry, checked_id
from host.evening.evening import Evening
from host.games.fields import N_, Fields, Illegal, Malformed, Refusal

FORMAT = "temoin-backup"
VERSION = 1
MAX_MEGABYTES = 20
MOST_LIVES = 32


@dataclass(frozen=True)
class Saved:
    id: str
    entries: Sequence[object]
    name: str = ""
    held: int = 0  # Entries that a phone had not settled. Only the app can ask about them.
    aside: Sequence[object] = ()  # Those entries.


def backup_of(evenings: Sequence[Saved]) -> dict[str, object]:
    saved = [
        {"id": each.id, "entries": each.entries} | ({"held": each.aside} if each.aside else {})
        for each in evenings
    ]
    return {"format": FORMAT, "version": VERSION, "evenings": saved}


def read_backup(data: object) -> list[Saved]:
    """Checks the whole of a backup, and raises `Refusal` at its first fault."""
    if not isinstance(data, dict) or data.get("format") != FORMAT:
        raise Malformed("not_a_backup")
    backup = Fields(data)
    if backup.integer("version", 1, 1_000_000) > VERSION:
        raise Illegal("newer_backup")
    return [read_evening(Fields(item, "evenings")) for item in backup.items("evenings")]


def read_evening(saved: Fields) -> Saved:
    evening_id, entries = checked_id(saved.text("id"), "id"), saved.items("entries")
    if not entries:
        raise Malformed("not_a_backup")
    aside = saved.items("held") if saved.has("held") else ()
    evening = Evening()
    for index, entry in enumerate([*entries, *aside]):
        try:
            (evening.apply if index < len(entries) else Entry)(entry)
        except Refusal as refusal:
            raise located(refusal, evening.name or evening_id, index) from None
    return Saved(evening_id, entries, evening.name, len(aside), aside)


def located(refusal: Refusal, evening: str, index: int) -> Refusal:
    """The same refusal, with where in a backup it arose."""
    return type(refusal)(refusal.code, **refusal.details, evening=evening, entry=index + 1)


def successor(evening_id: str) -> str:
    """The id under which a deleted evening lives again. The same everywhere, so it does so once."""
    return evening_id + "r" if len(evening_id) < 40 else evening_id[-8:] + "r"


def akin(one: str, other: str) -> bool:
    """Whether these ids can be one evening's, before and after it was deleted and restored."""
    after_one, after_other = one, other
    for _ in range(MOST_LIVES):
        if after_one == other or after_other == one:
            return True
        after_one, after_other = successor(after_one), successor(after_other)
    return False


REFUSALS = {
    "in_backup": N_("Evening “{evening}”, entry {entry}: {reason}"),
    "not_a_backup": N_("This is not a file saved by Témoin, or it is cut short. Choose another."),
    "newer_backup": N_("A newer Témoin saved this file. Upgrade this one first."),
    "backup_clashes": N_(
        "This file and the laptop disagree about a game. Open it in the app, under Settings, "
        "which lets you choose what to keep."
    ),
}
