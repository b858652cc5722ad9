"""What `temoin serve` was asked for."""

import re
from collections.abc import Callable
from dataclasses import dataclass, fields
from ipaddress import ip_network
from pathlib import Path
from typing import Any, Self

import click

from host.cli.data import CommandError
from host.i18n.language import _
from host.serving.addresses import EVERYWHERE
from host.store.access.sharing import Sharing

# Short enough that a slip's QR code keeps modules of 0.6 mm.
PUBLIC_URL = re.compile(r"https?://([a-z0-9._-]{1,70}|\[[0-9a-f:]+\])(:\d{1,5})?")
LIMITS = {
    "keep_days": _("Erase an evening after this many days without use."),
    "hosts_an_hour": _("New hosts an hour from one address."),
    "host_evenings": _("Evenings for one host."),
    "host_megabytes": _("Megabytes for one host."),
    "total_megabytes": _("Megabytes for all hosts together."),
}


@dataclass(frozen=True)
class Options:
    host: str
    port: int | None
    data: Path
    public_url: str | None
    no_browser: bool
    demo: bool
    unpair: bool
    https: bool | None
    https_port: int | None
    cert: Path | None
    key: Path | None
    trust_proxy: tuple[str, ...]
    sharing: Sharing | None

    @classmethod
    def read(cls, shared: bool, **given: Any) -> Self:
        """Refuses those that make no sense together, before anything is opened."""
        asked = {field.name: given.pop(field.name) for field in fields(Sharing)}
        terms = {name: value for name, value in asked.items() if value is not None}
        if terms and not shared:
            message = _("{option} is for a shared server. Add --shared, or leave it out.")
            raise CommandError(message.format(option=both_names(next(iter(terms)))))
        options = cls(**given, sharing=Sharing(**terms) if shared else None)
        if shared:
            options.check_for_sharing()
        return options

    def check_for_sharing(self) -> None:
        for name in ("demo", "unpair"):
            if getattr(self, name):
                message = _("{option} is for a laptop. With --shared, leave it out.")
                raise CommandError(message.format(option=both_names(name)))
        if (self.https or self.key or self.https_port is not None) and not self.cert:
            raise CommandError(
                _(
                    "A shared server makes no certificate of its own. "
                    "Put it behind a proxy that serves HTTPS, or give --cert and --key."
                )
            )
        if not self.public_url and (self.host in (*EVERYWHERE, "") or self.cert):
            raise CommandError(
                _(
                    "--shared needs the address that hosts will open, such as --public-url "
                    "https://temoin.example.org. For a trial here, --host 127.0.0.1 is enough."
                )
            )


def flag(name: str) -> str:
    return f"--{name.replace('_', '-')}"


def both_names(name: str) -> str:
    """It may have come from a variable that its user has forgotten."""
    return f"{flag(name)} (TEMOIN_{name.upper()})"


def limit_options(command: Callable[..., None]) -> Callable[..., None]:
    for name, meaning in reversed(LIMITS.items()):
        number = getattr(Sharing, name) or _("never")
        default = _("With --shared only. Default: {number}.").format(number=number)
        whole = click.IntRange(1, 1_000_000)
        option = click.option(flag(name), type=whole, metavar="N", help=f"{meaning} {default}")
        command = option(command)
    return command


def checked_url(ctx: click.Context, option: click.Parameter, value: str | None) -> str | None:
    if value is None:
        return None
    if not PUBLIC_URL.fullmatch(url := value.lower().rstrip("/")):
        raise CommandError(
            _("--public-url takes a short address with no path, such as http://laptop.local:1901.")
        )
    # Browsers leave this port out of the origin that they name.
    return url.removesuffix(":443") if url.startswith("https:") else url


def checked_code(ctx: click.Context, option: click.Parameter, value: str | None) -> str | None:
    """An empty one is a slip of the shell, which would open the server to everyone."""
    if value is not None and not value.strip():
        raise CommandError(_("--signup-code is empty. Give a code, or leave the option out."))
    return value and value.strip()


def checked_proxies(
    ctx: click.Context, option: click.Parameter, values: tuple[str, ...]
) -> tuple[str, ...]:
    """uvicorn would take a typo for a name, and silently believe nobody."""
    return tuple(network(each) for value in values for each in value.replace(",", " ").split())


def network(text: str) -> str:
    try:
        found = ip_network(text)
    except ValueError:
        found = None
    if found is None or found.network_address.is_unspecified:  # With everyone, anyone could lie.
        message = _(
            "--trust-proxy takes the proxy’s own IP address or network, "
            "such as 127.0.0.1 or 10.0.0.0/24, not “{given}”."
        )
        raise CommandError(message.format(given=text))
    return str(found)
