"""Whose page a browser holds, once it has been let in."""

from host.evening.evening import Evening
from host.evening.guests import Guest


def let_in_as(evening: Evening, browser: str) -> Guest | None:
    """Unless that guest's slip has been replaced since."""
    token = evening.door.admitted.get(browser, "")
    guest = evening.guests.get(evening.tokens.get(token, ""))
    return guest if guest and guest.token == token else None


def slip_of(evening: Evening, browser: str) -> str | None:
    """A browser that holds one cannot ask for another, until its guest is off the list."""
    guest = let_in_as(evening, browser)
    return guest.token if guest and guest.status != "removed" else None
