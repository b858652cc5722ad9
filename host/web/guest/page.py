"""A guest's own page, reached by the QR code on their slip or by typing its short code."""

import hashlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial

from flask import (
    Blueprint,
    abort,
    g,
    make_response,
    redirect,
    render_template,
    request,
    url_for,
)
from flask_babel import gettext as _
from werkzeug import Response

from host.common.randomness import CODE_LENGTH, now, typed_code
from host.evening.clock import Clock
from host.evening.evening import Evening
from host.evening.guests import Guest
from host.i18n.language import LANGUAGES
from host.store.logs import tokens
from host.web.common.access import COOKIE
from host.web.common.errors import Problem
from host.web.common.etags import Page
from host.web.common.poll_interval import may_be_preview, pace
from host.web.common.site import language, site
from host.web.guest.drawing import draw
from host.web.guest.outline import outline
from host.web.guest.padding import padded
from host.web.guest.view import View, view_of

blueprint = Blueprint("guest", __name__, url_prefix="/s")


@blueprint.before_request
def note_arrival() -> None:
    """For the check before the party: the network lets other phones through."""
    if COOKIE not in request.cookies and not may_be_preview():
        site().reached_at = site().public_url()


@contextmanager
def bearer(token: str) -> Iterator[tuple[str, Evening, Guest]]:
    if version := tokens.log_version(token):
        with site().logbook.open(version.evening_id) as evening:
            if guest := evening.guests.get(evening.tokens.get(token, "")):
                g.language = chosen_language() or guest.language or language()
                if guest.token == token:
                    yield version.evening_id, evening, guest
                    return
    raise unknown_slip()


def unknown_slip() -> Problem:
    message = _("This slip is unknown, or has been replaced. Ask your host for a new one.")
    return Problem(404, "unknown_slip", message)


def chosen_language() -> str | None:
    asked = request.args.get("lang")
    return asked if asked in LANGUAGES else None


@blueprint.get("/<token>")
def page(token: str) -> Response:
    """With `?skip=`, the results that came before the latest so many, and no role."""
    return polled(token, build)


def polled(token: str, build: Callable[[str], Page]) -> Response:
    if not (version := tokens.log_version(token)):
        raise unknown_slip()
    return site().etags.answer(version, site().public_url(), partial(build, token))


def build(token: str) -> Page:
    skip = max(0, request.args.get("skip", 0, type=int))
    with bearer(token) as (_id, evening, guest):
        known = outline(evening)
        view = view_of(evening, known, guest, skip)
        playing = guest.id in known.running or bool(view.news)  # The last event may be undone.
        headers = partial(poll_headers, playing, evening.timer)
    etag = etag_of(view)
    return Page(etag, partial(drawn, view, f'"{etag}"'), headers, view.announcing.expires)


def poll_headers(playing: bool, timer: Clock) -> dict[str, str]:
    return {"Temoin-Time": str(now()), "Temoin-Poll": str(pace(playing, timer))}


def etag_of(view: object) -> str:
    return hashlib.sha256(repr((view, language(), site().assets.version)).encode()).hexdigest()[:32]


def drawn(view: View, etag: str) -> Response:
    lang, address = chosen_language(), site().public_url()
    html = draw("guest/page.html", view=view, etag=etag, now=now(), lang=lang, address=address)
    return padded(Response(html, mimetype="text/html"))


@blueprint.post("/<token>")
def seen(token: str) -> Response:
    """Tells the organiser that this guest has opened their role. It writes once a mark."""
    form = request.form  # Before the evening is locked, since reading it may wait on a phone.
    with bearer(token) as (evening_id, evening, guest):
        game = evening.games.get(form.get("game", ""))
        if game and (look := game.new_look(guest.id, form.get("mark", ""))):
            site().logbook.note(evening_id, look)
    return redirect(request.full_path.rstrip("?"), 303)


@blueprint.get("/", strict_slashes=False)
def short_code() -> Response:
    """For slips that were printed for an address which the laptop no longer has."""
    if site().sharing:  # Its address never changes, and anyone in the world could guess.
        abort(404)
    if "code" not in request.args:
        return make_response(render_template("guest/code.html"))
    code = typed_code(request.args["code"])

    def find() -> str | None:
        return tokens.token_starting(code) if len(code) == CODE_LENGTH else None

    if token := site().slip_guesses.attempt(request.remote_addr or "", find):
        return redirect(url_for(".page", token=token, lang=request.args.get("lang")), 303)
    return make_response(render_template("guest/code.html", wrong=True), 404)
