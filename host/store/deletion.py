"""Deletes an evening, with all that names its people."""

from host.evening.entry import checked_id
from host.store.access import delegations
from host.store.keys import id_of
from host.store.logs.erasing import erase_log, scrub
from host.store.logs.logbook import Logbook


def delete_evening(logbook: Logbook, key: str) -> None:
    """Leaves a nameless tombstone, so that no phone brings the evening back."""
    checked_id(id_of(key), "evening")
    erase_log(logbook, key, tombstone=True)
    delegations.end(key)  # They hold the names of its co-hosts and captains.
    scrub()
