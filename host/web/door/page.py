"""What the poster leads to: the guests' names, a wait for the host, then the guest's own page."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass

from flask import Blueprint, g, make_response, redirect, render_template, request, url_for
from flask_babel import gettext as _
from werkzeug import Response

from host.common.randomness import new_token
from host.common.refusal import Refusal
from host.evening.entry import TOKEN, new_name
from host.evening.evening import Evening
from host.evening.views.names import full_names
from host.guestlist.vocabulary.words import tidy
from host.i18n.refusals import explain
from host.store.access import hosts
from host.store.logs.locks import Busy
from host.store.logs.tokens import evening_of
from host.web.common import access
from host.web.common.errors import Problem
from host.web.common.poll_interval import may_be_preview
from host.web.common.rate_limits import client
from host.web.common.site import site
from host.web.door.admitted import slip_of
from host.web.door.knocks import WINDOW, TooManyKnocks, knocks
from host.web.door.names import FEW, found
from host.web.door.scans import keep_scans, note_scan

blueprint = Blueprint("door", __name__, url_prefix="/d")

COOKIE = "temoin_door"
COOKIE_DAYS = 30
REFRESH = 3  # Seconds, for a page whose script does not run.
LONGEST_SEARCH = 200


@dataclass(frozen=True)
class Visit:
    evening_id: str
    evening: Evening
    token: str
    browser: str  # What the log may know of its cookie.

    @property
    def slip(self) -> str | None:
        return slip_of(self.evening, self.browser)


@blueprint.before_request
def recognise() -> None:
    secret = request.cookies.get(COOKIE, "")
    g.door_secret = secret if TOKEN.fullmatch(secret) else new_token()


@blueprint.after_request
def remember(response: Response) -> Response:
    if "door_secret" in g and response.status_code != 404:
        # Lax, because browsers withhold a Strict cookie after a QR scan.
        response.set_cookie(
            COOKIE,
            g.door_secret,
            COOKIE_DAYS * 86400,
            path="/d/",
            secure=request.is_secure or site().public_url().startswith("https:"),
            httponly=True,
            samesite="Lax",
        )
    return response


@blueprint.after_app_request
def notice_slip(response: Response) -> Response:
    if site().sharing and may_be_preview():  # There, most links are sent by message.
        return response
    if request.endpoint == "guest.page" and request.view_args and response.status_code < 400:
        with suppress(Busy, Refusal):  # The guest has their page all the same.
            note_scan(request.view_args["token"])
    return response


@blueprint.context_processor
def mark_rehearsal() -> dict[str, bool]:
    return {"rehearsal": g.get("rehearsal", False)}


@contextmanager
def visiting(token: str) -> Iterator[Visit]:
    """A replaced code still leads those who were let in back to their page, and nobody else."""
    if evening_id := evening_of(token):
        salt = hosts.first_key(evening_id)  # Guests stay let in if the evening changes host.
        browser = hashlib.sha256(f"{salt} {g.door_secret}".encode()).hexdigest()[:32]
        with site().logbook.open(evening_id) as evening:
            visit, g.rehearsal = Visit(evening_id, evening, token, browser), evening.rehearsal
            if token == evening.door.token or (evening.tokens.get(token) == "door" and visit.slip):
                yield visit
                return
    message = _("This code is unknown, or has been replaced. Ask your host for the new one.")
    raise Problem(404, "unknown_door", message)


@blueprint.get("/<token>")
def page(token: str) -> Response:
    with visiting(token) as visit:
        if access.COOKIE not in request.cookies:
            site().reached_at = site().public_url()
        if visit.slip:
            return redirect(url_for("guest.page", token=visit.slip, lang=asked_language()), 303)
        if not visit.evening.door.is_open:
            return watched(render_template("door/closed.html"))
        last = knocks().last_of(token, visit.browser)
        if last and last.state == "waiting":
            return watched(
                render_template("door/word.html", evening=visit.evening.name, knock=last)
            )
        if last and last.state == "turned_away":
            return names_page(visit, _("The host did not let you in. Have a word with them."))
        if "asked" in request.args and (not last or last.state == "let_in"):
            return names_page(visit, _("Your request has lapsed. Ask again."))
        return names_page(visit)


@blueprint.post("/<token>")
def knock(token: str) -> Response:
    """Asks to come in as `guest`, or under a typed `name`. With `withdraw`, stops asking."""
    form = request.form  # Before the evening is locked, since reading it may wait on a phone.
    with visiting(token) as visit:
        if "withdraw" in form:
            knocks().withdraw(token, visit.browser)
        elif visit.evening.door.is_open and not visit.slip:
            try:
                ask(visit, form.get("guest", ""), form.get("name", ""))
            except Problem as problem:
                response = names_page(visit, problem.message, problem.status)
                if problem.status == 429:
                    response.headers["Retry-After"] = str(WINDOW)
                return response
    asked = None if "withdraw" in form or not visit.evening.door.is_open else 1
    return redirect(url_for(".page", token=token, lang=asked_language(), asked=asked), 303)


def ask(visit: Visit, guest: str, typed: str) -> None:
    if request.cookies.get(COOKIE) != g.door_secret:
        message = _("This page needs a cookie to know your phone. Allow cookies, and try again.")
        raise Problem(400, "no_cookie", message)
    names = listed_names(visit.evening)
    if guest and guest not in names:
        raise Problem(400, "unknown_guest", _("This name is no longer on the list."))
    try:
        name = names[guest] if guest else new_name(tidy(typed))
        knocks().add(visit.token, visit.browser, client(), name, guest)
    except Refusal as refusal:
        raise Problem(400, refusal.code, explain(refusal, _)) from None
    except TooManyKnocks:
        message = _("Too many requests at the door. Wait a minute, or go and see the host.")
        raise Problem(429, "wait", message) from None
    keep_scans(visit.evening_id, visit.evening)


def listed_names(evening: Evening) -> dict[str, str]:
    names = full_names(evening)
    return {guest.id: names[guest.id] for guest in evening.listed()}


def names_page(visit: Visit, trouble: str = "", status: int = 200) -> Response:
    names, search = listed_names(visit.evening), request.args.get("q", "")[:LONGEST_SEARCH]
    view = {
        "evening": visit.evening.name,
        "names": found(names, search),
        "total": len(names),
        "searchable": len(names) > FEW,
        "search": search,
        "typed": request.form.get("name", search)[:LONGEST_SEARCH],
        "trouble": trouble,
    }
    return make_response(render_template("door/names.html", **view), status)


def watched(html: str) -> Response:
    """It loads again by itself, until its script shows that it runs by asking for `?live`."""
    response = make_response(html)
    if "live" not in request.args:
        response.headers["Refresh"] = str(REFRESH)
    return response


def asked_language() -> str | None:
    return request.args.get("lang")
