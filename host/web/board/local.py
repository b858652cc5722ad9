"""Notices a board that is shown on the laptop itself, whose screen must then stay on."""

import time

from flask import request
from werkzeug import Response

from host.web.common.site import Site, site

GRACE_SECONDS = 15  # Several of a board's slowest polls. A hidden one makes none.


def note_local_board(response: Response) -> Response:
    """The remote asks with HEAD, and a tunnel connects from this machine for someone else."""
    own = request.remote_addr == request.environ["SERVER_NAME"]
    is_shown = request.endpoint == "board.page" and request.method == "GET"
    if is_shown and own and response.status_code < 400 and "X-Forwarded-For" not in request.headers:
        site().local_board_until = time.monotonic() + GRACE_SECONDS
    return response


def has_local_board(running: Site) -> bool:
    return time.monotonic() < running.local_board_until
