"""A guest's own page, reached by the QR code on their slip or by typing its short code."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from flask import Blueprint, make_response, redirect, render_template, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from host.chance import CODE_LENGTH, typed_code
from host.evening.evening import Evening, Guest
from host.web.access import COOKIE
from host.web.errors import Problem
from host.web.guest.hands import hands
from host.web.guest.outline import Outline
from host.web.guest.results import results_from
from host.web.site import language, site

blueprint = Blueprint("guest", __name__, url_prefix="/s")

OUTLINES: WeakKeyDictionary[Evening, tuple[int, Outline]] = WeakKeyDictionary()


@blueprint.before_request
def note_arrival() -> None:
    """For the check before the party: the network lets other phones through."""
    if COOKIE not in request.cookies:
        site().reached_at = site().public_url()


@contextmanager
def bearer(token: str) -> Iterator[tuple[str, Evening, Guest]]:
    if evening_id := site().logbook.evening_of(token):
        with site().logbook.open(evening_id) as evening:
            guest = evening.guests.get(evening.tokens.get(token, ""))
            if guest and guest.token == token:
                yield evening_id, evening, guest
                return
    message = _("This slip is unknown, or has been replaced. Ask your host for a new one.")
    raise Problem(404, "unknown_slip", message)


def outline(evening: Evening) -> Outline:
    """Worked out once an entry, so that a poll costs the same however large the evening."""
    length, known = OUTLINES.get(evening, (0, None))
    if known is None or length != len(evening.ids):
        known = Outline(evening)
        OUTLINES[evening] = len(evening.ids), known
    return known


@blueprint.get("/<token>")
def page(token: str) -> Response:
    """With `?skip=`, the results that came before the latest so many, and no role."""
    skip = max(0, request.args.get("skip", 0, type=int))
    with bearer(token) as (_id, evening, guest):
        known = outline(evening)
        running = [] if skip else known.running.get(guest.id, [])
        view = {
            "evening": evening.name,
            "rehearsal": evening.rehearsal,
            "name": known.names[guest.id],
            "hands": list(hands(running, guest.id, known.names)),
            "results": results_from(known, guest.id, skip),
        }
    # Most polls find nothing new, and those need no page drawn.
    etag = hashlib.sha256(repr((view, language(), site().assets.version)).encode()).hexdigest()[:32]
    if request.if_none_match.contains(etag):
        return Response(status=304)
    response = make_response(render_template("guest/page.html", **view))
    response.set_etag(etag)
    return response


@blueprint.post("/<token>")
def seen(token: str) -> Response:
    """Tells the organiser that this guest has opened their role. It writes once a deal."""
    form = request.form  # Before the evening is locked, since reading it may wait on a phone.
    with bearer(token) as (evening_id, evening, guest):
        game = evening.games.get(form.get("game", ""))
        playing = game and game.mark and game.table.seat_of(guest.id)
        if game and playing and game.mark == form.get("mark") and guest.id not in game.seen:
            site().logbook.note(evening_id, "seen", game=game.id, guest=guest.id, mark=game.mark)
    return redirect(request.full_path.rstrip("?"), 303)


@blueprint.get("/", strict_slashes=False)
def short_code() -> Response:
    """For slips that were printed for an address which the laptop no longer has."""
    if "code" not in request.args:
        return make_response(render_template("guest/code.html"))
    code = typed_code(request.args["code"])

    def find() -> str | None:
        return site().logbook.token_starting(code) if len(code) == CODE_LENGTH else None

    if token := site().slip_guesses.attempt(request.remote_addr or "", find):
        return redirect(url_for(".page", token=token, lang=request.args.get("lang")), 303)
    return make_response(render_template("guest/code.html", wrong=True), 404)
