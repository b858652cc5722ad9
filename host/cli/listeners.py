"""Opens the ports that `temoin serve` listens on, or says why it cannot."""

import errno
import socket

from host.cli.data import CommandError
from host.cli.options import Options
from host.i18n.language import _
from host.serving import server, tls
from host.store import settings

DEFAULT_PORT = 1901


def plain(options: Options) -> socket.socket:
    return listening(options.host, "port", options.port, DEFAULT_PORT)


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
        free = server.free_port(host, max(port, 1024)) if busy else None
        if free and str(free) == settings.recall("https-port"):  # Installed apps are tied to it.
            free = server.free_port(host, free)
        if free:
            message = _(
                "Port {port} is taken. Close the program that uses it, or start Témoin with "
                "--{option} {free}; slips printed for an old port must be printed again."
            )
            raise CommandError(message.format(port=port, option=option, free=free)) from None
        message = _("Témoin cannot listen on {host}. Check --host, or leave it out.")
        raise CommandError(message.format(host=host)) from None
    settings.remember(option, str(listener.getsockname()[1]))
    return listener
