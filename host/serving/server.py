"""Listens, and runs the WSGI app under uvicorn."""

import asyncio
import socket
import ssl
import sys
from collections.abc import Sequence
from contextlib import suppress
from ipaddress import ip_network
from typing import Any, cast

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask
from uvicorn.protocols.http.h11_impl import H11Protocol

from host.serving.connections import LAPTOP, Connection, Connections, Limits
from host.serving.exchange import Exchange, Message, Receive, Send
from host.serving.logs import hide_secrets

Listeners = dict[socket.socket, ssl.SSLContext | None]

THREADS = 10


def listen(host: str, port: int) -> socket.socket:
    """Binds before anything is announced, so that a printed link always answers."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    both = host == "::" and socket.has_dualstack_ipv6()  # Links carry an IPv4 address.
    listener = socket.create_server((host, port), family=family, backlog=512, dualstack_ipv6=both)
    # Connections inherit this. Without it each kept-alive answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def free_port(host: str, after: int) -> int | None:
    for port in range(after + 1, min(after + 50, 65536)):
        with suppress(OSError), listen(host, port):
            return port
    return None


def mapped_to_ipv6(proxy: str) -> str:
    """An IPv4 address or network, as a socket that listens on `::` sees it."""
    network = ip_network(proxy)
    if network.version == 6:
        return proxy
    return f"::ffff:{network.network_address}/{96 + network.prefixlen}"


class Server(uvicorn.Server):
    """uvicorn speaks HTTP on the connections that we accept, plain and secure alike."""

    def __init__(
        self, app: Flask, listeners: Listeners, limits: Limits, proxies: Sequence[str] = ()
    ) -> None:
        self.listeners, self.connections = listeners, Connections(limits, self.protocol)
        self.tasks: list[asyncio.Task[None]] = []
        self.accepting: set[socket.socket] = set()
        wsgi = WSGIMiddleware(cast(Any, app), workers=THREADS)
        usual: int = app.config["MAX_CONTENT_LENGTH"]
        larger: dict[str, int] = app.config.get("BODY_LIMITS", {})

        async def answer(scope: Message, receive: Receive, send: Send) -> None:
            limit = larger.get(scope["path"], usual)
            await Exchange(self.connections, scope, receive, send).run(wsgi, limit)

        config = uvicorn.Config(
            answer,
            access_log=False,  # Addresses hold keys and tokens.
            log_level="error",
            lifespan="off",
            ws="none",
            # Left to itself, uvicorn believes loopback, or whatever FORWARDED_ALLOW_IPS names.
            proxy_headers=bool(proxies),
            forwarded_allow_ips=[*proxies, *map(mapped_to_ipv6, proxies)],
            server_header=False,
            timeout_graceful_shutdown=int(limits.shutdown) + 2,
        )
        super().__init__(config)
        hide_secrets(app.logger)

    def protocol(self, connection: Connection) -> asyncio.Protocol:
        return H11Protocol(self.config, self.server_state, {"connection": connection})

    def run(self, sockets: list[socket.socket] | None = None) -> None:
        # Windows' default loop mishandles a phone that leaves as it connects (CPython issue 93821).
        with asyncio.Runner(loop_factory=asyncio.SelectorEventLoop) as runner:
            runner.run(self.serve())

    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        await super().startup([])
        self.tasks.append(asyncio.create_task(self.connections.watch()))

    async def on_tick(self, counter: int) -> bool:
        """At once, then ten times a second: another thread may have added a listener."""
        for listener, tls in self.listeners.copy().items():
            if listener not in self.accepting:
                self.accepting.add(listener)
                self.tasks.append(asyncio.create_task(self.connections.accept(listener, tls)))
        return await super().on_tick(counter)

    async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
        for task in self.tasks:
            task.cancel()
        await asyncio.wait(self.tasks)
        for listener in self.listeners.copy():  # A newcomer is refused at once, not left waiting.
            listener.close()
        asyncio.get_running_loop().call_later(self.connections.limits.shutdown, self.hang_up)
        await super().shutdown()

    def hang_up(self) -> None:
        for connection in self.connections.stalled(0):  # Only the app's own work is waited for.
            connection.drop()


def allow_files(count: int) -> None:
    """A socket is an open file, and macOS starts a program with room for only 256."""
    if sys.platform != "win32":
        import resource

        allowed, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= allowed < count:
            with suppress(ValueError, OSError):
                resource.setrlimit(
                    resource.RLIMIT_NOFILE, (min(count, most) if most > 0 else count, most)
                )


def run(
    app: Flask, listeners: Listeners, limits: Limits = LAPTOP, proxies: Sequence[str] = ()
) -> None:
    """One process serves HTTP and HTTPS, until Ctrl+C. `proxies` may say who their client is."""
    allow_files(2 * limits.connections)
    with suppress(KeyboardInterrupt):
        Server(app, listeners, limits, proxies).run()
