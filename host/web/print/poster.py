"""The poster for the door, on paper and on the host's phone."""

from flask import Blueprint, render_template
from flask_babel import force_locale
from flask_babel import gettext as _
from werkzeug import Response

from host.evening import kinds
from host.evening.evening import Evening
from host.i18n.language import LANGUAGES
from host.web.common.access import require_organiser
from host.web.common.content.qr import qr_image, qr_svg
from host.web.common.errors import Problem
from host.web.common.site import language, site
from host.web.door.code import door_link
from host.web.print.address import paper_url
from host.web.print.slips import wifi

blueprint = Blueprint("poster", __name__, url_prefix="/print/<evening_id>")
blueprint.before_request(require_organiser)


@blueprint.route("/door", methods=["GET", "POST"])
def poster(evening_id: str) -> str:
    """It notes its address, so as to warn the organiser if the laptop leaves it."""
    network, address = wifi(), paper_url()
    with site().logbook.open(evening_id) as evening:
        link = link_of(evening, address)
        view = {"evening": evening.name, "closed": not evening.door.is_open}
        if evening.door.poster != address:
            site().logbook.note(evening_id, kinds.Poster(address=address))
    others = {code: summary(code) for code in LANGUAGES if code != language()}
    code = qr_svg(link, _("QR code"))
    return render_template(
        "print/poster.html", link=link, code=code, wifi=network, others=others, **view
    )


@blueprint.get("/door.svg")
def code(evening_id: str) -> Response:
    with site().logbook.open(evening_id) as evening:
        link = link_of(evening, site().public_url())
    return qr_image(link)


def link_of(evening: Evening, address: str) -> str:
    if not evening.door.token:
        message = _(
            "This evening has no welcome code yet. Open “The welcome code” on your phone first."
        )
        raise Problem(404, "no_door", message)
    return door_link(evening, address)


def summary(code: str) -> str:
    """One poster serves every guest, whatever they read."""
    with force_locale(code):
        return str(_("Scan the code, pick your name, and wait for the host to let you in."))
