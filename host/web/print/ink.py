"""Sealed roles: paper with the role inside, for a table with no network."""

from collections.abc import Sequence
from dataclasses import dataclass

from flask import Blueprint, render_template, request
from flask_babel import force_locale
from flask_babel import gettext as _
from markupsafe import Markup

from host.common.refusal import Illegal
from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.views.names import full_names
from host.evening.views.stamp import ink_mark
from host.games import DEALERS, GAMES
from host.games.fields import Fields
from host.games.rules import RoleWording
from host.web.common.access import require_organiser
from host.web.common.content.drawings import cameos
from host.web.common.content.qr import qr_svg
from host.web.common.content.roles import card_of, is_being_checked, worded
from host.web.common.errors import Problem
from host.web.common.site import language, listed, site
from host.web.print.ink_trace import traced_visit
from host.web.print.slips import language_of

blueprint = Blueprint("ink", __name__, url_prefix="/print/<evening_id>")
blueprint.before_request(require_organiser)


@dataclass(frozen=True)
class InkSlip:
    outside: str
    card: RoleWording
    language: str
    qr: Markup | None = None
    stamp: str = ""


@blueprint.get("/ink", defaults={"game_id": None})
@blueprint.get("/ink/<game_id>")
def ink(evening_id: str, game_id: str | None) -> str | tuple[str, int]:
    """With no game, all those that are dealt ahead."""
    with site().logbook.open(evening_id) as evening:
        if game_id is None:
            return named_sheet(evening_id, evening, evening.prepared())
        game = evening.games.get(game_id)
        if not game or game.rules not in DEALERS:
            raise Illegal("unknown_game")
        if game.table.state.over:
            raise Illegal("game_over")
        if DEALERS[game.rules].EACH_ROUND:
            return render_template(
                "print/ink.html", slips=hat_slips(game), hat=True, game=game.rules
            )
        if is_being_checked(game.table):
            checking = _(
                "The cards are being checked. Settle that on the game’s screen, then print them."
            )
            return render_template("print/ink.html", refusal=checking), 409
        return named_sheet(evening_id, evening, [game])


def named_sheet(evening_id: str, evening: Evening, games: list[Game]) -> str | tuple[str, int]:
    wanted = request.args.getlist("guest")
    strips = {game: named_slips(evening, game, wanted, mark_of(game)) for game in games}
    dealt = [game for game in games if strips[game] and game.table.deal]
    try:
        visit = traced_visit(evening_id, dealt, wanted) if dealt else None
    except Problem as problem:
        return render_template("print/ink.html", refusal=problem.message), problem.status
    rules = list(dict.fromkeys(game.rules for game in games))
    return render_template(
        "print/ink.html",
        slips=[slip for game in games for slip in strips[game]],
        visit=visit,
        mark=listed([mark_of(game) for game in dealt]) if dealt else "",
        game=next(iter(rules), ""),
        cameos=cameos(rules),
    )


def mark_of(game: Game) -> str:
    return ink_mark(game.table.deal.id) if game.table.deal else ""


def hat_slips(game: Game) -> list[InkSlip]:
    """One nameless slip a player. They come from no deal, so the app knows nothing of the draw."""
    dealer, state = DEALERS[game.rules], game.table.state
    options = Fields({"without": request.args.getlist("without")})
    cast = dealer.deal(state, range(dealer.size(state)), options)
    roles = [role.card for seat in state.players if (role := dealer.role(cast, state, seat))]
    called = filter(None, (_(GAMES[game.rules].ABOUT.title), game.table_name))
    title = _("Game: {title}").format(title=" · ".join(called))
    guide = f"{site().public_url()}/rules/{game.rules}"
    return [
        InkSlip(
            title,
            worded(dealer.CARDS[role], {}),
            language(),
            qr_svg(f"{guide}/{role}", _("QR code")),
        )
        for role in roles
    ]


def named_slips(evening: Evening, game: Game, wanted: Sequence[str], mark: str) -> list[InkSlip]:
    """The app's own deal, for the guests `wanted` or else for all, each in their language."""
    table, names = game.table, full_names(evening)
    out = table.result().out
    seats = [
        s for s in table.state.players if s not in out and (not wanted or table.holder(s) in wanted)
    ]
    strips = []
    for seat in seats:
        guest = evening.guests[table.holder(seat)]
        with force_locale(spoken := language_of(guest)):
            if card := card_of(table, seat, names, evening.guests):
                stamp = mark and _("Mark {mark}").format(mark=mark)
                strips.append(InkSlip(names[guest.id], card, spoken, stamp=stamp))
    return strips
