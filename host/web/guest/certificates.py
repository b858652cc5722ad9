"""A guest's own wedding certificates.

A browser prints a page's address on each sheet, and sends it with a page that is shared. So this
one holds no token: the guest's page hands it over in a cookie.
"""

from flask import Blueprint, redirect, render_template, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from host.web.common.content.dates import date_of
from host.web.common.errors import Problem
from host.web.guest.outline import outline
from host.web.guest.page import bearer, chosen_language
from host.web.guest.view import weddings_of

blueprint = Blueprint("certificates", __name__, url_prefix="/s")

COOKIE, COOKIE_SECONDS = "temoin_slip", 3600


@blueprint.before_app_request
def hand_over() -> Response | None:
    """Answers `/s/<token>?certificates`, to which a page can link without naming its token."""
    if request.endpoint != "guest.page" or "certificates" not in request.args:
        return None
    with bearer(token := (request.view_args or {})["token"]):
        response = redirect(url_for("certificates.own", lang=chosen_language()), 303)
    path, secure = url_for("certificates.own"), request.is_secure
    response.set_cookie(
        COOKIE, token, COOKIE_SECONDS, path=path, secure=secure, httponly=True, samesite="Lax"
    )
    return response


@blueprint.get("/certificates")
def own() -> str:
    if not (token := request.cookies.get(COOKIE)):
        message = _("Open your wedding certificates from your own page, with cookies allowed.")
        raise Problem(404, "no_slip", message)
    with bearer(token) as (_id, evening, guest):
        known = outline(evening)
        weddings = weddings_of(known, guest.id)
        named = (who for wedding in weddings for who in (*wedding.spouses, *wedding.witnesses))
        return render_template(
            "guest/certificates.html",
            evening=evening.name,
            rehearsal=evening.rehearsal,
            date=date_of(evening),
            weddings=weddings,
            names={who: known.names[who] for who in named},
        )
