"""Accepts connections, and drops those that stall, so that no phone can hold up another."""

import asyncio
import socket
import ssl
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

PIECE = 64 * 1024
GRACE = 1  # Seconds: a connection that has waited less is part of a rush, and has not stalled.
PAUSE = 0.05


@dataclass(frozen=True)
class Limits:
    timeout: float = 30  # Seconds for the headers, then for each `PIECE` of a body or an answer.
    connections: int = 400  # On Windows, the selector loop fails past 512 sockets.
    memory: int = 64 * 1024 * 1024  # For all bodies and answers larger than a `PIECE`.
    shutdown: float = 0  # Seconds, once told to stop, for bodies and answers that are on their way.


# A polling phone keeps its connection, unless a proxy pools them. Docker kills 10 s after SIGTERM.
SHARED = Limits(connections=Limits.connections if sys.platform == "win32" else 2000, shutdown=5)
LAPTOP = Limits()


class Connection:
    def __init__(self, accepted: socket.socket) -> None:
        self.socket = accepted
        self.opening: asyncio.Task[None] | None = None
        self.transport: asyncio.Transport | None = None
        self.working = False  # The app has its request: any delay is ours, not the phone's.
        self.held = 0
        self.progress()

    def progress(self) -> None:
        self.since = time.monotonic()

    def stalled_for(self, seconds: float) -> bool:
        return not self.working and time.monotonic() - self.since >= seconds

    def opened(self, opening: asyncio.Task[None]) -> None:
        if not self.transport:  # It failed, or was dropped first: nothing else owns the socket.
            self.socket.close()

    def drop(self) -> None:
        """At once: closing politely would wait for the phone to read what is unsent."""
        self.held = 0
        with suppress(OSError):  # A TLS transport that is already closing may ignore `abort`.
            self.socket.shutdown(socket.SHUT_RDWR)
        if self.transport:
            self.transport.abort()
        elif self.opening:
            self.opening.cancel()


class Connections:
    def __init__(self, limits: Limits, protocol: Callable[[Connection], asyncio.Protocol]) -> None:
        self.limits, self.protocol = limits, protocol
        self.open: list[Connection] = []

    async def accept(self, listener: socket.socket, tls: ssl.SSLContext | None) -> None:
        """Not asyncio's own server, which can neither count its sockets nor drop a handshake."""
        listener.setblocking(False)
        while True:
            try:
                accepted, _ = await asyncio.get_running_loop().sock_accept(listener)
            except OSError:  # The phone left first, or the system is out of sockets for now.
                await asyncio.sleep(PAUSE)
                continue
            while len(self.open) >= self.limits.connections:
                await self.make_room()
            connection = Connection(accepted)
            connection.opening = asyncio.create_task(self.set_up(connection, tls))
            connection.opening.add_done_callback(connection.opened)
            self.open.append(connection)

    async def set_up(self, connection: Connection, tls: ssl.SSLContext | None) -> None:
        with suppress(OSError):  # A failed handshake: the phone does not trust us yet.
            connection.transport, _ = await asyncio.get_running_loop().connect_accepted_socket(
                lambda: self.protocol(connection), connection.socket, ssl=tls
            )

    async def make_room(self) -> None:
        self.forget_closed()
        if len(self.open) >= self.limits.connections:
            stalled = self.stalled(GRACE)
            if stalled:
                stalled[0].drop()
            await asyncio.sleep(0.001 if stalled else PAUSE)

    def hold(self, connection: Connection, size: int) -> None:
        """Counts a body or an answer. Past the limit, those that have waited longest go."""
        connection.held = size if size > PIECE else 0
        if connection.held:
            excess = sum(each.held for each in self.open) - self.limits.memory
            for other in self.stalled(0) if excess > 0 else ():
                if excess > 0 and other.held and other is not connection:
                    excess -= other.held
                    other.drop()

    async def watch(self) -> None:
        while True:
            await asyncio.sleep(self.limits.timeout / 10)
            self.forget_closed()
            for connection in self.stalled(self.limits.timeout):
                connection.drop()

    def stalled(self, seconds: float) -> list[Connection]:
        """The one that has waited longest comes first."""
        found = (each for each in self.open if each.stalled_for(seconds))
        return sorted(found, key=lambda each: each.since)

    def forget_closed(self) -> None:
        # A request that outlives its socket still counts, or the queue for threads has no bound.
        self.open = [each for each in self.open if each.working or each.socket.fileno() != -1]
