"""The terms on which one server is shared by many hosts."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sharing:
    signup_code: str = ""  # With none, anyone may become a host.
    keep_days: int | None = None  # After an evening's last use. With none, nothing expires.
    hosts_an_hour: int = 10  # New ones, from one address.
    host_evenings: int = 100
    host_megabytes: int = 20
    total_megabytes: int = 2000
