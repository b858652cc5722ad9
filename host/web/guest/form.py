"""The routes of a guest's forms, by which they announce and answer."""

from collections.abc import Mapping
from functools import partial
from urllib.parse import urlencode

from flask import (
    Blueprint,
    current_app,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from flask.blueprints import BlueprintSetupState
from flask_babel import gettext as _
from werkzeug import Response

from host.common.randomness import new_id, now
from host.web.common.errors import Problem, answer
from host.web.common.etags import Page
from host.web.common.rate_limits import WINDOW, new_limiter
from host.web.guest import sending
from host.web.guest.form_view import UNSENT, form_view
from host.web.guest.interview import Interview
from host.web.guest.page import bearer, chosen_language, etag_of, poll_headers, polled

blueprint = Blueprint("guest_form", __name__, url_prefix="/s")


@blueprint.record_once
def add_limiter(state: BlueprintSetupState) -> None:
    state.app.extensions["guest_limiter"] = new_limiter()


@blueprint.before_app_request
def open_from_page() -> Response | None:
    """Answers `/s/<token>?form=`, to which a page can link without naming its token."""
    if request.endpoint != "guest.page" or "form" not in request.args:
        return None
    return open_form((request.view_args or {})["token"])


@blueprint.get("/<token>/announce")
def form(token: str) -> Response:
    """Asks the next question of an announcement or of an answer, or has the guest confirm it."""
    return polled(token, build_form) if "key" in request.args else open_form(token)


def open_form(token: str) -> Response:
    """Fixes its key, so that it is sent only once. A link that names none leads to their page."""
    with bearer(token):
        if "form" not in request.args:
            return to_page(token)
        return to_form(token, request.args.to_dict() | {"key": new_id()})


def build_form(token: str) -> Page:
    with bearer(token) as (_id, evening, guest):
        view = form_view(Interview(evening, guest, request.args, now()), evening)
        headers = partial(poll_headers, True, evening.timer)
    etag = etag_of(view)

    def draw_form() -> Response:
        return make_response(render_template("guest/form.html", view=view, etag=f'"{etag}"'))

    return Page(etag, draw_form, headers, view.expires)


@blueprint.post("/<token>/announce")
def send(token: str) -> Response:
    """What is turned down goes back to its form, which says why and keeps its answers."""
    after, limiter = request.form.get("after", ""), current_app.extensions["guest_limiter"]
    with bearer(token) as (evening_id, _evening, _guest):
        outcome = sending.send(evening_id, token, request.args, after, limiter)
    if outcome == "too_fast":
        message = _("You have sent too much in one minute. Wait a little, and send this again.")
        response = answer(Problem(429, "wait", message))
        response.headers["Retry-After"] = str(WINDOW)
        return response
    if outcome == "unsent":
        return to_form(token, request.args.to_dict() | {UNSENT: "1"})
    return to_page(token)


def to_page(token: str) -> Response:
    return redirect(url_for("guest.page", token=token, lang=chosen_language()), 303)


def to_form(token: str, query: Mapping[str, str]) -> Response:
    return redirect(f"{url_for('guest_form.form', token=token)}?{urlencode(query)}", 303)
