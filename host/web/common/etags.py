"""The ETag last given for each polled page. It is kept until an entry or time changes it."""

import math
import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from flask import request
from werkzeug import Response

from host.common.randomness import now
from host.store.logs.tokens import LogVersion

MOST_PAGES = 10_000

Headers = Callable[[], dict[str, str]]


@dataclass(frozen=True)
class Page:
    etag: str  # The hash of all that it shows.
    draw: Callable[[], Response]
    headers: Headers  # Those that depend on the time. They outlive the fold, so must not hold it.
    expires: float = math.inf  # The moment from which it shows something else, with no new entry.


class ETags:
    def __init__(self) -> None:
        self.lock = threading.Lock()
        self.given: dict[Hashable, tuple[LogVersion, str, Headers, float]] = {}  # Oldest first.

    def answer(self, version: LogVersion, address: str, build: Callable[[], Page]) -> Response:
        """The page, or a 304. A poll that finds nothing new needs neither `build` nor the fold."""
        held = request.headers.get("If-None-Match", "")  # A proxy may have made it weak.
        # All of a request that its page depends on. The texts can be long, so they are hashed.
        asked = request.query_string, request.headers.get("Accept-Language"), address
        key = request.path, hash(asked)
        known, etag, headers, expires = self.given.get(key, (None, "", dict, 0))
        if known == version and etag in held and now() < expires:
            response = Response(status=304)
        else:
            page = build()
            etag, headers = page.etag, page.headers
            response = Response(status=304) if etag in held else page.draw()
            with self.lock:
                self.given.pop(key, None)
                self.given[key] = version, etag, headers, page.expires
                if len(self.given) > MOST_PAGES:
                    del self.given[next(iter(self.given))]
        response.set_etag(etag)
        response.headers.update(headers())
        return response
