"""Takes a paired device to the laptop's lasting name, or to HTTPS, as the same device."""

from flask import Blueprint, abort, jsonify, request
from werkzeug import Response

from host.store.access import devices
from host.web.common.access import COOKIE, device, require_organiser, with_cookie
from host.web.common.site import site

blueprint = Blueprint("moving", __name__, url_prefix="/api")


@blueprint.post("/name")
def turn_on_name() -> Response:
    require_organiser()
    if not (name := site().name):
        abort(404)
    name.turn_on()
    return Response(status=204)


@blueprint.post("/moves")
def leave() -> Response:
    require_organiser()
    if site().sharing:
        abort(404)
    return jsonify(key=site().moves.issue(request.cookies[COOKIE]))


@blueprint.post("/moves/<key>")
def arrive(key: str) -> Response:
    """Its success also tells the app that the link which brought it is not a stranger's."""
    secret = site().moves.redeem(key)
    if not secret or not (mover := devices.recognise(secret)):
        abort(404)
    known = device()
    if known and known.id != mover.id:
        if not mover.host_id:  # Or a co-host's link could put entries on a host's phone.
            abort(404)
        if known.host_id:
            return Response(status=204)
    return with_cookie(Response(status=204), secret)
