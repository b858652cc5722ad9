"""JSON in, and JSON out."""

import msgspec
from flask import request
from werkzeug import Response

from host.common.json_input import decode
from host.games.fields import Fields


def body() -> Fields:
    return Fields(decode(request.get_data()), "body")


def reply(content: object, status: int = 200) -> Response:
    return Response(msgspec.json.encode(content), status, mimetype="application/json")
