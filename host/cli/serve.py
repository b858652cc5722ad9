"""`temoin serve`: starts the app, and shows how to pair a phone."""

import errno
import re
import socket
import threading
import webbrowser
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import click

from host.cli import announce
from host.cli.data import Trouble, data_option, plain_errors
from host.language import _
from host.serving import addresses

DEFAULT_PORT = 1901
# Short enough that a slip's QR code keeps modules of 0.6 mm.
PUBLIC_URL = re.compile(r"https?://([a-z0-9._-]{1,70}|\[[0-9a-f:]+\])(:\d{1,5})?")


def checked_url(ctx: click.Context, option: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    if not PUBLIC_URL.fullmatch(url := value.lower().rstrip("/")):
        raise Trouble(
            _("--public-url takes a short address with no path, such as http://laptop.local:1901.")
        )
    return url


@click.command(help=_("Start the app. This is what “temoin” alone does."))
@click.option("--host", default="0.0.0.0", help=_("The address to listen on. Default: all."))
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    help=_("The port to listen on. Default: the last one used, at first 1901."),
)
@data_option
@click.option(
    "--public-url",
    callback=checked_url,
    metavar="URL",
    help=_("The address to put in links and QR codes."),
)
@click.option("--no-browser", is_flag=True, help=_("Do not open the laptop’s browser."))
@click.option("--demo", is_flag=True, help=_("Add an evening that is half played, and open it."))
@click.option("--unpair", is_flag=True, help=_("Forget every paired device."))
def serve(
    host: str,
    port: int | None,
    data: Path,
    public_url: str | None,
    no_browser: bool,
    demo: bool,
    unpair: bool,
) -> None:
    # Imported here, so that the other commands start at once.
    from host.demo import ensure_demo
    from host.serving import awake, server
    from host.store import devices, settings
    from host.web import create_app
    from host.web.site import site

    def address() -> str:
        """Asked for each link, since the laptop may change network while it runs."""
        return public_url or addresses.url(addresses.reachable_at(host), bound)

    with ExitStack() as stack:
        with plain_errors(data):
            stack.enter_context(alone_in(data))
            app = create_app(data, address)
            with app.app_context():
                wanted = int(settings.recall("port") or DEFAULT_PORT) if port is None else port
                listener = stack.enter_context(listening(host, wanted))
                bound: int = listener.getsockname()[1]
                settings.remember("port", str(bound))
                running = site()
                if unpair:
                    devices.unpair_all()
                if demo:
                    running.opens_on = ensure_demo(running.logbook)

        announce.pairing(running.pairing_link())
        if not public_url and host in addresses.EVERYWHERE:
            announce.network(addresses.lan_addresses(), bound)
        announce.running(data)
        announce.again_on_enter(running.pairing_link)
        if not no_browser:
            local = addresses.url(addresses.LOOPBACK if host == "0.0.0.0" else host, bound)
            link = f"{local}/pair/{running.invitations.issue()}"
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        with awake.kept_awake(otherwise=announce.may_sleep):
            server.run(app, listener)


@contextmanager
def alone_in(folder: Path) -> Iterator[None]:
    from filelock import FileLock, Timeout

    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    try:
        lock = FileLock(folder / "temoin.lock").acquire(blocking=False)
    except Timeout:
        message = _(
            "Témoin is already running on {folder}. Use its window, or choose another folder "
            "with --data."
        )
        raise Trouble(message.format(folder=folder)) from None
    with lock:
        yield


def listening(host: str, port: int) -> socket.socket:
    """Never moves to another port by itself: printed slips and phones' storage depend on it."""
    from host.serving import server

    try:
        return server.listen(host, port)
    except (OSError, TypeError) as error:  # The second is for a host that cannot be encoded.
        busy = getattr(error, "errno", None) in (errno.EADDRINUSE, errno.EACCES)
        if busy and (free := server.free_port(host, max(port, 1024))):
            message = _(
                "Port {port} is taken. Close the program that uses it, or start Témoin with "
                "--port {free}; slips printed for the old port must then be printed again."
            )
            raise Trouble(message.format(port=port, free=free)) from None
        message = _("This laptop cannot listen on {host}. Check --host, or leave it out.")
        raise Trouble(message.format(host=host)) from None
