"""The board, for a television. Like a guest's page, it is built from what it may show."""

from collections.abc import Callable
from dataclasses import dataclass, field
from itertools import islice
from typing import Any

from flask import Blueprint, make_response, render_template, request
from flask_babel import gettext as _
from flask_babel import ngettext
from werkzeug import Response

from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.names import short_names
from host.evening.standings import standings
from host.evening.table import Table
from host.games import GAMES
from host.web.errors import Problem
from host.web.site import listed, site

blueprint = Blueprint("board", __name__)

PANELS = 2
MOST_LINES = 16
ROUNDS_SHOWN = 3
Namer = Callable[[str], str]


@dataclass(frozen=True)
class Line:
    name: str
    total: int | str
    rounds: list[str] = field(default_factory=list)
    doubles: int = 0
    singles: int = 0
    winner: bool = False


@dataclass(frozen=True)
class Panel:
    title: str
    remark: str
    lines: list[Line]


@blueprint.get("/b/<token>")
def page(token: str) -> Response:
    if evening_id := site().logbook.evening_of(token):
        with site().logbook.open(evening_id) as evening:
            if evening.board == token:
                response = make_response(render_template("board.html", **shown(evening)))
                response.add_etag()
                return response.make_conditional(request)
    raise Problem(404, "unknown_board", _("This board is unknown. Ask your host for its link."))


def shown(evening: Evening) -> dict[str, Any]:
    names = short_names(evening)
    games = evening.unshelved()
    # The wedding game goes on behind the others, so it keeps its place.
    playing = sorted(
        evening.running(), key=lambda game: (game.rules != "amours", -game.done[0].entry.at)
    )
    last = max(games, key=lambda game: game.done[-1].entry.at, default=None)
    ended = [last] if last and last.table.state.over else []
    panels = [panel(game, names) for game in [*playing, *ended][:PANELS]]
    if not playing and (ranking := standings(evening)):
        lines = [Line(names[line.guest], line.points) for line in ranking]
        panels.append(Panel(_("Standings"), "", lines[:MOST_LINES]))
    love = next((game for game in [*playing, *ended] if game.rules == "amours"), None)
    return {
        "evening": evening.name,
        "panels": panels,
        "timer": evening.timer,
        "news": love and news(love.table, names),
    }


def panel(game: Game, names: dict[str, str]) -> Panel:
    table, result = game.table, game.table.result()

    def name(seat: str) -> str:
        return names[table.holder(seat)]

    title, remark = _(GAMES[game.rules].ABOUT.title), ""
    if result.winners:
        words = ngettext("{names} wins!", "{names} win!", len(result.winners))
        remark = words.format(names=listed([name(seat) for seat in result.winners]))
    if game.rules == "amours":
        return Panel(title, remark, couples(table, name))
    # In Magie a score is a hand of cards, and the smallest is best.
    seats = sorted(result.scores, key=result.scores.__getitem__, reverse=game.rules != "magie")
    rounds = last_rounds(table) if game.rules == "candyman" else []
    if game.rules == "candyman" and not result.over:
        remark = _("Round {n} of {total}").format(
            n=table.state.played + 1, total=table.state.rounds
        )
    lines = [
        Line(
            name(seat),
            result.scores[seat],
            [f"{gains[seat]:+}" if gains.get(seat) else "·" for gains in rounds],
            winner=seat in result.winners,
        )
        for seat in seats
    ]
    return Panel(title, remark, lines[: MOST_LINES * 2])


def last_rounds(table: Table) -> list[dict[str, int]]:
    """What each seat gained in each of the last rounds, oldest first."""
    played = (
        {
            seat: after.state.score(seat) - after.previous.state.score(seat)
            for seat in after.state.players
        }
        for after in table.history()
        if after.previous and after.state.played > after.previous.state.played
    )
    return list(islice(played, ROUNDS_SHOWN))[::-1]


def couples(table: Table, name: Namer) -> list[Line]:
    game, winners = table.state, table.result().winners
    lines = [
        Line(
            " & ".join(map(name, couple.partners)),
            game.rings(couple),
            doubles=couple.doubles,
            singles=game.rings(couple) - 2 * couple.doubles,
            winner=couple.partners[0] in winners,
        )
        for couple in game.couples
    ]
    if game.cupid_is_in:
        label = _("{name} (Cupid)").format(name=name(game.cupid))
        rings = {"doubles": game.cupid_doubles, "singles": game.singles[game.cupid]}
        lines.append(Line(label, game.score(game.cupid), winner=game.cupid in winners, **rings))
    return lines


def news(table: Table, names: dict[str, str]) -> tuple[str, str, list[str]] | None:
    """The last wedding, divorce or fall: its id, its headline and its sentences."""
    for after in table.history():
        before = after.previous
        if not (before and after.move and after.state.turns > before.state.turns):
            continue
        event: Any = after.move.json["event"]
        headline = {"wedding": _("Wedding"), "divorce": _("Divorce"), "cupid": _("Cupid accuses")}
        fallen = [names[after.holder(s)] for s in after.result().out if before.state.is_in(s)]
        new = [couple for couple in after.state.couples if couple not in before.state.couples]
        spouses = [names[after.holder(seat)] for couple in new for seat in couple.partners]
        marry = _("{names} marry.").format(names=listed(spouses)) if spouses else ""
        out = ngettext("{names} is out.", "{names} are out.", len(fallen)).format(
            names=listed(fallen)
        )
        sentences = [marry, out] if event["type"] == "wedding" else [out, marry]
        return after.move.id, headline.get(event["type"], _("Going home")), sentences
    return None
