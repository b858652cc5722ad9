"""Announces the laptop's lasting name by multicast DNS, on whichever network the laptop is."""

import threading
import time
from contextlib import suppress
from ipaddress import IPv4Address, ip_address
from typing import NamedTuple

import ifaddr

from host.serving import addresses
from host.store.lasting_name import LastingName

CHECK_EVERY = 2
SERVICE = "_temoin._tcp.local."  # zeroconf answers only for a name that a service has.


class Network(NamedTuple):
    address: str
    adapter: int | None  # One that is plugged in again is new, even with the same address.


def can_announce(listening: str) -> bool:
    """`listening` is the IP address that the server's socket is bound to."""
    address = ip_address(listening)
    return address.is_unspecified or (isinstance(address, IPv4Address) and not address.is_loopback)


def announce(name: LastingName, listening: str, port: int) -> None:
    """Returns at once. Nothing is sent, or even imported, until the name is turned on."""
    if can_announce(listening):
        threading.Thread(target=follow, args=(name, listening, port), daemon=True).start()


def follow(name: LastingName, listening: str, port: int) -> None:
    name.turned_on.wait()
    import zeroconf

    while True:
        # A network or a firewall that refuses is tried again.
        with suppress(OSError, zeroconf.Error):
            if network := current(listening):
                service = zeroconf.ServiceInfo(
                    SERVICE,
                    f"{name.host.removesuffix('.local')}.{SERVICE}",
                    port,
                    server=f"{name.host}.",
                    parsed_addresses=[network.address],
                )
                with zeroconf.Zeroconf([network.address]) as responder:
                    # With no probing for a namesake: paper has this name, so it cannot yield.
                    responder.register_service(service, cooperating_responders=True)
                    while current(listening) == network:
                        time.sleep(CHECK_EVERY)
                continue
        time.sleep(CHECK_EVERY)


def current(listening: str) -> Network | None:
    """That of the address in QR codes alone: a phone would waste time on a VPN's."""
    address = addresses.reachable_at(listening)
    for adapter in ifaddr.get_adapters():
        if address != addresses.LOOPBACK and any(each.ip == address for each in adapter.ips):
            return Network(address, adapter.index)
    return None
