"""What the organiser takes home: certificates, the evening's page, scores and records."""

import msgspec
from flask import Blueprint, render_template
from flask_babel import gettext as _
from werkzeug import Response

from host.common.refusal import Illegal
from host.evening.evening import Evening
from host.evening.standings import decided, ranks, standings
from host.evening.views.memories import honours, record_of, weddings
from host.evening.views.names import full_names
from host.evening.views.results import batches, takeovers, victors
from host.i18n.language import filled
from host.web.common.access import require_organiser
from host.web.common.content.dates import date_of
from host.web.common.content.qr import qr_image
from host.web.common.content.words import title_of
from host.web.common.site import language, listed, site
from host.web.print.scores_csv import scores_csv
from host.web.print.souvenir import ROW_LETTERS, Place, Row, is_crowded, sheets_of

blueprint = Blueprint("keepsakes", __name__, url_prefix="/print/<evening_id>")
blueprint.before_request(require_organiser)


@blueprint.get("/certificates")
def certificates(evening_id: str) -> str:
    with site().logbook.open(evening_id) as evening:
        return render_template(
            "print/certificates.html",
            evening=evening.name,
            date=date_of(evening),
            weddings=weddings(evening),
            names=full_names(evening),
        )


@blueprint.get("/souvenir")
def souvenir(evening_id: str) -> str:
    with site().logbook.open(evening_id) as evening:
        rows, names = souvenir_rows(evening), full_names(evening)
        lines = standings(evening)
        rank = ranks(line.points for line in lines)
        places = [Place(names[line.guest], line.points, rank[line.points]) for line in lines]
        return render_template(
            "print/souvenir.html",
            evening=evening.name,
            date=date_of(evening),
            games=decided(evening),
            sheets=sheets_of(rows, places, evening.name),
            crowded=is_crowded(rows, places, evening.name),
        )


def souvenir_rows(evening: Evening) -> list[Row]:
    names, rows = full_names(evening), []
    for game in decided(evening):
        section, title = _("The winners"), title_of(game)
        guests = sorted(victors(game.table), key=list(evening.guests).index)
        *first, last = batches((names[guest] for guest in guests), ROW_LETTERS)
        for part in (*(", ".join(people) + "," for people in first), listed(last)):
            rows.append(Row(section, title, part))
            title = ""
        won = game.table.result().winners
        for change in takeovers(game.table):
            if change.seat in won:
                people = {"guest": names[change.guest], "gone": names[change.gone]}
                told = filled(_("{guest} took over from {gone}."), people)
                rows.append(Row(section, "", "", told))
    for honour in honours(evening):
        honoured = [names[guest] for guest in honour.guests]
        measure = _(honour.measure).format(count=honour.count)
        rows.append(Row(_("The awards"), _(honour.title), listed(honoured), measure))
    return rows


@blueprint.get("/scores.csv")
def scores(evening_id: str) -> Response:
    with site().logbook.open(evening_id) as evening:
        return attachment(scores_csv([evening], language(), _), "text/csv", "temoin-scores.csv")


@blueprint.get("/record/<game_id>.json")
def record(evening_id: str, game_id: str) -> Response:
    with site().logbook.open(evening_id) as evening:
        if not (game := evening.games.get(game_id)):
            raise Illegal("unknown_game")
        content = msgspec.json.encode(record_of(game, full_names(evening)))
    return attachment(content, "application/json", f"temoin-{game.rules}.json")


def attachment(content: bytes, mimetype: str, name: str) -> Response:
    return Response(
        content, mimetype=mimetype, headers={"Content-Disposition": f"attachment; filename={name}"}
    )


@blueprint.get("/board.svg")
def board_code(evening_id: str) -> Response:
    with site().logbook.open(evening_id) as evening:
        link = f"{site().public_url()}/b/{evening.television.token}"
    return qr_image(link)
