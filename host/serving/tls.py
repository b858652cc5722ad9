"""HTTPS, with the user's own certificate, or one that follows the laptop."""

import ssl
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

CHECK_EVERY = 5


@dataclass(frozen=True)
class Tls:
    context: ssl.SSLContext
    root: bytes = b""  # For phones to trust. Empty with the user's own certificate.
    fingerprint: str = ""
    covers: Callable[[str], bool] = lambda host: True


def given(certificate: Path, key: Path | None) -> Tls:
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    context.load_cert_chain(
        certificate, key, password=""
    )  # Never prompt: there may be no terminal.
    return Tls(context)


def home_made(folder: Path, hosts: Callable[[], list[str]]) -> Tls:
    """`hosts` gives the laptop's names and addresses, as they are now."""
    from host.serving.certificates import Authority  # Slow to import.

    authority = Authority(folder, hosts())
    authority.renew(hosts())
    context = given(authority.leaf_file, None).context

    def follow() -> None:
        while True:
            time.sleep(CHECK_EVERY)
            with suppress(OSError):  # A full disk: the old leaf serves until the next try.
                if authority.renew(hosts()):
                    context.load_cert_chain(authority.leaf_file)

    def covers(host: str) -> bool:
        return host in hosts() and authority.may_name(host)

    threading.Thread(target=follow, daemon=True).start()
    return Tls(context, authority.root_file(), authority.fingerprint(), covers)
