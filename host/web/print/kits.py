"""Cards and tokens to print, for tables that do not own a game, and a rules card for each."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from host.games import DEALERS, GAMES
from host.web import kit_contents
from host.web.access import require_organiser
from host.web.print.rules_cards import rules_card

blueprint = Blueprint("kits", __name__, url_prefix="/print")
blueprint.before_request(require_organiser)


@blueprint.get("/", strict_slashes=False)
def index() -> str:
    return render_template("print/kits/index.html", games=GAMES)


@blueprint.get("/<game>")
def kit(game: str) -> str:
    if game not in GAMES:
        abort(404)
    return render_template(
        f"print/{game}.html", rules=GAMES[game], contents=kit_contents, dealers=DEALERS
    )


@blueprint.get("/candyman")
def candyman() -> Response:
    """It is played with Assassin's cards."""
    lang, backs = request.args.get("lang"), request.args.get("backs")
    return redirect(url_for(".kit", game="assassin", lang=lang, backs=backs))


@blueprint.get("/rules", strict_slashes=False)
def all_rules() -> str:
    return render_template("print/kits/rules.html", cards=[rules_card(game) for game in GAMES])


@blueprint.get("/rules/<game>")
def rules(game: str) -> str:
    if game not in GAMES:
        abort(404)
    return render_template("print/kits/rules.html", cards=[rules_card(game)])
