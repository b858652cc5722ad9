"""The board, for a television. Like a guest's page, it is built from what it may show."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from flask import Blueprint, g, make_response, render_template
from flask_babel import gettext as _
from werkzeug import Response

from host.common.randomness import now
from host.evening.clock import Clock
from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.views.names import short_names
from host.evening.views.results import ended
from host.store.logs.tokens import LogVersion, log_version
from host.web.board.bilingual import in_each_language, side_by_side, versions
from host.web.board.news import NewsItem, key_of, latest_news, result_of
from host.web.board.panels import card_of, in_room_order, tables_on_show
from host.web.board.scenes import INTERRUPTIBLE, scene_of
from host.web.common.content.announcements import expiry, told
from host.web.common.content.words import title_of
from host.web.common.errors import Problem
from host.web.common.etags import Page
from host.web.common.poll_interval import pace
from host.web.common.site import site
from host.web.door.code import code_while_open

blueprint = Blueprint("board", __name__)

blueprint.add_app_template_global(in_each_language)
blueprint.add_app_template_filter(side_by_side)

DIRECTED = 500  # Milliseconds between polls, while the host may be turning slides.
ATTENTIVE = 300_000  # After an entry, for which a television still answers its remote at once.


@blueprint.get("/b/<token>")
def page(token: str) -> Response:
    if not (version := log_version(token)):
        raise unknown_board()
    return site().etags.answer(version, site().public_url(), partial(build, token, version))


def unknown_board() -> Problem:
    return Problem(
        404, "unknown_board", _("This television link is unknown. Ask your host for the right one.")
    )


def build(token: str, version: LogVersion) -> Page:
    with site().logbook.open(version.evening_id) as evening:
        if evening.television.token != token:
            raise unknown_board()
        g.both = evening.television.both
        moment = now()
        view = shown(evening, moment)
        html = render_template("board/page.html", **view)
        scene = evening.television.show.scene if view["scene"] else ""
        playing = bool(evening.running())
        headers = partial(poll_headers, scene, playing, evening.timer, version.used_at)
        opened = (each for game in evening.under_way.values() for each in game.announcements.open)
        expires = expiry(opened, moment)
    return Page(key_of(html), partial(make_response, html), headers, expires)


def poll_headers(scene: str, playing: bool, timer: Clock, used_at: int) -> dict[str, str]:
    """`scene` is the one that is really on, for the host's remote."""
    poll = DIRECTED if scene else pace(playing or now() - used_at < ATTENTIVE, timer)
    return {"Temoin-Scene": scene, "Temoin-Poll": str(poll)}


def shown(evening: Evening, moment: int) -> dict[str, Any]:
    show, scene, playing = (
        evening.television.show,
        scene_of(evening),
        in_room_order(evening.running()),
    )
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
        # Each game's latest: any before it are left for a host, whose phone lists them.
        "announcements": [
            (game, versions(partial(told, game, game.announcements.open[-1], names, moment)))
            for game in playing
            if game.announcements.open
        ],
        "news": news_of(current, names),
        "former_news": news_of([game for game in over if game not in current], names),
        "results": [versions(partial(result_of, game, names)) for game in over],
    }


def news_of(games: list[Game], names: Mapping[str, str]) -> list[list[NewsItem | None]]:
    """Each table's latest, in every language of the board."""
    every = (versions(partial(latest_news, game, names)) for game in games)
    return [news for news in every if news[0]]
