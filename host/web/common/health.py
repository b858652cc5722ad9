"""What machines ask: a monitor, whether Témoin is well, and a crawler, whether it may come in."""

from pathlib import Path

from flask import Blueprint
from werkzeug import Response

from host.store.models import db
from host.store.snapshots import revision_of

blueprint = Blueprint("health", __name__)


@blueprint.get("/health")
def health() -> Response:
    """A database that cannot be read gets 503, as on every route."""
    revision_of(Path(str(db.engine.url.database)))  # Afresh: an open one outlives its file.
    # The app reads it from another origin, to know that the laptop's name leads here.
    return Response("ok\n", mimetype="text/plain", headers={"Access-Control-Allow-Origin": "*"})


@blueprint.get("/robots.txt")
def robots() -> Response:
    return Response("User-agent: *\nDisallow: /\n", mimetype="text/plain")
