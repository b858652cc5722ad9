"""Which slips have been opened, so that a host is warned when someone else asks for one."""

from flask import current_app

from host.evening import kinds
from host.evening.evening import Evening
from host.evening.guests import Guest
from host.store.logs.tokens import evening_of
from host.web.common.site import site


def scans() -> dict[str, bool]:
    """The token of each slip opened since the start, and whether its log has been told."""
    known: dict[str, bool] = current_app.extensions.setdefault("temoin.scans", {})
    return known


def is_scanned(evening: Evening, guest: Guest) -> bool:
    return guest.token in evening.door.scanned or guest.token in scans()


def note_scan(token: str) -> None:
    """Only the first time, so that a guest's polls wait for no evening."""
    if token not in scans() and (evening_id := evening_of(token)):
        scans()[token] = False
        with site().logbook.open(evening_id) as evening:
            keep_scans(evening_id, evening)


def keep_scans(evening_id: str, evening: Evening) -> None:
    """Only an evening with a door writes them down, and it tries once: the disk may be full."""
    if not evening.door.token:
        return
    fresh = [guest for guest in evening.guests.values() if scans().get(guest.token) is False]
    scans().update((guest.token, True) for guest in fresh)
    known = {*evening.door.scanned, *evening.door.admitted.values()}
    if news := [guest.id for guest in fresh if guest.token not in known]:
        site().logbook.note(evening_id, kinds.Scanned(guests=news))
