"""One request and its answer. The app's threads see both whole, and never wait for a phone."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from host.serving.bridge import Answer, Bridge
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

    async def run(self, bridge: Bridge, limit: int) -> None:
        try:
            await self.hand_over(await self.ask(bridge, *await self.take_in(limit)))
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

    async def ask(self, bridge: Bridge, body: bytes, length: int) -> Answer:
        # Werkzeug reads a chunked body as empty, so the app is always given a length.
        headers = [header for header in self.scope["headers"] if header[0] not in FRAMING]
        if length:
            headers.append((b"content-length", b"%d" % length))
        self.connection.working = True
        try:
            return await bridge.ask(self.scope | {"headers": headers}, body)
        finally:
            self.connection.working = False
            self.connection.progress()

    async def hand_over(self, answer: Answer) -> None:
        self.connections.hold(self.connection, len(answer.body))
        await self.send(
            {"type": "http.response.start", "status": answer.status, "headers": answer.headers}
        )
        for at in range(0, len(answer.body), PIECE):
            if at:
                await asyncio.sleep(0)  # Lets uvicorn learn that the phone has gone.
            piece = answer.body[at : at + PIECE]
            await self.send({"type": "http.response.body", "body": piece, "more_body": True})
            self.connection.progress()
        # Closing on the unread end of a refused body resets the connection, refusal and all.
        while self.more_body:
            await self.read()
        await self.send({"type": "http.response.body"})
