"""The page that starts the app, and the files that it names."""

import re
from collections.abc import Callable
from pathlib import PurePosixPath

import msgspec
from flask import Blueprint, abort, g, render_template, request
from markupsafe import Markup
from werkzeug import Response

from host.games import CASTINGS, GAMES
from host.i18n.language import LANGUAGES
from host.web.app.pack import pack
from host.web.common.content.drawings import FOR_THE_APP, SPRITES, sprite
from host.web.common.content.excerpts import only
from host.web.common.content.lessons import passages
from host.web.common.site import site
from host.web.guide.article import guide
from host.web.guide.help import article, page_names

blueprint = Blueprint("shell", __name__)

# Over plain HTTP there is no service worker: the browser's own cache is what opens offline.
A_YEAR = "max-age=31536000"
# Not `mimetypes`, which reads the Windows registry, where scripts are often "text/plain".
TYPES = {
    ".css": "text/css",
    ".js": "text/javascript",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
}
GUIDES = {f"guides/{language}.json": language for language in LANGUAGES}
HELP = {f"help/{language}.json": language for language in LANGUAGES}
ICONS = ("icon.svg", "icons/180.png", "icons/192.png", "icons/512.png")
CRESTS = [f"games/{game}/crest.svg" for game in GAMES]
PICTURES = "lessons.svg"
OWN_PICTURES = {f"games/{game}/lesson.svg": game for game in GAMES}  # Lighter, for a guest.
# To work with the laptop off.
KEPT = ("files.json", "main.js", "app.css", FOR_THE_APP, *CRESTS, *ICONS, *GUIDES, *HELP, PICTURES)
KEPT += tuple(f"games/{name}/cast.svg" for name in CASTINGS)


@blueprint.get("/")
def app() -> Response:
    page = once("/", lambda: render_template("shell.html", wordings=list(map(wording, LANGUAGES))))
    # With a query it is fetched afresh: the way out for a phone whose copy is damaged.
    # Private, or a proxy would hand out the old one after an upgrade.
    headers = {} if request.query_string else {"Cache-Control": f"private, {A_YEAR}"}
    return Response(page, mimetype="text/html", headers=headers)


def wording(language: str) -> dict[str, str]:
    """The scripts' wording, and what shows until they run or if they cannot."""
    _ = site().words(language).gettext
    return {
        "language": language,
        "pack": Markup(msgspec.json.encode(pack(language)).decode().replace("<", "\\u003c")),
        "pair": _("To host, scan the QR code shown on the laptop."),
        "rules": _("The rules"),
        "help": _("Help"),
        "again": _("Load again"),
    }


@blueprint.get("/static/<version>/<path:name>")
def asset(version: str, name: str) -> Response:
    assets = site().assets
    if version != assets.version and name == "main.js":
        # An old shell outlived its scripts in a phone's cache.
        return Response('location.replace("/?again" + location.hash)', mimetype=TYPES[".js"])
    if version != assets.version or name not in (*KEPT, *SPRITES, *OWN_PICTURES, *assets.files):
        abort(404)
    headers = {"Cache-Control": f"public, {A_YEAR}, immutable"}
    return Response(content(name), mimetype=TYPES[PurePosixPath(name).suffix], headers=headers)


def content(name: str) -> bytes | str:
    if name in SPRITES:
        return once(name, lambda: sprite(name))
    if name in GUIDES:
        return once(name, lambda: guides(GUIDES[name]))
    if name in HELP:
        return once(name, lambda: help_pages(HELP[name]))
    if name == PICTURES:
        return once(name, lambda: pictures(*GAMES))
    if name in OWN_PICTURES:
        return once(name, lambda: own_pictures(OWN_PICTURES[name]))
    return msgspec.json.encode(KEPT) if name == "files.json" else site().assets.files[name]


def guides(language: str) -> bytes:
    g.language = language
    return msgspec.json.encode(
        {
            game: {"lesson": passages(game, language), "article": tight(guide(game, language))}
            for game in GAMES
        }
    )


def help_pages(language: str) -> bytes:
    return msgspec.json.encode({page: article(page, language) for page in page_names()})


def pictures(*games: str) -> str:
    return render_template("lessons/pictures.html", games=games).replace("\n", "")


def own_pictures(game: str) -> str:
    lessons = (passage for language in LANGUAGES for passage in passages(game, language))
    return only(pictures(game), (each.picture for passage in lessons for each in passage.headings))


def tight(markup: str) -> str:
    """Without the templates' indentation."""
    return re.sub(r"\n\s+", "\n", markup)


def once(name: str, draw: Callable[[], bytes | str]) -> bytes | str:
    drawn = site().assets.drawn
    if name not in drawn:
        drawn[name] = draw()
    return drawn[name]
