"""The organiser's app as files. They hold no state, so anyone may fetch and keep them."""

from pathlib import PurePosixPath

import msgspec
from flask import Blueprint, abort, g, render_template, request
from werkzeug import Response

from host.games import GAMES
from host.language import LANGUAGES, catalogue
from host.web.assets import first_scripts
from host.web.guide.article import guide
from host.web.pack import PARTS
from host.web.site import site

blueprint = Blueprint("shell", __name__)

# Over plain HTTP there is no service worker: the browser's own cache is what opens offline.
A_YEAR = "public, max-age=31536000"
# Not `mimetypes`, which reads the Windows registry, where scripts are often "text/plain".
TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
}


@blueprint.get("/")
def app() -> Response:
    page = render_template("shell.html", splash=map(splash, LANGUAGES), scripts=first_scripts())
    # With a query it is fetched afresh: the way out for a phone whose copy is damaged.
    headers = {} if request.query_string else {"Cache-Control": A_YEAR}
    return Response(page, mimetype="text/html", headers=headers)


def splash(language: str) -> dict[str, str]:
    """What shows until the scripts run, or if they cannot."""
    _ = catalogue(language).gettext
    return {
        "language": language,
        "pair": _("To host, scan the QR code shown on the laptop."),
        "rules": _("The rules"),
        "again": _("Load again"),
    }


@blueprint.get("/static/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    if version != site().assets.version and name == "main.js":
        # An old shell outlived its scripts in a phone's cache.
        return Response('location.replace("/?again" + location.hash)', mimetype=TYPES[".js"])
    if version != site().assets.version or name not in everything():
        abort(404)
    mimetype = TYPES[PurePosixPath(name).suffix]
    headers = {"Cache-Control": f"{A_YEAR}, immutable"}
    drawn = site().assets.drawn
    if name not in drawn:
        drawn[name] = content(name)
    return Response(drawn[name], mimetype=mimetype, headers=headers)


def everything() -> list[str]:
    """What a phone keeps, to work with the laptop off."""
    packs = [f"pack/{language}/{part}.json" for language in LANGUAGES for part in PARTS]
    guides = [f"guide/{language}/{game}.html" for language in LANGUAGES for game in GAMES]
    return ["files.json", *site().assets.files, *packs, *guides]


def content(name: str) -> bytes | str:
    match PurePosixPath(name).with_suffix("").parts:
        case ["files"]:
            return msgspec.json.encode(everything())
        case ["pack", language, part]:
            g.language = language
            return msgspec.json.encode(PARTS[part](language))
        case ["guide", language, game]:
            g.language = language
            return guide(game, language)
    return site().assets.read(name)
