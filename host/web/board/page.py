"""The board, for a television. Like a guest's page, it is built from what it may show."""

from dataclasses import dataclass
from typing import Any

from flask import Blueprint, make_response, render_template, request
from flask_babel import gettext as _
from flask_babel import ngettext
from werkzeug import Response

from host.evening.evening import Evening
from host.evening.names import short_names
from host.evening.standings import standings
from host.evening.table import SomeTable
from host.games import DEFINITIONS, GAMES
from host.games.panels import Line, News, Panel, Scene, Words, ranking
from host.web.errors import Problem
from host.web.site import listed, site

blueprint = Blueprint("board", __name__)

PANELS = 2
MOST_LINES = 16


@dataclass(frozen=True)
class Section:
    title: str
    panel: Panel
    rules: str = ""


@blueprint.get("/b/<token>")
def page(token: str) -> Response:
    if evening_id := site().logbook.evening_of(token):
        with site().logbook.open(evening_id) as evening:
            if evening.board == token:
                response = make_response(render_template("board/page.html", **shown(evening)))
                response.add_etag()
                return response.make_conditional(request)
    raise Problem(404, "unknown_board", _("This board is unknown. Ask your host for its link."))


def shown(evening: Evening) -> dict[str, Any]:
    names = short_names(evening)
    games = evening.unshelved()
    # A game that goes on behind the others keeps its place.
    playing = sorted(
        evening.running(),
        key=lambda game: (not GAMES[game.rules].ABOUT.behind, -game.done[0].entry.at),
    )
    last = max(games, key=lambda game: game.done[-1].entry.at, default=None)
    current = [*playing, last] if last and last.table.state.over else playing
    sections = [section(game.table, names) for game in current[:PANELS]]
    if not playing and (best := standings(evening)):
        lines = [Line(names[line.guest], line.points) for line in best]
        sections.append(Section(_("Standings"), Panel(lines[:MOST_LINES])))
    newsworthy = next((game for game in current if DEFINITIONS[game.rules].news), None)
    return {
        "evening": evening.name,
        "sections": sections,
        "timer": evening.timer,
        "news": newsworthy and latest_news(newsworthy.table, names),
    }


def words_at(table: SomeTable, names: dict[str, str]) -> Words:
    return Words(_, ngettext, listed, lambda seat: names[table.holder(seat)])


def section(table: SomeTable, names: dict[str, str]) -> Section:
    game, result, words = DEFINITIONS[table.rules], table.result(), words_at(table, names)
    about = game.rules.ABOUT
    scene = Scene(about, table.state, result, lambda: (move for _table, move in table.plays()))
    panel = game.panel(scene, words) if game.panel else ranking(scene, words)
    remark = panel.remark
    if result.winners:
        sentence = ngettext("{names} wins!", "{names} win!", len(result.winners))
        remark = sentence.format(names=listed([words.name(seat) for seat in result.winners]))
    return Section(_(about.title), Panel(panel.lines[: MOST_LINES * 2], remark), table.rules)


def latest_news(table: SomeTable, names: dict[str, str]) -> tuple[str, News] | None:
    """With its entry's id, by which the page announces it only once."""
    tell = DEFINITIONS[table.rules].news
    for after, move in table.plays():
        if tell and after.move and (news := tell(move, words_at(after, names))):
            return after.move.id, news
    return None
