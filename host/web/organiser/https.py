"""Lets a host start HTTPS from their phone, to install the app."""

from flask import Blueprint, request
from flask_babel import gettext as _
from werkzeug import Response

from host.common.json_input import decode
from host.games.fields import Fields
from host.web.common.access import open_to, require_organiser
from host.web.common.errors import Problem
from host.web.common.site import site

blueprint = Blueprint("https", __name__, url_prefix="/api")
blueprint.before_request(require_organiser)


class PortTaken(Exception):
    def __init__(self, port: int) -> None:
        super().__init__(port)
        self.port = port


class NotCovered(Exception):
    """No phone would accept the certificate at that address."""


@blueprint.post("/https")
@open_to("host")
def start() -> Response:
    """`host` is the name or address under which the phone will install."""
    if not (start_https := site().start_https):
        raise Problem(409, "https_off", _("Installing is turned off here."))
    try:
        start_https(Fields(decode(request.get_data()), "body").text("host"))
    except PortTaken as taken:
        message = _("Another program on the laptop is using port {port}. Close it, and try again.")
        raise Problem(409, "port_taken", message.format(port=taken.port)) from None
    except NotCovered:
        message = _(
            "The app cannot be installed at this address. "
            "On a home Wi-Fi or a phone’s hotspot, scan the laptop’s QR code, and try again."
        )
        raise Problem(409, "not_covered", message) from None
    return Response(status=204)
