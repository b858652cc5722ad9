"""The addresses at which a phone might reach this laptop."""

import re
import socket
import time
from collections.abc import Iterable
from functools import lru_cache
from ipaddress import IPv4Address

import ifaddr

# Linux and macOS give an adapter a short name, known by its start; Windows describes it in words.
# Containers, virtual machines and VPNs: no phone in the room is on these.
VIRTUAL = re.compile(
    r"^(docker|podman|cni|flannel|cali|lx[cd]|incus|mpqemu|waydroid|veth|virbr|vnet|vnic|vbox|vmnet"
    r"|vmenet|bridge\d|br-[0-9a-f]{12}|u?tun|tap|wg|zt|feth|ham\d|ppp|ipsec|cscotun|gpd)\S*$"
    r"|virtual|vmware|hyper-v|vpn|tunnel|wintun|wireguard|tailscale|zerotier|loopback|\btap\b"
)
REAL = re.compile(
    r"^(en|eth|wl|usb\d|bond\d|br\d)\S*$"
    r"|wi-?fi|wireless|wlan|802\.11|ethernet|gbe\b|gigabit|\bndis\b"
)
EVERYWHERE = ("0.0.0.0", "::")
LOOPBACK = "127.0.0.1"


def lan_addresses() -> list[str]:
    return likeliest_first(
        (adapter.nice_name, ip.ip)
        for adapter in ifaddr.get_adapters()
        for ip in adapter.ips
        if isinstance(ip.ip, str)  # IPv4: the only kind that is short enough to type.
    )


def likeliest_first(adapters: Iterable[tuple[str, str]]) -> list[str]:
    ranked = []
    for name, text in adapters:
        address = IPv4Address(text)
        if not (address.is_loopback or address.is_link_local or address.is_unspecified):
            at_home = text.startswith("192.168.")
            ranked.append((doubt(name.lower()), not address.is_private, not at_home, text))
    return list(dict.fromkeys(rank[-1] for rank in sorted(ranked)))


def doubt(adapter: str) -> int:
    """An unknown name comes between the two kinds: a VPN's owner may call it anything."""
    if VIRTUAL.search(adapter):
        return 2
    return 0 if REAL.search(adapter) else 1


def reachable_at(host: str) -> str:
    """The name to put in links, for a server that listens on `host`."""
    return likeliest(int(time.monotonic())) if host in EVERYWHERE else host


def local(host: str) -> str:
    """The same for the laptop's own browser."""
    return LOOPBACK if host in EVERYWHERE else host


@lru_cache(maxsize=1)
def likeliest(second: int) -> str:
    """Every poll asks, so the system is asked once a second."""
    return next(iter(lan_addresses()), LOOPBACK)


def own_names(host: str) -> list[str]:
    """Every name under which a server that listens on `host` may be reached."""
    label = re.sub("[^a-z0-9-]", "", socket.gethostname().split(".")[0].lower()).strip("-")
    listening = lan_addresses() if host in EVERYWHERE else [host]
    return [*listening, f"{label or 'laptop'}.local", "localhost", LOOPBACK]


def url(host: str, port: int, scheme: str = "http") -> str:
    return f"{scheme}://[{host}]:{port}" if ":" in host else f"{scheme}://{host}:{port}"
