"""Takes an evening out for a backup, and puts a backup's evenings back."""

from collections.abc import Sequence

from host.common.refusal import Illegal, Refusal
from host.evening.backup import Saved, are_related, located, restored_id
from host.evening.entry import Entry
from host.evening.evening import Evening
from host.store.evening_rows import row_of, rows_of
from host.store.keys import HOME
from host.store.logs.drafts import Draft
from host.store.logs.logbook import Logbook
from host.store.logs.stored_entries import read_rows


def save(logbook: Logbook, evening_id: str) -> Saved:
    """For a backup. Entries that do not count are set aside, or it could not be restored."""
    log_rows = logbook.folds.log_rows(row_of(evening_id))
    entries = [entry for each in log_rows if (entry := each.entry)]
    if not log_rows[0].entry:  # Nothing counts until an evening has a name.
        began = entries[0]["at"] if entries else 0
        entries.insert(0, {"id": evening_id, "kind": "evening", "at": began, "name": evening_id})
    evening, counted, aside = Evening(), [], []
    for entry in entries:
        try:
            evening.apply(entry)
            counted.append(entry)
        except Refusal:
            aside.append(entry)
    return Saved(evening_id, counted, evening.name, len(aside), aside)


def restore(logbook: Logbook, evenings: Sequence[Saved]) -> int:
    """Adds every entry that is missing and counts them, or raises and adds none."""
    targets = [target_of(saved) for saved in evenings]

    def write(draft_of: dict[str, Draft]) -> int:
        for target, saved in zip(targets, evenings, strict=True):
            draft_of[target].repair(saved.entries)
            for index, entry in enumerate(saved.entries):
                try:
                    draft_of[target].add(entry)
                except Refusal as refusal:
                    fault = Illegal("backup_clashes") if refusal.code == "clash" else refusal
                    raise located(fault, saved.name or saved.id, index) from None
        return sum(len(draft.added) + len(draft.repaired) for draft in draft_of.values())

    return logbook.commit(targets, write)


def target_of(saved: Saved) -> str:
    """Where this evening lives already, under whichever id; else its first id not deleted."""
    if related := stored_copy(saved):
        return related
    if saved.is_part:
        raise Illegal("only_a_part", name=saved.name)
    target, deleted = saved.id, {row.id for row in rows_of(HOME) if row.deleted}
    while target in deleted:
        target = restored_id(target)
    return target


def stored_copy(saved: Saved) -> str | None:
    first = Entry(saved.entries[0]).id
    related = [row for row in rows_of(HOME) if not row.deleted and are_related(row.id, saved.id)]
    for row in sorted(related, key=lambda row: -row.length):
        [log_row] = read_rows(row.id, 0, 1)
        if not log_row.entry or log_row.entry["id"] == first:
            return row.id
    return None
