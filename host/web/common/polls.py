"""The pages that pollers hold, so that an idle evening need not stay folded in memory."""

import threading
from collections.abc import Callable, Hashable
from dataclasses import dataclass

from flask import current_app, request
from werkzeug import Response

from host.evening.evening import Evening
from host.web.common.site import site

MOST_PAGES = 10_000
LOCK = threading.Lock()


@dataclass(frozen=True)
class Held:
    length: int  # Of the log. The page is true until its next entry.
    etag: str
    headers: Callable[[], dict[str, str]]  # Of a 304. It must not refer to the evening.


def pages() -> dict[Hashable, Held]:
    known: dict[Hashable, Held] = current_app.extensions.setdefault("temoin.polls", {})
    return known


def page_key() -> Hashable:
    """All of a request that its page depends on. The texts can be long, so they are hashed."""
    asked = request.query_string, request.headers.get("Accept-Language"), site().public_url()
    return request.path, hash(asked)


def remember(evening: Evening, etag: str, headers: Callable[[], dict[str, str]]) -> None:
    """The caller has this evening's lock."""
    known, key = pages(), page_key()
    with LOCK:
        known.pop(key, None)
        known[key] = Held(len(evening.ids), etag, headers)
        if len(known) > MOST_PAGES:
            del known[next(iter(known))]


def not_modified(token: str) -> Response | None:
    """A 304 in place of folding an evening again, if nothing was added to it."""
    logbook = site().logbook
    if not (evening_id := logbook.evening_of(token)) or evening_id in logbook.folds.kept:
        return None
    held = pages().get(page_key())
    if not held or held.etag not in request.headers.get("If-None-Match", ""):
        return None
    if held.length != logbook.row(evening_id).length:
        return None
    return Response(status=304, headers=held.headers())
