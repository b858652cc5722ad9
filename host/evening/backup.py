"""Evenings as one versioned JSON value. The phone writes and reads the same format."""

from collections.abc import Sequence
from dataclasses import dataclass

from host.evening.entry import Entry, checked_id
from host.evening.evening import Evening
from host.games.fields import N_, Fields, Illegal, Malformed

FORMAT = "temoin-backup"
VERSION = 1
MAX_MEGABYTES = 20


@dataclass(frozen=True)
class Saved:
    id: str
    entries: Sequence[object]
    name: str = ""
    held: int = 0  # Entries that a phone had not settled. Only the app can ask about them.


def backup_of(evenings: Sequence[Saved]) -> dict[str, object]:
    saved = [{"id": evening.id, "entries": evening.entries} for evening in evenings]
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
    held = [Entry(entry) for entry in saved.items("held")] if saved.has("held") else []
    return Saved(evening_id, entries, Evening(entries).name, len(held))


def successor(evening_id: str) -> str:
    """The id under which a deleted evening lives again. The same everywhere, so it does so once."""
    return evening_id + "r" if len(evening_id) < 40 else evening_id[-8:] + "r"


REFUSALS = {
    "not_a_backup": N_("This is not a file saved by Témoin, or it is cut short. Choose another."),
    "newer_backup": N_("A newer Témoin saved this file. Upgrade this one first."),
    "backup_clashes": N_(
        "This file and the laptop disagree about a game. Open it in the app, under Settings, "
        "which lets you choose what to keep."
    ),
}
