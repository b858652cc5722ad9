"""Sheets for the organiser to print. One layout fits both A4 and Letter."""

from dataclasses import dataclass

from flask import Blueprint, render_template, request
from flask_babel import gettext as _
from markupsafe import Markup

from host.evening.names import full_names
from host.web.access import require_organiser
from host.web.qr import qr_svg
from host.web.site import site

blueprint = Blueprint("print", __name__, url_prefix="/print")
blueprint.before_request(require_organiser)


@dataclass(frozen=True)
class Slip:
    name: str
    qr: Markup


@blueprint.get("/<evening_id>/slips")
def slips(evening_id: str) -> str:
    """One place card a guest, or only for those named by `?guest=`. It holds no secret."""
    wanted = request.args.getlist("guest")
    with site().logbook.open(evening_id) as evening:
        title, names = evening.name, full_names(evening)
        guests = [guest for guest in evening.listed() if not wanted or guest.id in wanted]
    address = site().public_url()
    cards = [Slip(names[g.id], qr_svg(f"{address}/s/{g.token}", _("QR code"))) for g in guests]
    return render_template("print/slips.html", evening=title, slips=cards)
