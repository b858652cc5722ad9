"""Cards and tokens to print, for tables that do not own a game."""

from flask import Blueprint, abort, render_template

from host.games import GAMES
from host.web.access import require_organiser

blueprint = Blueprint("kits", __name__, url_prefix="/print")
blueprint.before_request(require_organiser)


@blueprint.get("/<game>")
def kit(game: str) -> str:
    if game not in GAMES:
        abort(404)
    return render_template(f"print/{game}.html", rules=GAMES[game])
