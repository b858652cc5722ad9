"""Answers the polls that find nothing new, which are most requests, from memory alone."""

from wsgiref.types import WSGIEnvironment

from host.common.randomness import now
from host.evening.clock import Clock
from host.store.logs.logbook import Logbook
from host.web.common.headers import HEADERS, PAGE_HEADERS
from host.web.common.poll_interval import pace
from host.web.guest.outline import OUTLINES, Sent


def unchanged(logbook: Logbook, environ: WSGIEnvironment) -> dict[str, str] | None:
    """The headers of a 304, or None if only the route can tell. It never waits for anything."""
    token = environ["PATH_INFO"].removeprefix("/s/")
    if environ["REQUEST_METHOD"] != "GET" or token == environ["PATH_INFO"]:
        return None
    with logbook.at_hand(token) as evening:
        if not evening or not (known := OUTLINES.get(evening)) or not known.stands(evening):
            return None
        guest = evening.tokens.get(token, "")
        if not (sent := known.sent.get(guest)) or not is_held(sent, environ):
            return None
        return HEADERS | PAGE_HEADERS | follow_up(sent, guest in known.running, evening.timer)


def asking(environ: WSGIEnvironment) -> tuple[str, ...]:
    """All of a request that its page depends on."""
    return environ["PATH_INFO"], environ["QUERY_STRING"], environ.get("HTTP_ACCEPT_LANGUAGE", "")


def is_held(sent: Sent, environ: WSGIEnvironment) -> bool:
    held = environ.get("HTTP_IF_NONE_MATCH", "")  # A proxy may have made it weak.
    return sent.etag in held and sent.asked == asking(environ)


def follow_up(sent: Sent, playing: bool, timer: Clock) -> dict[str, str]:
    """What a page needs for its next poll."""
    return {
        "ETag": f'"{sent.etag}"',
        "Temoin-Time": str(now()),
        "Temoin-Poll": str(pace(playing, timer)),
    }
