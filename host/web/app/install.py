"""What a phone needs to install the app: a root to trust, a manifest and a service worker."""

import json

from flask import Blueprint, abort, jsonify
from werkzeug import Response

from host.web.app.shell import KEPT
from host.web.common.site import site

blueprint = Blueprint("install", __name__)


@blueprint.get("/temoin-root.crt")
def root() -> Response:
    secure = site().secure
    if not secure or not secure.root:
        abort(404)
    return Response(secure.root, mimetype="application/x-x509-ca-cert")


@blueprint.get("/manifest.webmanifest")
def manifest() -> Response:
    icons = [
        {
            "src": site().assets.url(f"icons/{size}.png"),
            "sizes": f"{size}x{size}",
            "purpose": purpose,
        }
        for size in (192, 512)
        for purpose in ("any", "maskable")  # The drawing stays inside the safe zone.
    ]
    response = jsonify(
        id="/",
        name="Témoin",
        start_url="/",
        display="standalone",
        background_color="#fbf6ea",
        theme_color="#4a1d3f",
        icons=icons,
    )
    response.mimetype = "application/manifest+json"
    return response


@blueprint.get("/worker.js")
def worker() -> Response:
    """The list of files is part of the script, so that any change to one installs a new worker."""
    assets = site().assets
    release = {"version": assets.version, "files": [assets.url(name) for name in KEPT]}
    script = f"self.release = {json.dumps(release)};\n{assets.files['worker.js'].decode()}"
    return Response(script, mimetype="text/javascript")
