"""Gives a whole request to the WSGI app, and takes its whole answer."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from io import BytesIO
from typing import Any, cast
from wsgiref.types import WSGIEnvironment

from a2wsgi.wsgi import build_environ
from flask import Flask
from werkzeug.test import run_wsgi_app

from host.serving.lanes import Lane

# The headers of a 304, if the app knows them without waiting: it runs between all connections.
Unchanged = Callable[[WSGIEnvironment], Mapping[str, str] | None]


@dataclass(frozen=True)
class Answer:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes = b""


class Bridge:
    """Not a2wsgi's own, whose thread waits for the event loop at each part of an answer."""

    def __init__(self, app: Flask) -> None:
        self.app, self.lane = app, Lane()
        self.unchanged: Unchanged = app.config.get("UNCHANGED", lambda environ: None)

    async def ask(self, scope: dict[str, Any], body: bytes) -> Answer:
        environ = cast(WSGIEnvironment, build_environ(cast(Any, scope), cast(Any, BytesIO(body))))
        if headers := self.unchanged(environ):
            return Answer(304, encoded(headers.items()))
        return await self.lane.run(lambda: self.answer(environ))

    def answer(self, environ: WSGIEnvironment) -> Answer:
        pieces, status, headers = run_wsgi_app(self.app, environ, buffered=True)
        return Answer(int(status.split()[0]), encoded(headers), b"".join(pieces))


def encoded(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [
        (name.lower().encode("latin1"), text.strip().encode("latin1")) for name, text in headers
    ]
