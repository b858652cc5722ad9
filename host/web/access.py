"""Who is an organiser. Loopback gets no special trust."""

from functools import partial
from urllib.parse import urlsplit

from flask import Blueprint, g, redirect, request
from flask_babel import gettext as _
from werkzeug import Response

from host.chance import typed_code
from host.games.fields import Fields
from host.json_input import decode
from host.store import devices
from host.web.errors import Problem
from host.web.site import site

blueprint = Blueprint("access", __name__)

COOKIE = "temoin_device"
COOKIE_DAYS = 400  # The longest that browsers allow.
SYSTEMS = ("iPhone", "iPad", "Android", "Windows", "CrOS", "Mac", "Linux")
BROWSERS = {"Edg": "Edge", "Firefox": "Firefox", "Chrom": "Chrome", "Safari": "Safari"}


def device() -> str | None:
    secret = request.cookies.get(COOKIE)
    return devices.recognise(secret) if secret else None


def require_organiser() -> None:
    g.device = device()
    if not g.device:
        message = _("This device is not paired. Scan the QR code shown on the laptop.")
        raise Problem(401, "unpaired", message)


def check_origin() -> None:
    """Browsers name the origin of every write. A program that names none has its own cookie."""
    origin = request.headers.get("Origin")
    if request.method in ("GET", "HEAD", "OPTIONS") or origin is None:
        return
    if origin != request.host_url.rstrip("/"):
        public = urlsplit(site().public_url())
        if origin != f"{public.scheme}://{public.netloc}":
            message = _("This request came from another site, so it was refused.")
            raise Problem(403, "foreign_origin", message)


@blueprint.get("/pair/<key>")
def pair(key: str) -> Response:
    """Trades the key for this device's own cookie, and takes it out of the address bar."""
    screen = site().opens_on or ("#/laptop" if "laptop" in request.args else "")
    # With no fragment of ours, the browser keeps the link's own: a phone's luggage.
    response = redirect("/" if "carrying" in request.args else f"/{screen}", 303)
    if device():
        return response
    if not site().invitations.accepts(key):
        message = _(
            "This pairing link has expired. Ask for a new one on the laptop or a paired phone."
        )
        raise Problem(403, "pairing_expired", message)
    return with_cookie(response, devices.pair(label(request.user_agent.string)))


@blueprint.post("/api/pair")
def pair_by_code() -> Response:
    code = typed_code(Fields(decode(request.get_data()), "body").text("code"))
    guess = partial(site().invitations.key_for, code)
    if not site().pairing_guesses.attempt(request.remote_addr or "", guess):
        message = _(
            "This code is wrong, or has expired. Ask for a new one on the laptop or a paired phone."
        )
        raise Problem(400, "wrong_code", message)
    return with_cookie(Response(status=204), devices.pair(label(request.user_agent.string)))


def with_cookie(response: Response, secret: str) -> Response:
    # Lax, because browsers withhold a Strict cookie after a QR scan.
    response.set_cookie(COOKIE, secret, COOKIE_DAYS * 86400, httponly=True, samesite="Lax")
    return response


def label(user_agent: str) -> str:
    """Enough to tell two devices apart in a list."""
    system = next((name for name in SYSTEMS if name in user_agent), "?")
    browser = next((name for mark, name in BROWSERS.items() if mark in user_agent), "?")
    return f"{system} · {browser}"
