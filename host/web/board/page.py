"""The board, for a television. Like a guest's page, it is built from what it may show."""

from typing import Any

from flask import Blueprint, make_response, render_template, request
from flask_babel import gettext as _
from werkzeug import Response

from host.evening.evening import Evening
from host.evening.results import ended
from host.games import GAMES
from host.web.board.scenes import scene_of
from host.web.board.tidings import latest_news, result_of
from host.web.board.tongues import in_each_language
from host.web.door.code import code_while_open
from host.web.errors import Problem
from host.web.pace import paced
from host.web.sections import section, standings_section
from host.web.site import site
from host.web.words import room_names, title_of, titles_of

blueprint = Blueprint("board", __name__)

blueprint.add_app_template_global(in_each_language)

PANELS = 2


@blueprint.get("/b/<token>")
def page(token: str) -> Response:
    if evening_id := site().logbook.evening_of(token):
        with site().logbook.open(evening_id) as evening:
            if evening.board == token:
                response = make_response(render_template("board/page.html", **shown(evening)))
                response.add_etag()
                paced(response, bool(evening.running()), evening.timer)
                return response.make_conditional(request)
    raise Problem(404, "unknown_board", _("This board is unknown. Ask your host for its link."))


def shown(evening: Evening) -> dict[str, Any]:
    names, over = room_names(evening), ended(evening)
    latest = sorted(evening.running(), key=lambda game: -game.done[0].entry.at)
    # One game that goes on behind the others keeps its place, and leaves room for a table.
    behind = [game for game in latest if GAMES[game.rules].ABOUT.behind]
    playing = [*behind[:1], *(game for game in latest if game not in behind), *behind[1:]]
    last = max(evening.unshelved(), key=lambda game: game.done[-1].entry.at, default=None)
    current = [*playing, last] if last and last.table.state.over else playing
    sections = [section(game, names) for game in current[:PANELS]]
    if not playing and (standings := standings_section(evening, names)):
        sections.append(standings)
    return {
        "evening": evening.name,
        "rehearsal": evening.rehearsal,
        "scene": scene_of(evening),
        "sections": sections,
        "elsewhere": titles_of([game for game in evening.running() if game in playing[PANELS:]]),
        "door": code_while_open(evening),
        "timer": evening.timer,
        "limits": [(title_of(game), game.clock) for game in playing if game.clock.limit],
        "news": [news for game in current if (news := latest_news(game, names))],
        "results": [result_of(game, names) for game in over],
    }
