"""The door's link, and its QR code."""

from functools import lru_cache

from flask_babel import gettext as _
from markupsafe import Markup

from host.evening.evening import Evening
from host.web.common.content.qr import qr_svg
from host.web.common.site import site

drawn = lru_cache(maxsize=64)(qr_svg)  # A board asks for the same one at each poll.


def door_link(evening: Evening, address: str) -> str:
    return f"{address}/d/{evening.door.token}"


def is_open(evening: Evening) -> bool:
    return bool(evening.door.token) and evening.door.is_open


def code_while_open(evening: Evening) -> Markup | None:
    if not is_open(evening):
        return None
    return drawn(door_link(evening, site().public_url()), _("QR code"))
