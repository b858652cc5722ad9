"""Opens the ports that `temoin serve` listens on, or says why it cannot."""

import errno
import socket
from collections.abc import Callable
from dataclasses import dataclass
from urllib.parse import urlsplit

from host.cli.data import CommandError
from host.cli.options import Options
from host.i18n.language import _
from host.serving import addresses, server, tls
from host.store import settings
from host.web.common.site import Secure

DEFAULT_PORT = 1901


@dataclass(frozen=True)
class SecureListener:
    listener: socket.socket
    tls: tls.Tls

    @property
    def offer(self) -> Secure:
        return Secure(self.listener.getsockname()[1], self.tls.root, self.tls.fingerprint)


def plain(options: Options) -> socket.socket:
    return listening(options.host, "port", options.port, DEFAULT_PORT)


def secure(options: Options, plain_port: int, address: Callable[[], str]) -> SecureListener | None:
    """Once on, HTTPS stays on: an installed app has no other way to reach the laptop."""

    def hosts() -> list[str]:
        return [urlsplit(address()).hostname or "", *addresses.own_names(options.host)]

    if options.cert or options.key:
        certificate = own_certificate(options)
    else:
        if options.https is not None:
            settings.remember("https", "on" if options.https else "off")
        if settings.recall("https") != "on":
            return None
        certificate = tls.home_made(options.data / "tls", hosts)
    following = (plain_port + 1) % 65536
    return SecureListener(
        listening(options.host, "https-port", options.https_port, following), certificate
    )


def both(listener: socket.socket, https: SecureListener | None) -> server.Listeners:
    return {listener: None, https.listener: https.tls.context} if https else {listener: None}


def own_certificate(options: Options) -> tls.Tls:
    try:
        return tls.given(options.cert or options.data, options.key)
    except OSError as error:
        message = _(
            "The certificate cannot be used ({reason}). "
            "--cert and --key take matching PEM files with no password."
        )
        raise CommandError(message.format(reason=error.strerror)) from None


def listening(host: str, option: str, asked: int | None, default: int) -> socket.socket:
    """Never moves to another port by itself: printed slips and phones' storage depend on it."""
    port = int(settings.recall(option) or default) if asked is None else asked
    try:
        listener = server.listen(host, port)
    except (OSError, TypeError) as error:  # The second is for a host that cannot be encoded.
        busy = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
        if busy and (free := server.free_port(host, max(port, 1024))):
            message = _(
                "Port {port} is taken. Close the program that uses it, or start Témoin with "
                "--{option} {free}; slips printed for an old port must be printed again."
            )
            raise CommandError(message.format(port=port, option=option, free=free)) from None
        message = _("Témoin cannot listen on {host}. Check --host, or leave it out.")
        raise CommandError(message.format(host=host)) from None
    settings.remember(option, str(listener.getsockname()[1]))
    return listener
