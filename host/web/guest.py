"""A guest's own page, built from what that guest may see and from nothing else."""

from collections.abc import Iterator, Mapping
from dataclasses import astuple, dataclass

from flask import Blueprint, make_response, render_template, request
from flask_babel import gettext as _
from werkzeug import Response

from host.evening.evening import Evening
from host.evening.names import full_names
from host.evening.table import Table
from host.games import DEALERS, GAMES
from host.games.rules import Card, Role
from host.web.errors import Problem
from host.web.site import site

blueprint = Blueprint("guest", __name__)


@dataclass(frozen=True)
class Hand:
    """One game, as one guest sees it."""

    game: str
    title: str
    card: Card | None = None
    winners: list[str] | None = None


@blueprint.get("/s/<token>")
def page(token: str) -> Response:
    evening_id = site().logbook.evening_of(token)
    if not evening_id:
        raise unknown_slip()
    with site().logbook.open(evening_id) as evening:
        guest = evening.guests[evening.tokens[token]]
        if guest.token != token:
            raise unknown_slip()
        names = full_names(evening)
        view = {
            "evening": evening.name,
            "name": names[guest.id],
            "hands": list(hands(evening, guest.id, names)),
        }
    response = make_response(render_template("guest.html", **view))
    response.add_etag()
    return response.make_conditional(request)


def unknown_slip() -> Problem:
    message = _("This slip is unknown, or has been replaced. Ask your host for a new one.")
    return Problem(404, "unknown_slip", message)


def hands(evening: Evening, guest: str, names: Mapping[str, str]) -> Iterator[Hand]:
    """The guest's running games, newest first, and the last game if it has just ended."""
    games = [game for game in reversed(evening.games.values()) if not game.shelved]
    for game in games:
        table, title = game.table, _(GAMES[game.rules].ABOUT.title)
        seat = table.seat_of(guest)
        if seat is None or game.rules not in DEALERS:
            continue
        if not table.state.over:
            role = table.role(seat)
            yield Hand(game.rules, title, card=worded(role, table, names) if role else None)
        elif game is games[0]:
            winners = [names[table.holder(winner)] for winner in table.result().winners]
            yield Hand(game.rules, title, winners=winners)


def worded(role: Role, table: Table, names: Mapping[str, str]) -> Card:
    people = {part: names[table.holder(seat)] for part, seat in role.seats.items()}
    card = DEALERS[table.rules].CARDS[role.card]
    return Card(*(_(line).format(**people) for line in astuple(card)))
