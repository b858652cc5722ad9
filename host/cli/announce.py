"""What the terminal says while Témoin runs."""

import io
import signal
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import click

from host.cli.options import Options
from host.i18n.language import _
from host.serving import addresses, console


def pairing(link: str, typed: str) -> None:
    import qrcode

    code = qrcode.QRCode(border=4, error_correction=qrcode.ERROR_CORRECT_L)
    code.add_data(link)
    drawing = io.StringIO()
    coloured = console.takes_colours()
    # Windows' console writes light on dark, so without colours the light modules are the ink.
    code.print_ascii(drawing, invert=not coloured)
    click.echo("\n" + _("Scan this with your phone, on the same Wi-Fi as this laptop:") + "\n")
    for line in drawing.getvalue().splitlines():
        # Dark on white whatever the terminal's theme: cameras miss an inverted code.
        click.echo("  " + (click.style(line, fg=16, bg=231) if coloured else line))
    click.echo(f"\n  {link}\n")
    click.echo(_("Or, in Témoin on the phone, type this pairing code: {code}").format(code=typed))
    click.echo(_("This link works for 15 minutes. Press Enter for a new one."))


def network(found: list[str], port: int) -> None:
    if not found:
        click.echo(
            _(
                "This laptop is on no network, so only its own browser can open Témoin. "
                "Join a Wi-Fi or your phone’s hotspot, then press Enter."
            )
        )
    elif len(found) > 1:
        click.echo(
            _(
                "This laptop has several addresses. "
                "If the phone cannot open the link, start Témoin again with one of these:"
            )
        )
        for other in found[1:]:
            click.echo(f"  --public-url {addresses.url(other, port)}")


def lasting_name(address: str) -> None:
    message = _(
        "Slips printed for elsewhere find this laptop at {address}. "
        "If your own phone does not, open its Settings, “Has the laptop moved?”."
    )
    click.echo(message.format(address=address))


def moved(former: str, address: str) -> None:
    message = _(
        "The laptop has moved from {former} to {address}. On a phone that was offline, open "
        "Témoin as before, then Settings, “Has the laptop moved?”, and type the new address. "
        "Guests whose slips are already printed open {address}/s and type their code."
    )
    text = message.format(former=former, address=address)
    click.echo(click.style(text, bold=True) if console.takes_colours() else text)


def running(folder: Path) -> None:
    click.echo(_("Evenings are kept in {folder}. Ctrl+C stops Témoin.").format(folder=folder))


def shared(options: Options, address: str, port: int) -> None:
    listening = addresses.url(options.host, port).removeprefix("http://")
    click.echo(_("Témoin is shared at {address}").format(address=address))
    message = _("It listens on {socket}, and keeps its database in {folder}.")
    click.echo(message.format(socket=listening, folder=options.data))
    if options.sharing and options.sharing.signup_code:
        click.echo(_("New hosts must give the signup code."))
    else:
        click.echo(_("Anyone who reaches it can become a host. --signup-code keeps it to friends."))
    if not address.startswith("https:"):
        message = _(
            "This address is not HTTPS: phones cannot install the app, and roles travel in clear. "
            "Beyond a trial, give an HTTPS --public-url."
        )
        click.echo(message, err=True)
    elif not options.trust_proxy and not options.cert:
        message = _(
            "Without --trust-proxy, all visitors have the proxy’s address, and share its limits."
        )
        click.echo(message, err=True)


def may_sleep() -> None:
    click.echo(_("Témoin cannot keep this laptop awake: turn off its sleep for the evening."))


def again_on_enter(invite: Callable[[], tuple[str, str]]) -> None:
    if sys.platform != "win32":
        # A background job that reads its terminal is otherwise suspended, server and all.
        signal.signal(signal.SIGTTIN, signal.SIG_IGN)

    def wait() -> None:
        # Unbuffered: a thread that holds stdin's lock makes Python abort as it exits.
        with suppress(OSError, ValueError), io.FileIO(0, closefd=False) as keyboard:
            while keyboard.readline():
                pairing(*invite())

    threading.Thread(target=wait, daemon=True).start()
