"""Who is asking, and what they hold. Loopback gets no special trust."""

from collections.abc import Callable
from typing import TypeVar
from urllib.parse import urlsplit

from flask import current_app, g, request
from flask_babel import gettext as _
from werkzeug import Response

from host.common.randomness import now
from host.store.access import devices, hosts
from host.store.access.permissions import RANKS, Hold, Holder, Rank
from host.store.models import DeviceRow, EveningRow, HostRow
from host.web.common.errors import Problem
from host.web.common.site import site

View = TypeVar("View", bound=Callable[..., object])

COOKIE = "temoin_device"
AN_HOUR = 3_600_000
LOWEST: dict[Callable[..., object], Rank | None] = {}


def open_to(rank: Rank | None) -> Callable[[View], View]:
    """The lowest rank that may use an organiser's route; with None, any device. Else, a co-host."""

    def mark(view: View) -> View:
        LOWEST[view] = rank
        return view

    return mark


def device() -> DeviceRow | None:
    secret = request.cookies.get(COOKIE)
    return devices.recognise(secret) if secret else None


def holder() -> Holder:
    current: Holder = g.holder
    return current


def hold() -> Hold:
    """Of the evening that the route names."""
    current: Hold = g.hold
    return current


def own_host() -> str:
    """For what concerns a host, not an evening: a device that only borrows has no say in it."""
    if not (host_id := holder().host_id):
        raise not_allowed()
    return host_id


def require_organiser() -> None:
    """Guards a blueprint. A route's `evening_id` becomes the key of the evening that is theirs."""
    if not (row := device()):
        message = _("This device is not paired. Scan the QR code shown on the laptop.")
        raise Problem(401, "unpaired", message)
    g.holder = Holder(row)
    lowest = LOWEST.get(current_app.view_functions[request.endpoint or ""], "cohost")
    arguments = request.view_args or {}
    if "evening_id" in arguments:
        g.hold = hold_on(arguments["evening_id"], lowest)
        arguments["evening_id"] = g.hold.key
    elif lowest:
        check_rank(holder().rank, lowest)


def hold_on(evening_id: str, lowest: Rank | None) -> Hold:
    """Another's evening and one that does not exist get the same answer."""
    found = holder().hold(evening_id)
    if not found or found.ended:
        raise Problem(403, "not_yours", _("This evening is not open to this phone. Ask its host."))
    check_rank(found.rank, lowest)
    if site().sharing and is_due(found.key):
        hosts.touch(EveningRow, found.key)
    return found


def check_rank(rank: Rank | None, lowest: Rank | None) -> None:
    if lowest and (not rank or RANKS.index(rank) < RANKS.index(lowest)):
        raise not_allowed()


def not_allowed() -> Problem:
    return Problem(
        403, "not_allowed", _("This phone’s invitation does not allow that. Ask the host.")
    )


def is_due(name: str) -> bool:
    """True once an hour for each name, so that being in use costs few writes."""
    hour, noted = now() // AN_HOUR, site().noted
    if hour not in noted:
        noted.clear()
    names = noted.setdefault(hour, set())
    due = name not in names
    names.add(name)
    return due


def sweep() -> None:
    """Before a request, since an idle server then needs no thread of its own."""
    if (terms := site().sharing) and is_due("sweep"):
        hosts.sweep(site().logbook, terms)


def keep_alive(response: Response) -> Response:
    """A host who comes back keeps their place on the server, and their cookie."""
    if site().sharing and (host_id := holder().host_id) and is_due(holder().id):
        hosts.touch(HostRow, host_id)
        return with_cookie(response, request.cookies[COOKIE])
    return response


def with_cookie(response: Response, secret: str) -> Response:
    secure = site().public_url().startswith("https:")
    lasts = hosts.COOKIE_DAYS * 86400
    # Lax, because browsers withhold a Strict cookie after a QR scan.
    response.set_cookie(COOKIE, secret, lasts, httponly=True, samesite="Lax", secure=secure)
    return response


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
