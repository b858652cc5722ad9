"""A laptop's HTTPS, which starts when a host installs the app, and with Témoin from then on."""

import socket
import threading
import time
from contextlib import suppress
from urllib.parse import urlsplit

import click
from flask import Flask

from host.cli import listeners
from host.cli.options import Options
from host.i18n.language import _
from host.serving import addresses, server, tls
from host.store import settings
from host.web.common.site import Secure, site
from host.web.organiser.https import NotCovered, PortTaken

RETRY_EVERY = 5


class Https:
    """Made in the app's context. It adds to `listeners`, even while they are being served."""

    def __init__(self, app: Flask, options: Options, plain: socket.socket) -> None:
        self.app, self.options, self.site = app, options, site()
        self.plain_port: int = plain.getsockname()[1]
        self.listeners: server.Listeners = {plain: None}
        self.lock = threading.Lock()
        self.busy_port: int | None = None
        self.tls = listeners.own_certificate(options) if options.cert or options.key else None
        if options.https is not None and not self.tls:
            settings.remember("https", "on" if options.https else "off")
        choice = "on" if self.tls else settings.recall("https")
        if choice != "off":
            self.site.start_https = self.start
        if choice == "on":  # An installed app has no other way to reach the laptop.
            try:
                self.open()
            except PortTaken as taken:
                self.busy_port = taken.port
                threading.Thread(target=self.wait_for_port, daemon=True).start()

    def start(self, host: str) -> None:
        """For a phone that knows the laptop as `host`."""
        if not self.certificate().covers(host):
            raise NotCovered
        self.open()

    def certificate(self) -> tls.Tls:
        with self.lock:
            self.tls = self.tls or tls.home_made(self.options.data / "tls", self.hosts)
            return self.tls

    def hosts(self) -> list[str]:
        """With the lasting name even while it is off, so that it works as soon as it is on."""
        lasting = [self.site.name.host] if self.site.name else []
        return [self.public_host(), *lasting, *addresses.own_names(self.options.host)]

    def public_host(self) -> str:
        return urlsplit(self.site.public_url()).hostname or ""

    def open(self) -> None:
        certificate = self.certificate()
        with self.lock:
            if self.site.secure:
                return
            port = self.port()
            try:
                listener = server.listen(self.options.host, port)
            except OSError:
                raise PortTaken(port) from None
            port = listener.getsockname()[1]
            settings.remember("https-port", str(port))
            if certificate.root:  # The user's own certificate is for one run.
                settings.remember("https", "on")
            self.listeners[listener] = certificate.context
            self.site.secure = Secure(port, certificate.root, certificate.fingerprint)

    def port(self) -> int:
        """Any free one will do the first time. After that, installed apps are tied to it."""
        if self.options.https_port is not None:
            return self.options.https_port
        if used := settings.recall("https-port"):
            return int(used)
        return server.free_port(self.options.host, self.plain_port) or 0

    def wait_for_port(self) -> None:
        while not self.site.secure:
            time.sleep(RETRY_EVERY)
            with self.app.app_context(), suppress(PortTaken):
                self.open()

    def announce(self) -> None:
        if self.site.secure:
            click.echo(_("HTTPS is on port {port}.").format(port=self.site.secure.port))
        elif self.busy_port:
            message = _(
                "Port {port} is taken, so installed apps cannot reach Témoin until it is free. "
                "Close the program that uses it, or choose another with --https-port."
            )
            click.echo(message.format(port=self.busy_port))
        if self.tls and not self.tls.covers(self.public_host()):
            click.echo(
                _("Témoin’s certificate is for local addresses only. For this one, use --cert.")
            )
