"""Evenings as one versioned JSON value. The phone writes and reads the same format."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from host.common.refusal import Illegal, Malformed, Refusal
from host.common.translatable import N_
from host.evening import kinds
from host.evening.captain import OF_A_PLAYER
from host.evening.entry import Entry, checked_id
from host.evening.evening import Evening
from host.games.fields import Fields

FORMAT = "temoin-backup"
VERSION = 1
MAX_MEGABYTES = 20
MOST_LIVES = 32
STAND_IN = re.compile("[0-9a-f]{26}")  # A real token is drawn from twice as many letters.


@dataclass(frozen=True)
class Saved:
    id: str
    entries: Sequence[object]
    name: str = ""
    held: int = 0  # Entries that a phone had not settled. Only the app can ask about them.
    aside: Sequence[object] = ()  # Those entries.
    is_part: bool = False  # A borrower's. It can add to the evening, but is not the evening.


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
    is_part = saved.json.get("part") is True or is_captains(entries)
    if is_part:
        entries = tuple(entry for entry in entries if not has_stand_in(Entry(entry)))
    return Saved(evening_id, entries, evening.name, len(aside), aside, is_part)


def is_captains(values: Sequence[object]) -> bool:
    """For a file that does not say: it has games, their players, and only stand-in tokens."""
    rest = [entry for entry in map(Entry, values) if entry.kind != kinds.Evening.kind]
    return any(entry.kind == kinds.Game.kind for entry in rest) and all(
        has_stand_in(each)
        if each.kind == kinds.Guest.kind
        else each.kind in OF_A_PLAYER or each.has("game")
        for each in rest
    )


def has_stand_in(entry: Entry) -> bool:
    return entry.kind == kinds.Guest.kind and bool(STAND_IN.fullmatch(entry.label("token")))


def located(refusal: Refusal, evening: str, index: int) -> Refusal:
    """The same refusal, with where in a backup it arose."""
    return type(refusal)(refusal.code, **refusal.details, evening=evening, entry=index + 1)


def restored_id(evening_id: str) -> str:
    """The id under which a deleted evening lives again. The same everywhere, so it does so once."""
    return evening_id + "r" if len(evening_id) < 40 else evening_id[-8:] + "r"


def are_related(one: str, other: str) -> bool:
    """Whether these ids can be one evening's, before and after it was deleted and restored."""
    after_one, after_other = one, other
    for _ in range(MOST_LIVES):
        if after_one == other or after_other == one:
            return True
        after_one, after_other = restored_id(after_one), restored_id(after_other)
    return False


REFUSALS = {
    "in_backup": N_("Evening “{evening}”, change {entry}: {reason}"),
    "not_a_backup": N_("This is not a file saved by Témoin, or it is cut short. Choose another."),
    "only_a_part": N_(
        "This file has only a captain’s or a co-host’s part of “{name}”. "
        "Open the host’s file first."
    ),
    "newer_backup": N_("A newer Témoin saved this file. Upgrade this one first."),
    "backup_clashes": N_(
        "This file and the laptop disagree about a game. Open it in the app, under Settings, "
        "which lets you choose what to keep."
    ),
}
