"""One request and its answer. The app's threads see both whole, and never wait for a phone."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from host.serving.connections import PIECE, Connection, Connections

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
App = Callable[[Message, Receive, Send], Awaitable[None]]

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

    async def run(self, app: App, limit: int) -> None:
        try:
            start, answer = await self.ask(app, *await self.take_in(limit))
            await self.hand_over(start, answer)
        except CutOff:
            pass  # Half a request is no request, and nobody is left to answer.
        finally:
            self.connections.hold(self.connection, 0)

    async def take_in(self, limit: int) -> tuple[bytes, int]:
        """The body and its length. Past `limit`, the length alone: the app words the refusal."""
        self.connection.progress()
        declared = int(dict(self.scope["headers"]).get(b"content-length", 0))
        if declared > limit:
            return b"", declared
        body = bytearray()
        while self.more_body:
            pieces = len(body) // PIECE
            body += await self.read()
            if len(body) > limit:
                return b"", len(body)
            if len(body) // PIECE > pieces:  # A byte now and then is not progress.
                self.connection.progress()
            self.connections.hold(self.connection, len(body))
        return bytes(body), len(body)

    async def read(self) -> bytes:
        message = await self.receive()
        if message["type"] == "http.disconnect":
            raise CutOff
        self.more_body = message["more_body"]
        return bytes(message["body"])

    async def ask(self, app: App, body: bytes, length: int) -> tuple[Message, bytes]:
        # Werkzeug reads a chunked body as empty, so the app is always given a length.
        headers = [header for header in self.scope["headers"] if header[0] not in FRAMING]
        if length:
            headers.append((b"content-length", b"%d" % length))
        said: list[Message] = []

        async def whole() -> Message:
            return {"type": "http.request", "body": body}

        async def keep(message: Message) -> None:
            said.append(message)

        self.connection.working = True
        try:
            await app(self.scope | {"headers": headers}, whole, keep)
        finally:
            self.connection.working = False
            self.connection.progress()
        # Taken out of `said`, which a2wsgi may keep alive until the next garbage collection.
        start, answer = said[0], b"".join(part["body"] for part in said[1:] if part["body"])
        said.clear()
        return start, answer

    async def hand_over(self, start: Message, answer: bytes) -> None:
        self.connections.hold(self.connection, len(answer))
        await self.send(start)
        for at in range(0, len(answer), PIECE):
            if at:
                await asyncio.sleep(0)  # Lets uvicorn learn that the phone has gone.
            piece = answer[at : at + PIECE]
            await self.send({"type": "http.response.body", "body": piece, "more_body": True})
            self.connection.progress()
        # Closing on the unread end of a refused body resets the connection, refusal and all.
        while self.more_body:
            await self.read()
        await self.send({"type": "http.response.body"})
