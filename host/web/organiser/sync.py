"""What phones poll: each evening that they hold, and nothing that changes with any other."""

import hashlib

import msgspec
from flask import Blueprint, request
from werkzeug import Response

from host.common.randomness import now
from host.common.refusal import Refusal
from host.store.access.permissions import Hold
from host.store.logs import captain_parts
from host.web.common.access import holder, keep_alive, open_to, require_organiser
from host.web.common.site import site

blueprint = Blueprint("sync", __name__, url_prefix="/api")
blueprint.before_request(require_organiser)


@blueprint.get("/sync")
@open_to(None)
def sync() -> Response:
    site().heard[holder().id] = now()
    address, secure, holds = site().public_url(), site().secure, holder().holds
    held = {name: hold for name, hold in holds.items() if hold.is_open}
    damaged = site().logbook.folds.damaged
    body = msgspec.json.encode(
        {
            "version": site().assets.version,
            "address": address,
            "name": site().name_url,
            "reached": bool(site().sharing) or site().reached_at == address,
            "secure": secure and {"port": secure.port, "fingerprint": secure.fingerprint},
            "installable": bool(site().start_https),
            "evenings": {name: digest(hold) for name, hold in held.items()},
            "deleted": [name for name, hold in holds.items() if hold.is_gone],
            "ended": [name for name, hold in holds.items() if hold.is_gone and hold.lent],
            "account": account(),
            "keep_days": (terms := site().sharing) and terms.keep_days,
            "damaged": [name for name, hold in held.items() if hold.key in damaged],
            "device": holder().id,
            "shared": bool(site().sharing),
            "host": bool(holder().host_id),
            "lent": {name: loan(hold) for name, hold in held.items() if hold.lent},
        },
        order="sorted",  # Or a step at another table would move a captain's evening up the list.
    )
    etag = hashlib.sha256(body).hexdigest()[:24]
    if request.if_none_match.contains_weak(etag):
        return keep_alive(Response(status=304))
    response = Response(body, mimetype="application/json")
    response.set_etag(etag)
    return keep_alive(response)


def account() -> str:
    """Changes with the device and with its host, whose id it does not give away."""
    return hashlib.sha256(f"{holder().id} {holder().host_id}".encode()).hexdigest()[:16]


def digest(hold: Hold) -> str:
    assert hold.row
    if hold.rank != "captain":
        return site().logbook.digest(hold.row)
    return part.digest if (part := part_of(hold)) else ""


def loan(hold: Hold) -> dict[str, object]:
    part = part_of(hold) if hold.rank == "captain" else None
    busy = {"busy": part.busy} if part and part.busy else {}
    return {"rank": hold.rank, "tables": sorted(hold.tables), **busy}


def part_of(hold: Hold) -> captain_parts.Summary | None:
    assert hold.row
    try:
        return captain_parts.summary(site().logbook, hold.key, hold.tables, hold.row.revision)
    except Refusal:  # It has just been deleted, as the next poll will say.
        return None
