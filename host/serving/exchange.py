"""One request and its answer. The app's threads see both whole, and never wait for a phone."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from a2wsgi import WSGIMiddleware

from host.serving.connections import PIECE, Connection, Connections

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]

FRAMING = (b"content-length", b"transfer-encoding")


class CutOff(Exception):
    """The connection ended before the body did."""


class Exchange:
    def __init__(
        self, connections: Connections, scope: Message, receive: Receive, send: Send
    ) -> None:
        self.connections, self.scope, self.receive, self.send = connections, scope, receive, send
        self.connection: Connection = scope["state"]["connection"]
        self.more_body = True

    async def run(self, app: WSGIMiddleware, limit: int) -> None:
        try:
            await self.send_answer(*await self.call(app, *await self.read_body(limit)))
        except CutOff:
            pass  # Half a request is no request, and nobody is left to answer.
        finally:
            self.connections.hold(self.connection, 0)

    async def read_body(self, limit: int) -> tuple[bytearray, int]:
        """The body and its length. Past `limit`, the length alone: the app words the refusal."""
        self.connection.progress()
        declared = int(dict(self.scope["headers"]).get(b"content-length", 0))
        if declared > limit:
            return bytearray(), declared
        body = bytearray()
        while self.more_body:
            pieces = len(body) // PIECE
            body += await self.read()
            if len(body) > limit:
                return bytearray(), len(body)
            if len(body) // PIECE > pieces:  # A byte now and then is not progress.
                self.connection.progress()
            self.connections.hold(self.connection, len(body))
        return body, len(body)

    async def read(self) -> bytes:
        message = await self.receive()
        if message["type"] == "http.disconnect":
            raise CutOff
        self.more_body = message["more_body"]
        return bytes(message["body"])

    async def call(
        self, app: WSGIMiddleware, body: bytearray, length: int
    ) -> tuple[Message, bytes]:
        """The start of the app's answer, and all its body."""
        # Werkzeug reads a chunked body as empty, so the app is always given a length.
        headers = [header for header in self.scope["headers"] if header[0] not in FRAMING]
        if length:
            headers.append((b"content-length", b"%d" % length))
        scope: Any = self.scope | {"headers": headers}
        messages: list[Message] = []

        async def receive() -> Any:
            return {"type": "http.request", "body": body}

        async def send(message: Any) -> None:
            messages.append(message)

        self.connection.working = True
        try:
            await app(scope, receive, send)
        finally:
            self.connection.working = False
            self.connection.progress()
        return messages[0], b"".join([each["body"] for each in messages[1:] if each["body"]])

    async def send_answer(self, start: Message, body: bytes) -> None:
        self.connections.hold(self.connection, len(body))
        await self.send(start)
        for at in range(0, len(body), PIECE):
            if at:
                await asyncio.sleep(0)  # Lets uvicorn learn that the phone has gone.
            piece = body[at : at + PIECE]
            await self.send({"type": "http.response.body", "body": piece, "more_body": True})
            self.connection.progress()
        # Closing on the unread end of a refused body resets the connection, refusal and all.
        while self.more_body:
            await self.read()
        await self.send({"type": "http.response.body"})
