"""The device that is asking, whether or not it is known yet."""

from collections.abc import Callable

from flask import request
from werkzeug import Response

from host.store.access import devices
from host.store.models import DeviceRow
from host.web.common.access import COOKIE, device, with_cookie

SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "CrOS", "Mac", "Linux")
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrom": "Chrome", "Safari": "Safari"}


def welcome(give: Callable[[DeviceRow, str], Response]) -> Response:
    """A known device keeps its cookie, and so all that it held. `give` commits."""
    name = label(request.user_agent.string)
    known = device()
    row, secret = (known, request.cookies[COOKIE]) if known else devices.add(name)
    return with_cookie(give(row, name), secret)


def label(user_agent: str) -> str:
    """Enough to tell two devices apart in a list."""
    system = next((name for name in SYSTEMS if name in user_agent), "?")
    browser = next((name for mark, name in BROWSERS.items() if mark in user_agent), "?")
    return f"{system} · {browser}"
