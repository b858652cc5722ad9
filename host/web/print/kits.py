"""Cards and tokens to print, for tables that do not own a game, and a rules card for each."""

from collections.abc import Iterable

from flask import Blueprint, abort, redirect, render_template, request, url_for
from werkzeug import Response

from host.games import DEALERS, DEFINITIONS, GAMES
from host.web.common.access import require_organiser
from host.web.print.rules_cards import rules_card

blueprint = Blueprint("kits", __name__, url_prefix="/print")
blueprint.before_request(require_organiser)

PAGE = "print/sheets.html"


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
    return draw_kit(game, found.contents, PAGE, backs=bool(request.args.get("backs")))


@blueprint.get("/rules", strict_slashes=False)
def all_rules() -> str:
    return draw_rules(GAMES, PAGE)


@blueprint.get("/rules/<game>")
def rules(game: str) -> str:
    if game not in GAMES:
        abort(404)
    return draw_rules([game], PAGE)


def draw_kit(game: str, contents: object, frame: str, backs: bool = False) -> str:
    """`frame` is the template that goes round the sheets."""
    return render_template(
        f"games/{game}/kit.html",
        frame=frame,
        game=game,
        rules=GAMES[game],
        contents=contents,
        dealers=DEALERS,
        backs=backs,
    )


def draw_rules(games: Iterable[str], frame: str) -> str:
    cards = [rules_card(game) for game in games]
    return render_template("print/kits/rules.html", frame=frame, cards=cards)
