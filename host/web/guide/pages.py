"""The guide, open to anyone."""

from flask import Blueprint, abort, render_template, request
from markupsafe import Markup

from host.games import DEALERS, GAMES
from host.web.common.content.roles import nameless_card
from host.web.common.site import language
from host.web.guide.article import guide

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


@blueprint.get("/rules/<game>/<role>")
def role_page(game: str, role: str) -> str:
    """Where the code on a nameless slip leads."""
    dealer = DEALERS.get(game)
    if not dealer or not dealer.EACH_ROUND or role not in dealer.CARDS:
        abort(404)
    card = nameless_card(game, role)
    return render_template("guide/role.html", game=game, about=GAMES[game].ABOUT, card=card)
