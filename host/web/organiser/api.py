"""The JSON API of paired devices. `docs/api.md` describes it."""

import time
import zlib
from contextlib import suppress
from typing import Any

import msgspec
from flask import Blueprint, abort, current_app, g, request
from flask_babel import gettext as _
from werkzeug import Response

from host.evening.entry import new_name
from host.games.fields import Fields, Refusal
from host.guestlist import read_guests
from host.json_input import decode
from host.refusals import explain, remark
from host.store import devices
from host.store.logbook import Excerpt
from host.web.access import require_organiser
from host.web.errors import Problem
from host.web.qr import qr_svg
from host.web.site import site

blueprint = Blueprint("organiser", __name__, url_prefix="/api")
blueprint.before_request(require_organiser)


def reply(body: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, mimetype="application/json")


def last_heard() -> dict[str, int]:
    """When each device last polled. In memory, or every poll would write to the disk."""
    heard: dict[str, int] = current_app.extensions.setdefault("temoin.heard", {})
    return heard


@blueprint.get("/sync")
def sync() -> Response:
    """What phones poll. It costs one indexed read when nothing has changed."""
    last_heard()[g.device] = int(time.time() * 1000)
    logbook = site().logbook
    address, secure = site().public_url(), site().secure
    reached = site().reached_at == address
    damaged = sorted(logbook.damaged)
    state = zlib.crc32(repr((address, damaged, g.device)).encode())
    etag = f"{site().run}-{logbook.revision()}-{state}-{reached:d}"
    if request.if_none_match.contains(etag):
        return Response(status=304)
    rows = logbook.rows()
    response = reply(
        {
            "version": site().assets.version,
            "address": address,
            "reached": reached,
            "secure": secure and {"port": secure.port, "fingerprint": secure.fingerprint},
            "evenings": {row.id: logbook.digest(row) for row in rows if not row.deleted},
            "deleted": [row.id for row in rows if row.deleted],
            "damaged": damaged,
            "device": g.device,
        }
    )
    response.set_etag(etag)
    return response


@blueprint.get("/evenings")
def list_evenings() -> Response:
    return reply(site().logbook.covers())


@blueprint.get("/evenings/<evening_id>/entries")
def read_entries(evening_id: str) -> Response:
    return reply(excerpt(evening_id))


def excerpt(evening_id: str) -> Excerpt:
    since = request.args.get("since", 0, type=int)
    return site().logbook.read(evening_id, since, request.args.get("digest", ""))


@blueprint.post("/evenings/<evening_id>/entries")
def append_entries(evening_id: str) -> Response:
    entries = Fields(decode(request.get_data()), "body").items("entries")
    refused = site().logbook.append(evening_id, entries)
    answer: dict[str, object] = {"refused": [reason(*each) for each in refused.items()]}
    if "since" in request.args:
        with suppress(Refusal):  # If all were refused, there may be no such evening.
            answer["log"] = excerpt(evening_id)
    return reply(answer, 422 if refused else 200)


def reason(index: int, refusal: Refusal) -> dict[str, Any]:
    message = explain(refusal, _)
    return {"index": index, "code": refusal.code, "details": refusal.details, "message": message}


@blueprint.delete("/evenings/<evening_id>")
def delete_evening(evening_id: str) -> Response:
    """A deletion that waited on a phone counts only if the device that made it is still paired."""
    if request.args.get("by", g.device) not in (each.id for each in devices.paired()):
        message = _("This evening was deleted on an unpaired device, so the laptop keeps it.")
        raise Problem(409, "deleted_unpaired", message)
    site().logbook.delete(evening_id)
    return Response(status=204)


@blueprint.post("/guest-lists")
def read_guest_list() -> Response:
    """Reads a file or pasted text for the preview. It stores nothing."""
    reading = read_guests(request.get_data(), request.args.get("column"))
    lines = [
        {"name": line.name[:200], "flag": line.flag, "note": remark(line, _)}
        for line in reading.lines
    ]
    remarks = [_(doubt) for doubt in reading.remarks]
    return reply(
        {"layouts": reading.layouts, "layout": reading.layout, "lines": lines, "remarks": remarks}
    )


@blueprint.get("/devices")
def list_devices() -> Response:
    return reply(
        [
            {
                "id": device.id,
                "label": device.label,
                "paired_at": device.paired_at,
                "heard_at": last_heard().get(device.id),
                "current": device.id == g.device,
            }
            for device in devices.paired()
        ]
    )


@blueprint.post("/devices/<device_id>")
def name_device(device_id: str) -> Response:
    label = new_name(Fields(decode(request.get_data()), "body").text("label").strip())
    if not devices.rename(device_id, label):
        abort(404)
    return Response(status=204)


@blueprint.delete("/devices/<device_id>")
def unpair_device(device_id: str) -> Response:
    if not devices.unpair(device_id):
        abort(404)
    site().invitations.cancel()  # That device may still hold the link or the code of any of them.
    return Response(status=204)


@blueprint.post("/invitations")
def invite() -> Response:
    link, code = site().invite()
    return reply({"link": link, "code": code, "qr": str(qr_svg(link, _("Pairing code")))}, 201)
