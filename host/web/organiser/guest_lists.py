"""Reads a file or pasted text for the preview of a guest list. It stores nothing."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import asdict, replace

from flask import Blueprint, jsonify, request
from flask_babel import gettext as _
from werkzeug import Response

from host.common.json_input import MEGABYTE
from host.common.refusal import Malformed
from host.guestlist import MAX_CONTACTS, Choices, PreviewLine, Setting, read_guests
from host.i18n.refusals import remark
from host.web.common.access import require_organiser
from host.web.common.errors import Problem
from host.web.common.site import site

PATH = "/api/guest-lists"
MAX_BODY = MAX_CONTACTS * MEGABYTE
SHOWN = 300  # Letters of a line.
READERS = threading.Semaphore(1)

blueprint = Blueprint("guest_lists", __name__)
blueprint.before_request(require_organiser)
# The server takes a body in before any route sees it, so it must know of this one's limit.
blueprint.record(lambda to: to.app.config.setdefault("BODY_LIMITS", {}).update({PATH: MAX_BODY}))


@blueprint.post(PATH)
def read_guest_list() -> Response:
    request.max_content_length = MAX_BODY
    if (request.content_length or 0) > MAX_BODY:
        raise Malformed("too_large", limit=MAX_CONTACTS)
    given = request.args.get
    choices = Choices(
        given("encoding"),
        given("sheet"),
        given("partners"),
        given("replies"),
        {text: it for it in ("yes", "no", "pending") for text in request.args.getlist(it)},
    )
    with turn():
        reading = read_guests(request.get_data(), given("column"), choices)
    return jsonify(
        layouts=reading.layouts,
        layout=reading.layout,
        lines=[shown(line) for line in reading.lines],
        remarks=[_(each) for each in reading.remarks],
        headings=reading.headings[:SHOWN],
        settings={name: worded(name, setting) for name, setting in reading.settings.items()},
        replies=reading.replies,
        doubts=reading.doubts,
    )


@contextmanager
def turn() -> Iterator[None]:
    """A list can take seconds to read, and a shared server has other hosts to answer."""
    if not site().sharing:
        yield
        return
    if not READERS.acquire(timeout=1):
        raise Problem(503, "busy", _("Other lists are being read. Try again in a moment."))
    try:
        yield
    finally:
        READERS.release()


def shown(line: PreviewLine) -> dict[str, object]:
    """Fields that a line does not use are left out, since an address book has thousands."""
    details = {name: value for name, value in asdict(line).items() if value}
    if line.likely is not None:
        details["likely"] = line.likely
    name = line.name if len(line.name) <= SHOWN else f"{line.name[:SHOWN]}…"
    return {**details, "name": name, "flag": line.flag, "note": remark(line, _)}


def worded(name: str, setting: Setting) -> Setting:
    if name != "encoding":
        return setting
    options = [replace(option, heading=_(option.heading)) for option in setting.options]
    return replace(setting, options=options)
