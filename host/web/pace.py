"""How soon a page that follows the evening should ask again. The answer tells it."""

import time

from werkzeug import Response

from host.evening.clock import Clock

# Milliseconds. After five seconds of silence the server closes a kept-alive connection.
LIVELY, CALM = 1500, 4000


def now() -> int:
    return int(time.time() * 1000)


def paced(response: Response, playing: bool, timer: Clock) -> Response:
    counting = timer.running and timer.reading(now()) < timer.limit
    response.headers["Temoin-Poll"] = str(LIVELY if playing or counting else CALM)
    return response
