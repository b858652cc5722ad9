"""How soon a page that follows the evening should ask again. The answer tells it."""

from flask import request

from host.common.randomness import now
from host.evening.clock import Clock

# Milliseconds. After five seconds of silence the server closes a kept-alive connection.
LIVELY, CALM = 1500, 4000


def may_be_preview() -> bool:
    """A messaging app fetches a link by itself. It never polls, and never sends a form."""
    return request.endpoint == "guest.page" and "If-None-Match" not in request.headers


def pace(playing: bool, timer: Clock) -> int:
    counting = timer.running and timer.reading(now()) < timer.limit
    return LIVELY if playing or counting else CALM
