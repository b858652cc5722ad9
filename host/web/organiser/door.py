"""Who is waiting at the door, and a host's answer. `docs/api.md` describes both."""

import hashlib

from flask import Blueprint, request
from flask_babel import gettext as _
from werkzeug import Response

from host.common.refusal import Illegal
from host.evening.evening import Evening
from host.games.fields import Fields
from host.web.common.access import require_organiser
from host.web.common.errors import Problem
from host.web.common.site import site
from host.web.door.admitted import slip_of
from host.web.door.code import is_open
from host.web.door.knocks import Knock, knocks
from host.web.door.queue import Queue, welcome
from host.web.door.scans import is_scanned
from host.web.organiser.replies import body, reply

blueprint = Blueprint("doorkeeper", __name__, url_prefix="/api/evenings/<evening_id>/door")
blueprint.before_request(require_organiser)


@blueprint.get("")
def callers(evening_id: str) -> Response:
    """Polled while the door is open. Names are compared only when something has changed."""
    with site().logbook.open(evening_id) as evening:
        waiting = waiting_at(evening)
        scanned = sum(is_scanned(evening, guest) for guest in evening.guests.values())
        facts = waiting and ([knock.id for knock in waiting], len(evening.ids), scanned)
        etag = hashlib.sha256(repr(facts).encode()).hexdigest()[:32]
        if request.if_none_match.contains(etag):
            return Response(status=304)
        response = reply(list(map(Queue(evening, waiting).caller, waiting)))
    response.set_etag(etag)
    return response


@blueprint.post("")
def answer(evening_id: str) -> Response:
    """Under the evening's lock, so that of two hosts who answer at once, the first decides."""
    verdict = body()
    with site().logbook.open(evening_id) as evening:
        knock = unanswered(evening, verdict.text("id"))
        if not verdict.flag("let_in"):
            knock.state = "turned_away"
            return reply({"guest": None})
        guest = chosen(evening, knock, verdict)
        entries = welcome(evening, knock, guest, verdict.flag("new_slip", False))
        site().logbook.extend(evening_id, entries)
        knock.state = "let_in"
    return reply({"guest": entries[-1]["guest"]})


@blueprint.post("/together")
def let_in_together(evening_id: str) -> Response:
    """Those of the callers on the host's screen who are as it showed them, and need no word."""
    listed = [Fields(each, "callers") for each in body().items("callers")]
    shown = {each.text("id"): each.text("shown") for each in listed}
    with site().logbook.open(evening_id) as evening:
        waiting = waiting_at(evening)
        queue = Queue(evening, waiting)
        welcomes = [
            (knock, welcome(evening, knock, caller.choices[0].guest if caller.choices else ""))
            for knock in waiting
            if knock.id in shown
            and (caller := queue.caller(knock)).free
            and caller.shown == shown[knock.id]
        ]
        if welcomes:
            site().logbook.extend(evening_id, [each for _, entries in welcomes for each in entries])
        for knock, _entries in welcomes:
            knock.state = "let_in"
    return reply([{"id": knock.id, "guest": entries[-1]["guest"]} for knock, entries in welcomes])


def waiting_at(evening: Evening) -> list[Knock]:
    """Not a browser whose guest was put back on the list while it asked for another."""
    waiting = knocks().waiting(evening.door.token) if is_open(evening) else []
    return [knock for knock in waiting if not slip_of(evening, knock.browser)]


def unanswered(evening: Evening, knock_id: str) -> Knock:
    heard = knocks().at(evening.door.token) if is_open(evening) else []
    knock = next((each for each in heard if each.id == knock_id), None)
    if knock and knock in waiting_at(evening):
        return knock
    if not knock or knock.state in ("waiting", "withdrawn"):
        raise Problem(409, "knock_gone", _("This request is no longer waiting."))
    let_in, turned_away = _("Already let in: {name}."), _("Already turned away: {name}.")
    message = let_in if knock.state == "let_in" else turned_away
    raise Problem(409, f"already_{knock.state}", message.format(name=knock.name))


def chosen(evening: Evening, knock: Knock, verdict: Fields) -> str:
    """One of the guests that the host was offered, or "" for a new one."""
    caller, guest = Queue(evening, []).caller(knock), verdict.text("guest")
    if verdict.text("shown") != caller.shown:
        message = _("Something has just changed about this name. Read it again, then answer.")
        raise Problem(409, "knock_changed", message)
    if guest not in [choice.guest for choice in caller.choices] and (guest or not caller.typed):
        raise Illegal("unknown_guest")
    return guest
