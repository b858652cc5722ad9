"""Listens, and runs the WSGI app under uvicorn."""

import asyncio
import socket
import ssl
from collections.abc import Mapping
from contextlib import suppress
from typing import Any, cast

import uvicorn
from a2wsgi import WSGIMiddleware
from flask import Flask


def listen(host: str, port: int) -> socket.socket:
    """Binds before anything is announced, so that a printed link always answers."""
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    listener = socket.create_server((host, port), family=family, backlog=512)
    # Connections inherit this. Without it each kept-alive answer waits 40 ms for an ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def free_port(host: str, after: int) -> int | None:
    for port in range(after + 1, min(after + 50, 65536)):
        with suppress(OSError), listen(host, port):
            return port
    return None


def run(app: Flask, doors: Mapping[socket.socket, ssl.SSLContext | None]) -> None:
    """One process serves HTTP and HTTPS, until Ctrl+C."""
    bridge = cast(Any, WSGIMiddleware(cast(Any, app)))

    async def serve(listener: socket.socket, tls: ssl.SSLContext | None) -> None:
        config = uvicorn.Config(
            bridge,
            access_log=False,  # Addresses hold keys and tokens.
            log_level="error",
            lifespan="off",
            ws="none",
            proxy_headers=False,
            server_header=False,
            timeout_graceful_shutdown=2,
        )
        config.load()
        config.ssl = tls  # Ours, so that a renewed certificate takes effect without a restart.
        await uvicorn.Server(config).serve([listener])

    async def serve_all() -> None:
        await asyncio.gather(*(serve(*door) for door in doors.items()))

    with suppress(KeyboardInterrupt):
        asyncio.run(serve_all())
