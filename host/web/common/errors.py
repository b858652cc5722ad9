"""Every failure becomes one sentence in the reader's language: JSON for the API, else a page."""

import errno
import sqlite3
import traceback

from flask import Blueprint, current_app, jsonify, make_response, render_template, request
from flask_babel import gettext as _
from sqlalchemy.exc import DatabaseError
from werkzeug import Response
from werkzeug.exceptions import HTTPException

from host.common.refusal import Refusal
from host.i18n.refusals import explain
from host.store.logs.locks import Busy
from host.web.common.rate_limits import WINDOW, TooManyGuesses
from host.web.common.site import site

blueprint = Blueprint("errors", __name__)

STATUSES = {
    **dict.fromkeys(["server_full", "host_full", "too_many_evenings", "too_many_devices"], 403),
    **dict.fromkeys(["unknown_evening", "unknown_game"], 404),
    "evening_twice": 409,
    "evening_deleted": 410,
    "too_large": 413,
}


class Problem(Exception):
    def __init__(self, status: int, code: str, message: str) -> None:
        super().__init__(code)
        self.status, self.code, self.message = status, code, message


@blueprint.app_errorhandler(Problem)
def answer(problem: Problem) -> Response:
    if request.path.startswith("/api/"):
        body = jsonify(error={"code": problem.code, "message": problem.message})
        return make_response(body, problem.status)
    return make_response(render_template("problem.html", problem=problem), problem.status)


@blueprint.app_errorhandler(Refusal)
def refused(refusal: Refusal) -> Response:
    return answer(Problem(STATUSES.get(refusal.code, 400), refusal.code, explain(refusal, _)))


@blueprint.app_errorhandler(TooManyGuesses)
def slowed_down(error: TooManyGuesses) -> Response:
    response = answer(
        Problem(429, "wait", _("Too many wrong codes. Wait a minute, and try again."))
    )
    response.headers["Retry-After"] = str(WINDOW)
    return response


@blueprint.app_errorhandler(Busy)
def busy(error: Busy) -> Response:
    message = (
        _("The server is busy with this evening. Try again in a moment.")
        if site().sharing
        else _("The laptop is busy with this evening. Try again in a moment.")
    )
    response = answer(Problem(503, "busy", message))
    response.headers["Retry-After"] = "2"
    return response


@blueprint.app_errorhandler(HTTPException)
def not_served(error: HTTPException) -> Response:
    if error.code == 413:
        return refused(Refusal("too_large", limit=1))
    if error.code == 404:
        return answer(Problem(404, "not_found", _("There is nothing at this address.")))
    message = _("The app did not understand this request.")
    return answer(Problem(error.code or 400, "bad_request", message))


@blueprint.app_errorhandler(DatabaseError)
@blueprint.app_errorhandler(sqlite3.Error)
def not_stored(error: Exception) -> Response:
    # Python quotes a value that it cannot decode, which may be a deal or a token.
    reason = str(getattr(error, "orig", error)).partition(" with text ")[0]
    if site().sharing:  # The reason is for its operator: a host can do nothing about it.
        current_app.logger.error("The database cannot be used (%s).", reason)
        message = _("The server cannot use its database. Meanwhile, phones keep everything.")
        return answer(Problem(503, "storage", message))
    message = _(
        "The laptop cannot use its database ({reason}). Check that its disk has room. "
        "Meanwhile, phones keep everything."
    ).format(reason=reason)
    current_app.logger.error(message)
    return answer(Problem(503, "storage", message))


@blueprint.app_errorhandler(OSError)
def not_written(error: OSError) -> Response:
    """The lasting name and the certificates are files beside the database."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT, errno.EROFS):
        return not_stored(OSError(error.strerror))  # Without the path.
    return crashed(error)


@blueprint.app_errorhandler(Exception)
def crashed(error: Exception) -> Response:
    # Neither the path nor the error's text: one may hold a token, the other a secret.
    frames = "".join(traceback.format_tb(error.__traceback__))
    current_app.logger.error("%s in %s\n%s", type(error).__name__, request.url_rule, frames)
    message = (
        _("Something went wrong on the server. Try again.")
        if site().sharing
        else _("Something went wrong on the laptop. Try again.")
    )
    return answer(Problem(500, "fault", message))
