"""Where an evening is stored. Each host has ids of their own, so one id can be two evenings."""

from host.common.refusal import Illegal

HOME = "home"  # The laptop's own host. Nobody becomes it but through the terminal.


def key_of(host_id: str, evening_id: str) -> str:
    if "/" in evening_id:  # It would pass for another host's key.
        raise Illegal("unknown_evening")
    return evening_id if host_id == HOME else f"{host_id}/{evening_id}"


def host_of(key: str) -> str:
    return key.rpartition("/")[0] or HOME


def id_of(key: str) -> str:
    """What phones call it."""
    return key.rpartition("/")[2]
