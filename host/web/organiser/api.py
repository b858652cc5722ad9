"""The evenings' logs, as each device may read and write them. `docs/api.md` describes it."""

from contextlib import AbstractContextManager, suppress
from typing import Any

from flask import Blueprint, request
from flask_babel import gettext as _
from werkzeug import Response

from host.common.refusal import Refusal
from host.i18n.refusals import explain
from host.store import deletion
from host.store.access import devices, hosts
from host.store.evening_rows import size_of
from host.store.keys import host_of
from host.store.logs import captain_parts
from host.web.common.access import hold, holder, open_to, require_organiser
from host.web.common.errors import Problem
from host.web.common.site import site
from host.web.organiser.replies import body, reply
from host.web.organiser.sync import loan

blueprint = Blueprint("organiser", __name__, url_prefix="/api")
blueprint.before_request(require_organiser)


@blueprint.get("/evenings")
@open_to(None)
def list_evenings() -> Response:
    rows = [each.row for each in holder().holds.values() if each.is_open and each.row]
    with site().logbook.locks.to_read(max((row.size for row in rows), default=0)):
        return reply(site().logbook.summaries_of(rows))


@blueprint.get("/evenings/<evening_id>/entries")
@open_to("captain")
def read_entries(evening_id: str) -> Response:
    with turn_to_read():
        return reply(excerpt(evening_id))


def turn_to_read() -> AbstractContextManager[None]:
    return site().logbook.locks.to_read(size_of(hold().key))


def excerpt(key: str) -> dict[str, object]:
    known = request.args.get("since", 0, type=int), request.args.get("digest", "")
    if hold().rank == "captain":
        found = captain_parts.read(site().logbook, key, hold().tables, *known)
    else:
        found = site().logbook.read(key, *known)
    return vars(found) | ({"lent": loan(hold())} if hold().lent else {})


@blueprint.post("/evenings/<evening_id>/entries")
@open_to("captain")
def append_entries(evening_id: str) -> Response:
    logbook, entries = site().logbook, body().items("entries")
    if terms := site().sharing:
        hosts.check_evening(terms, evening_id, len(request.get_data()))
    guard = (
        captain_parts.guard(logbook, evening_id, hold().tables)
        if hold().rank == "captain"
        else None
    )
    refused = logbook.append(evening_id, entries, guard)
    answer: dict[str, object] = {"refused": [reason(*each) for each in refused.items()]}
    with turn_to_read():
        if "since" in request.args:
            with suppress(Refusal):  # If all were refused, there may be no such evening.
                answer["log"] = excerpt(evening_id)
        return reply(answer, 422 if refused else 200)


def reason(index: int, refusal: Refusal) -> dict[str, Any]:
    message = explain(refusal, _)
    return {"index": index, "code": refusal.code, "details": refusal.details, "message": message}


@blueprint.delete("/evenings/<evening_id>")
@open_to("host")
def delete_evening(evening_id: str) -> Response:
    """A deletion that waited on a phone counts only if the device that made it is still paired."""
    paired = (each.id for each in devices.paired(host_of(evening_id)))
    if request.args.get("by", holder().id) not in paired:
        message = _("This evening was deleted on an unpaired device, so the laptop keeps it.")
        raise Problem(409, "deleted_unpaired", message)
    if terms := site().sharing:
        hosts.check_deletion(terms, evening_id)
    deletion.delete_evening(site().logbook, evening_id)
    site().invitations.cancel(lambda offer: offer.is_within(evening_id))
    return Response(status=204)
