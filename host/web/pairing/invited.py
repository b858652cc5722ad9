"""Trades an invitation's key, or its typed code, for this device's own cookie."""

from functools import partial

from flask import Blueprint, make_response, redirect, render_template, request
from flask_babel import gettext as _
from werkzeug import Response

from host.common.json_input import decode
from host.common.randomness import typed_code
from host.games.fields import Fields
from host.store.access import delegations, hosts
from host.store.access.delegations import Offer
from host.store.models import DeviceRow
from host.web.common.access import device
from host.web.common.errors import Problem
from host.web.common.rate_limits import client
from host.web.common.site import site
from host.web.pairing.joining import join_by_link, join_from_app
from host.web.pairing.newcomer import welcome

blueprint = Blueprint("access", __name__)


@blueprint.route("/pair/<key>", methods=["GET", "POST"])
def pair(key: str) -> Response:
    """It leaves the address bar. On a shared server, a message's preview must not use it."""
    offer = site().invitations.offer_of(key)
    if not offer:
        # A stale link that a paired phone opens again is no fault; a new table that it missed is.
        if (known := device()) and known.host_id and not site().sharing:
            return redirect(first_screen(Offer()), 303)
        message = _(
            "This pairing link has expired. Ask for a new one on the laptop or a paired phone."
        )
        raise Problem(403, "pairing_expired", message)
    if site().sharing and request.method != "POST":
        return make_response(render_template("pairing/invited.html", offer=offer))
    check_room(offer)
    if not offer.evening_id:
        return join_by_link(offer.host_id, first_screen(offer))
    return accept(offer, redirect(first_screen(offer), 303))


def first_screen(offer: Offer) -> str:
    if offer.evening_id:
        return f"/#/lent/{offer.evening_id}"
    return "/" + (site().opens_on or ("#/laptop" if "laptop" in request.args else ""))


@blueprint.post("/api/pair")
def pair_by_code() -> Response:
    body = Fields(decode(request.get_data()), "body")
    code = typed_code(body.text("code"))
    key = site().pairing_guesses.attempt(client(), partial(site().invitations.key_for, code))
    if not (offer := key and site().invitations.offer_of(key)):
        message = _(
            "This code is wrong, or has expired. Ask for a new one on the laptop or a paired phone."
        )
        raise Problem(400, "wrong_code", message)
    check_room(offer)
    if not offer.evening_id:
        return join_from_app(offer.host_id, body)
    return accept(offer, Response(status=204))


def check_room(offer: Offer) -> None:
    if site().sharing:
        hosts.check_devices(offer.host_id)


def accept(offer: Offer, response: Response) -> Response:
    def give(row: DeviceRow, label: str) -> Response:
        delegations.accept(row, offer, label)
        return response

    return welcome(give)
