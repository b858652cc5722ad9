"""The guide, open to anyone."""

from flask import Blueprint, abort, render_template, request
from markupsafe import Markup

from host.games import DEALERS, GAMES
from host.web.common.content.roles import nameless_card
from host.web.common.site import language
from host.web.guide.article import guide

blueprint = Blueprint("rules", __name__)

MOST_STEPS = 50  # Browsers keep no longer a history.


def steps_back() -> int | None:
    """How far back in the browser's history a guest's page is. Its address is never sent here."""
    steps = request.args.get("back", 0, type=int)
    return steps if 0 < steps < MOST_STEPS else None


@blueprint.get("/rules/", strict_slashes=False)
def index() -> str:
    return render_template("guide/index.html", games=GAMES, back=steps_back())


@blueprint.get("/rules/<game>")
def page(game: str) -> str:
    if game not in GAMES:
        abort(404)
    in_game = request.args.get("open") == "answers"
    article = guide(game, language(), request.args.get("players", type=int), in_game)
    return render_template(
        "guide/page.html",
        about=GAMES[game].ABOUT,
        article=Markup(article),
        in_game=in_game,
        back=steps_back(),
    )


@blueprint.get("/rules/<game>/<role>")
def role_page(game: str, role: str) -> str:
    """Where the code on a nameless slip leads."""
    dealer = DEALERS.get(game)
    if not dealer or not dealer.EACH_ROUND or role not in dealer.CARDS:
        abort(404)
    card = nameless_card(game, role)
    return render_template("guide/role.html", game=game, about=GAMES[game].ABOUT, card=card)
