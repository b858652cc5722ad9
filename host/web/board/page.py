"""The board, for a television. Like a guest's page, it is built from what it may show."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any
from weakref import WeakKeyDictionary

from flask import Blueprint, g, make_response, render_template, request
from flask_babel import gettext as _
from werkzeug import Response

from host.common.randomness import now
from host.evening.clock import Clock
from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.views.names import short_names
from host.evening.views.results import ended
from host.web.board.announcements import Announcement, key_of, latest_news, result_of
from host.web.board.bilingual import in_each_language, shown_languages, side_by_side, versions
from host.web.board.panels import card_of, in_room_order, tables_on_show
from host.web.board.scenes import INTERRUPTIBLE, scene_of
from host.web.common.content.words import title_of
from host.web.common.errors import Problem
from host.web.common.poll_interval import pace
from host.web.common.polls import not_modified, remember
from host.web.common.site import site
from host.web.door.code import code_while_open

blueprint = Blueprint("board", __name__)

blueprint.add_app_template_global(in_each_language)
blueprint.add_app_template_filter(side_by_side)

DIRECTED = 500  # Milliseconds between polls, while the host may be turning slides.
ATTENTIVE = 300_000  # After an entry, for which a television still answers its remote at once.


@dataclass
class Drawn:
    """True until the evening's next entry."""

    length: int
    playing: bool
    since: int
    scene: str = ""  # The one that is really on.
    etags: dict[tuple[str, ...], str] = field(default_factory=dict)  # By address and languages.


DRAWN: WeakKeyDictionary[Evening, Drawn] = WeakKeyDictionary()


@blueprint.get("/b/<token>")
def page(token: str) -> Response:
    if response := not_modified(token):
        return response
    logbook, held = site().logbook, request.headers.get("If-None-Match", "")
    if evening_id := logbook.evening_of(token):
        with (logbook.glance if held else logbook.open)(evening_id) as evening:
            if evening.board == token:
                return answer(evening, held)
    raise Problem(404, "unknown_board", _("This board is unknown. Ask your host for its link."))


def answer(evening: Evening, held: str) -> Response:
    """Most polls come before the next entry, and those need nothing drawn."""
    g.both = evening.television.both
    known = DRAWN.get(evening)
    if not known or known.length != len(evening.ids):
        known = DRAWN[evening] = Drawn(len(evening.ids), bool(evening.running()), now())
    reader, html = (site().public_url(), *shown_languages()), ""
    if not (etag := known.etags.get(reader)) or etag not in held:
        view = shown(evening)
        html = render_template("board/page.html", **view)
        etag = known.etags[reader] = key_of(html)
        known.scene = evening.show.scene if view["scene"] else ""
    response = Response(status=304) if etag in held else make_response(html)
    headers = partial(follow_up, known, evening.timer, etag)
    remember(evening, etag, headers)
    response.headers.update(headers())
    return response


def follow_up(known: Drawn, timer: Clock, etag: str) -> dict[str, str]:
    """An answer's headers. The scene is for the host's remote."""
    lively = known.playing or now() - known.since < ATTENTIVE
    poll = DIRECTED if known.scene else pace(lively, timer)
    return {"ETag": f'"{etag}"', "Temoin-Scene": known.scene, "Temoin-Poll": str(poll)}


def shown(evening: Evening) -> dict[str, Any]:
    show, scene, playing = evening.show, scene_of(evening), in_room_order(evening.running())
    frame = {
        "evening": evening.name,
        "rehearsal": evening.rehearsal,
        "sounds": evening.television.sounds,
        "timer": evening.timer,
        "scene": scene,
        "cue": key_of(show.scene, show.subject, show.step),
    }
    if scene and show.scene not in INTERRUPTIBLE:
        return frame | {"hushed": True}
    names = short_names(evening)
    current = in_room_order(tables_on_show(evening))
    cards = [] if scene else [card_of(game, names) for game in current]
    timed = [game for game in playing if game.clock.limit]
    over = ended(evening)
    return frame | {
        "cards": cards,
        "door": None if scene else code_while_open(evening),
        # Several time limits would crowd the header, so each goes to its table's panel.
        "limits": [(title_of(game), game.clock) for game in timed if len(timed) == 1],
        "clocks": {key_of(game.id): game.clock for game in timed if len(timed) > 1},
        "news": news_of(current, names),
        "former_news": news_of([game for game in over if game not in current], names),
        "results": [versions(partial(result_of, game, names)) for game in over],
    }


def news_of(games: list[Game], names: Mapping[str, str]) -> list[list[Announcement | None]]:
    """Each table's latest, in every language of the board."""
    every = (versions(partial(latest_news, game, names)) for game in games)
    return [news for news in every if news[0]]
