"""Cards and tokens to print, for tables that do not own a game, and a rules card for each."""

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from host.games import DEALERS, DEFINITIONS, GAMES
from host.web.access import require_organiser
from host.web.print.rules_cards import rules_card

blueprint = Blueprint("kits", __name__, url_prefix="/print")
blueprint.before_request(require_organiser)


@blueprint.get("/", strict_slashes=False)
def index() -> str:
    return render_template("print/kits/index.html", games=DEFINITIONS)


@blueprint.get("/<game>")
def kit(game: str) -> str | Response:
    if game not in GAMES or not (found := DEFINITIONS[game].kit):
        abort(404)
    if found.borrowed_from:
        lang, backs = request.args.get("lang"), request.args.get("backs")
        return redirect(url_for(".kit", game=found.borrowed_from, lang=lang, backs=backs))
    return render_template(
        f"games/{game}/kit.html", rules=GAMES[game], contents=found.contents, dealers=DEALERS
    )


@blueprint.get("/rules", strict_slashes=False)
def all_rules() -> str:
    return render_template("print/kits/rules.html", cards=[rules_card(game) for game in GAMES])


@blueprint.get("/rules/<game>")
def rules(game: str) -> str:
    if game not in GAMES:
        abort(404)
    return render_template("print/kits/rules.html", cards=[rules_card(game)])
