"""The guide, open to anyone."""

from flask import Blueprint, abort, render_template, request
from markupsafe import Markup

from host.games import GAMES
from host.web.guide import guide
from host.web.site import language

blueprint = Blueprint("rules", __name__)


@blueprint.get("/rules/", strict_slashes=False)
def index() -> str:
    return render_template("guide/index.html", games=GAMES)


@blueprint.get("/rules/<game>")
def page(game: str) -> str:
    if game not in GAMES:
        abort(404)
    article = Markup(guide(game, language(), request.args.get("players", type=int)))
    return render_template("guide/page.html", about=GAMES[game].ABOUT, article=article)
