"""`temoin serve`: starts the app, and shows how to pair a phone."""

import threading
import webbrowser
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Any

import click

from host.cli import announce
from host.cli.data import CommandError, alone_in, data_option, plain_errors, report_damage
from host.cli.options import Options, checked_code, checked_proxies, checked_url, limit_options
from host.common.resources import BUILT
from host.i18n.language import _
from host.serving import addresses
from host.serving.heap import share_one_heap
from host.serving.signals import stop_cleanly

LOCAL_ADDRESS = "browser-address"
PORT = click.IntRange(0, 65535)
FILE = click.Path(path_type=Path, readable=False)


@click.command(
    help=_("Start the app. This is what “temoin” alone does."),
    epilog=_("Each option can also come from a variable: TEMOIN_PUBLIC_URL for --public-url."),
    context_settings={"auto_envvar_prefix": "TEMOIN"},
)
@click.option("--host", default="0.0.0.0", help=_("The address to listen on. Default: all."))
@click.option(
    "--port", type=PORT, help=_("The port to listen on. Default: the last one used, at first 1901.")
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
@click.option(
    "--https/--no-https",
    default=None,
    help=_("Start HTTPS now, or forbid it. This is remembered. Default: when a host installs."),
)
@click.option(
    "--https-port",
    type=PORT,
    help=_("The port for HTTPS. Default: the last one used, at first the next free one."),
)
@click.option("--cert", type=FILE, metavar="FILE", help=_("Your own certificate, for HTTPS."))
@click.option("--key", type=FILE, metavar="FILE", help=_("That certificate’s private key."))
@click.option(
    "--trust-proxy",
    multiple=True,
    callback=checked_proxies,
    metavar="ADDRESS",
    help=_("Believe the forwarded headers of the proxy at this address or network."),
)
@click.option("--shared", is_flag=True, help=_("Serve many hosts, each with their own evenings."))
@click.option(
    "--signup-code",
    callback=checked_code,
    metavar="CODE",
    help=_("With --shared, the code that a new host must give."),
)
@limit_options
def serve(**given: Any) -> None:
    options = Options.read(**given)
    if not (BUILT / "main.js").exists():
        raise CommandError(_("Témoin has not been built yet. In its folder, run “make run”."))
    stop_cleanly()
    share_one_heap()
    if options.sharing:
        from host.cli.shared import serve_shared

        serve_shared(options)
    else:
        serve_laptop(options)


def serve_laptop(options: Options) -> None:
    # Imported here, so that the other commands start at once.
    from host.cli import listeners
    from host.cli.demo import ensure_demo
    from host.cli.https import Https
    from host.serving import awake, mdns, server
    from host.store import settings
    from host.store.access import devices
    from host.store.database import close_database
    from host.store.lasting_name import LastingName
    from host.web import create_app
    from host.web.board.local import has_local_board
    from host.web.common.site import site

    def address() -> str:
        """Asked for each link, since the laptop may change network while it runs."""
        return options.public_url or addresses.url(addresses.reachable_at(options.host), port)

    def look_for_damage() -> None:
        with app.app_context():
            report_damage(running.logbook.summaries())

    with ExitStack() as stack:
        with plain_errors(options.data):
            stack.enter_context(alone_in(options.data, when_taken=lambda: show_running(options)))
            app = create_app(options.data, address)
            stack.callback(close_database, app)
            with app.app_context():
                running = site()
                plain = stack.enter_context(listeners.plain(options))
                port: int = plain.getsockname()[1]
                if not options.public_url:
                    running.name = LastingName(options.data)
                    running.has_one_address = options.host not in addresses.EVERYWHERE
                    mdns.announce(running.name, plain.getsockname()[0], port)
                https = Https(app, options, plain)
                if options.unpair:
                    devices.unpair_all()
                if options.demo:
                    running.opens_on = ensure_demo(running.logbook)
                former = settings.recall("address")
                settings.remember("address", address())

        announce.pairing(*running.invite())
        if not options.public_url and options.host in addresses.EVERYWHERE:
            announce.network(addresses.lan_addresses(), port)
        if running.name_url and not running.has_one_address:
            announce.lasting_name(running.name_url)
        elif former not in (None, address()):
            announce.moved(former or "", address())
        https.announce()
        announce.running(options.data)
        threading.Thread(target=look_for_damage, daemon=True).start()  # It reads every entry.
        announce.again_on_enter(running.invite)
        if not options.no_browser:
            local = addresses.url(addresses.local(options.host), port)
            with suppress(OSError):
                (options.data / LOCAL_ADDRESS).write_text(local, encoding="utf-8")
            link = f"{local}/pair/{running.invitations.issue().key}?laptop"
            threading.Thread(target=webbrowser.open, args=[link], daemon=True).start()
        with awake.kept_awake(lambda: has_local_board(running), otherwise=announce.may_sleep):
            server.run(app, https.listeners, proxies=options.trust_proxy)


def show_running(options: Options) -> None:
    """A second click on the shortcut brings up the Témoin that is already there."""
    if not options.no_browser:
        with suppress(OSError):
            local = (options.data / LOCAL_ADDRESS).read_text(encoding="utf-8")
            webbrowser.open(f"{local}/#/laptop")
