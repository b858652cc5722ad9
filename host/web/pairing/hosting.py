"""On a shared server: becoming a host, and coming back on a new phone."""

from flask import Blueprint, abort, jsonify, make_response, render_template, request
from flask_babel import gettext as _
from limits import RateLimitItemPerHour
from werkzeug import Response

from host.common.json_input import decode
from host.games.fields import Fields
from host.store.access import devices, hosts
from host.store.access.sharing import Sharing
from host.store.models import DeviceRow
from host.web.common.access import device, holder, own_host, require_organiser
from host.web.common.errors import Problem
from host.web.common.invitations import same
from host.web.common.rate_limits import client
from host.web.common.site import site
from host.web.pairing.joining import join_by_link, join_from_app
from host.web.pairing.newcomer import welcome

blueprint = Blueprint("hosting", __name__)


@blueprint.post("/api/hosts")
def become_host() -> Response:
    if not (terms := site().sharing):
        message = _("This Témoin is private. To host, scan the QR code shown on the laptop.")
        raise Problem(403, "not_shared", message)
    if (known := device()) and known.host_id:
        return jsonify(recovery=None)  # A second tap must not leave their evenings behind.
    check_code(terms)
    hosts.check_server(terms)
    if not site().signups.hit(RateLimitItemPerHour(terms.hosts_an_hour), client()):
        message = _(
            "This server limits new hosts: at most {limit} an hour from one network. Try again "
            "later, or on another network."
        )
        raise Problem(429, "too_many_hosts", message.format(limit=terms.hosts_an_hour))

    def give(row: DeviceRow, label: str) -> Response:
        return make_response(jsonify(site().recovery(hosts.create(row, label))), 201)

    return welcome(give)


def check_code(terms: Sharing) -> None:
    body = Fields(decode(request.get_data() or b"{}"), "body")
    if not terms.signup_code:
        return
    if not body.has("code"):
        message = _("This server is for friends. Type the code that they were given.")
        raise Problem(403, "code_needed", message)
    typed, code = (text.strip().casefold() for text in (body.text("code"), terms.signup_code))
    if not site().pairing_guesses.attempt(client(), lambda: code if same(typed, code) else None):
        raise Problem(403, "wrong_code", _("This code is wrong. Ask whoever runs the server."))


@blueprint.route("/recover/<key>", methods=["GET", "POST"])
def recover(key: str) -> Response:
    """A GET changes nothing and tells nothing, since a message's preview makes one."""
    if not site().sharing:
        abort(404)
    if request.method != "POST":
        return make_response(render_template("pairing/recover.html"))
    if not (host_id := hosts.recovered_by(key)):
        message = _("This recovery link is unknown, or has been replaced. Use the latest one.")
        raise Problem(403, "unknown_recovery", message)
    response = join_by_link(host_id, "/#/")
    if response.status_code == 303:
        hosts.keep_recovery(host_id, hosts.mark_of(key))  # Whoever uses it has kept it.
    return response


@blueprint.post("/api/hosts/join")
def join_second_host() -> Response:
    """For a phone that is split between two hosts."""
    require_organiser()
    own_host()
    if not (whole := devices.second_host(holder().id)):
        raise Problem(409, "not_split", _("This phone’s evenings all have the same host."))
    return join_from_app(whole.host_id, Fields(decode(request.get_data() or b"{}"), "body"))


@blueprint.get("/privacy")
def privacy() -> str:
    if not (terms := site().sharing):
        abort(404)
    return render_template("pairing/privacy.html", terms=terms, host_days=hosts.COOKIE_DAYS)
