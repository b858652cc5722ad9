"""Slips for the organiser to print. One layout fits both A4 and Letter."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, abort, render_template, request
from flask_babel import force_locale
from flask_babel import gettext as _
from markupsafe import Markup
from werkzeug import Response

from host.common.randomness import short_code
from host.evening import kinds
from host.evening.evening import Evening
from host.evening.guests import Guest
from host.evening.views.names import full_names
from host.i18n.language import LANGUAGES
from host.web.common.access import require_organiser
from host.web.common.content.qr import qr_image, qr_svg
from host.web.common.errors import Problem
from host.web.common.site import language, site
from host.web.print.address import paper_url

blueprint = Blueprint("print", __name__, url_prefix="/print/<evening_id>")
blueprint.before_request(require_organiser)


@dataclass(frozen=True)
class Slip:
    name: str
    code: str
    qr: Markup
    language: str
    advice: str
    fallback: str


@blueprint.route("/slips", methods=["GET", "POST"])
def slips(evening_id: str) -> str:
    return render_template("print/slips.html", **place_cards(evening_id))


def place_cards(evening_id: str) -> dict[str, object]:
    """One place card a guest, or only for those named by `?guest=`. It holds no secret."""
    wanted, network, address = request.args.getlist("guest"), wifi(), paper_url()
    with site().logbook.open(evening_id) as evening:
        title, names = evening.name, full_names(evening)
        guests = [guest for guest in evening.listed() if not wanted or guest.id in wanted]
        hand_out(evening_id, evening, guests, address)
    cards = [slip_of(guest, names[guest.id], address) for guest in guests]
    typed = address.removeprefix("http://")
    return {"evening": title, "slips": cards, "address": typed, "wifi": network}


def slip_of(guest: Guest, name: str, address: str) -> Slip:
    with force_locale(spoken := language_of(guest)):
        qr = qr_svg(link_of(guest, address), _("QR code"))
        advice = _("Scan this in private to see your secret role.")
        fallback = _("If it does not open, ask for the welcome code.")
    return Slip(name, short_code(guest.token), qr, spoken, advice, fallback)


@blueprint.get("/code/<guest_id>.svg")
def code(evening_id: str, guest_id: str) -> Response:
    """For a table with no printer: the organiser's phone shows it."""
    address = site().public_url()
    with site().logbook.open(evening_id) as evening:
        if not (guest := evening.guests.get(guest_id)):
            abort(404)
        if evening.guests.printed.get(guest.id) != site().name_url:  # That paper still serves.
            hand_out(evening_id, evening, [guest], address)
    return qr_image(link_of(guest, address))


@blueprint.get("/address.svg")
def address_code(evening_id: str) -> Response:
    """Leads to the page where a slip's short code is typed."""
    return qr_image(f"{site().public_url()}/s")


def link_of(guest: Guest, address: str) -> str:
    return f"{address}/s/{guest.token}"


def hand_out(evening_id: str, evening: Evening, guests: Sequence[Guest], address: str) -> None:
    """Notes the address in these codes, so as to warn the organiser if the laptop leaves it."""
    if news := [guest.id for guest in guests if evening.guests.printed.get(guest.id) != address]:
        site().logbook.note(evening_id, kinds.Printed(address=address, guests=news))


def wifi() -> tuple[str, Markup] | None:
    """The network's name and its code. The password is posted, and kept nowhere."""
    name, password = request.form.get("network", ""), request.form.get("password", "")
    if not name or site().sharing:
        return None
    if len(name.encode()) > 32 or len(password.encode()) > 64:
        message = _("A Wi-Fi name has at most 32 characters, and a password 64. Check them.")
        raise Problem(400, "wifi_too_long", message)
    ssid, key = (re.sub(r'([\\;,:"])', r"\\\1", text) for text in (name, password))
    security = f"T:WPA;P:{key}" if password else "T:nopass"
    return name, qr_svg(f"WIFI:S:{ssid};{security};;", _("Wi-Fi code"))


def language_of(guest: Guest) -> str:
    return guest.language if guest.language in LANGUAGES else language()
