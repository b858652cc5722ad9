"""Reads JSON that came from outside."""

import json
from typing import Any

import msgspec

from host.common.refusal import Malformed

MEGABYTE = 1024 * 1024
MOST_CONTAINERS = 600_000


def decode(data: bytes) -> Any:
    """Takes UTF-8, and the byte-order marks and UTF-16 that Windows editors write."""
    if is_crowded(data):
        raise Malformed("entry_too_large")
    try:
        return msgspec.json.decode(data.decode(json.detect_encoding(data)))
    except (msgspec.DecodeError, UnicodeError, RecursionError) as error:
        raise Malformed("not_json", reason=str(error)) from None


def is_crowded(data: bytes) -> bool:
    """So many lists and objects would fill the memory."""
    return data.count(b"[") + data.count(b"{") > MOST_CONTAINERS


def deeper_than(value: object, levels: int) -> bool:
    if not isinstance(value, dict | list):
        return False
    children = value.values() if isinstance(value, dict) else value
    return levels == 0 or any(deeper_than(child, levels - 1) for child in children)
