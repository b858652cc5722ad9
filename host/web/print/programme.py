"""One print job for a whole programme: its list, the place cards, the rules cards and the kits."""

from dataclasses import dataclass
from functools import cache
from urllib.parse import urlencode

from flask import Blueprint, render_template, request
from flask_babel import gettext as _
from markupsafe import Markup

from host.evening.programme import Programme
from host.evening.views.needs import copies, kit_owner, to_bring
from host.evening.views.schedule import programme_of
from host.games import DEFINITIONS, GAMES
from host.web.common.access import require_organiser
from host.web.common.content.dates import date_of, time_of_day
from host.web.common.errors import Problem
from host.web.common.site import listed, site
from host.web.print.kits import draw_kit, draw_rules
from host.web.print.rehearsal import SHEET
from host.web.print.slips import place_cards

blueprint = Blueprint("programme", __name__, url_prefix="/print/<evening_id>")
blueprint.before_request(require_organiser)
blueprint.add_app_template_filter(time_of_day)

ALONE = "print/kits/alone.html"
MOST_PAGES = 300  # Of kits and rules cards. A phone has to lay them all out.


@dataclass(frozen=True)
class Part:
    """Something that the host may have already, and leave out with `?without=`."""

    name: str
    title: str
    copies: list[Markup]

    @property
    def pages(self) -> int:
        return sum(copy.count(SHEET) for copy in self.copies)


@blueprint.route("/programme", methods=["GET", "POST"])
def everything(evening_id: str) -> str:
    """A POST adds a Wi-Fi code to the place cards."""
    with site().logbook.open(evening_id) as evening:
        name, programme, guests = evening.name, programme_of(evening), len(evening.listed())
        date, is_prepared = date_of(evening), bool(evening.prepared())
    if not programme:
        raise Problem(404, "no_programme", _("This evening has no programme. Plan one first."))
    without = set(request.args.getlist("without"))
    parts = [part for part in (rules_cards(programme), *kits(programme)) if part.copies]
    kept = [part for part in parts if part.name not in without]
    too_long = sum(part.pages for part in kept) > MOST_PAGES
    cards = {} if too_long or "slips" in without else place_cards(evening_id)
    return render_template(
        "print/programme.html",
        **{"evening": name, "slips": [], **cards},
        programme=programme,
        rounds=[each for each in programme.rounds if each.tables or each.pause],
        date=date,
        sealed=sealed_roles() if is_prepared or programme.behind.tables else "",
        guests=guests,
        games=GAMES,
        needs=to_bring(programme),
        parts=parts,
        without=without,
        toggled=toggled,
        kept=kept,
        refusal=too_long and too_many_pages(),
    )


def sealed_roles() -> str:
    """The app's page for them. It knows the evening by the id in this address, not by its key."""
    return f"/#/e/{request.path.split('/')[2]}/sealed"


def too_many_pages() -> str:
    message: str = _("One print job holds at most {limit} pages of games. Leave something out.")
    return message.format(limit=MOST_PAGES)


def rules_cards(programme: Programme) -> Part:
    """One for each table."""
    tables = {game: len(copies(programme, [game])) for game in GAMES}
    cards = [[Markup(draw_rules([game], ALONE))] * n for game, n in tables.items() if n]
    return Part("rules", _("Rules cards"), [card for same in cards for card in same])


def kits(programme: Programme) -> list[Part]:
    return [kit_for(programme, owner) for owner in dict.fromkeys(map(kit_owner, GAMES))]


def kit_for(programme: Programme, owner: str) -> Part:
    if not (kit := DEFINITIONS[owner].kit):
        return Part(owner, "", [])
    games = [game for game in GAMES if kit_owner(game) == owner and copies(programme, [game])]

    @cache
    def copy(players: int) -> Markup:
        contents = kit.for_table(players) if kit.for_table else kit.contents
        return Markup(draw_kit(owner, contents, ALONE))

    title = f"{listed([_(GAMES[game].ABOUT.title) for game in games])} · {_(kit.label)}"
    return Part(owner, title, [copy(players) for players in copies(programme, games)])


def toggled(part: str) -> str:
    """A link to this same page, with that part left out or put back."""
    query = {name: request.args.getlist(name) for name in request.args}
    query["without"] = sorted({*query.get("without", ())} ^ {part})
    return "?" + urlencode(query, doseq=True)
