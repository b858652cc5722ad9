"""Finds the originals of damaged entries, among those that a phone or a backup brings."""

from collections.abc import Iterable
from contextlib import suppress

from host.common.refusal import Refusal
from host.games.fields import Fields
from host.store.logs.folds import Fold
from host.store.logs.stored_entries import chained, digest_at, encoded, log_row, read_rows


def originals(evening_id: str, damaged: list[int], values: Iterable[object]) -> dict[int, bytes]:
    """By position. The log's digests prove which they are."""
    bodies = []
    for value in values:
        with suppress(Refusal):
            bodies.append(encoded(Fields(value)))
    found = {}
    for at in damaged:
        before, after = digest_at(evening_id, at - 1), digest_at(evening_id, at)
        if body := next((each for each in bodies if chained(before, each) == after), None):
            found[at] = body
    return found


def fold_with(evening_id: str, length: int, bodies: dict[int, bytes]) -> Fold:
    """The log as it would be with these in their places."""
    return Fold(
        log_row(each.position, bodies[each.position]) if each.position in bodies else each
        for each in read_rows(evening_id, 0, length)
    )
