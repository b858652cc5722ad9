"""The games' drawings, gathered from their templates into files that pages `<use>`.

A file holds every role of its game, so asking for it says nothing of the reader's own.
"""

from collections.abc import Collection, Iterable

from flask import current_app, render_template
from flask_babel import force_locale
from markupsafe import Markup

from host.games import DEALERS, GAMES
from host.i18n.language import LANGUAGES

FOR_THE_APP = "drawings.svg"
FOR_GUESTS = {f"games/{game}/cameos.svg": game for game in DEALERS}
SPRITES = (FOR_THE_APP, *FOR_GUESTS)


def sprite(name: str) -> str:
    """A guest gets one game's cameos. The app gets them all, and each game's `drawings.html`."""
    return cameos(DEALERS, extras()) if name == FOR_THE_APP else cameos([FOR_GUESTS[name]])


def cameos(games: Collection[str], more: Iterable[Markup] = ()) -> Markup:
    casts = {game: DEALERS[game].CARDS for game in games}
    drawn = having("cameos.html", games)
    return Markup(render_template("cameos/sprite.html", casts=casts, drawn=drawn, extras=more))


def extras() -> list[Markup]:
    found = []
    for game in having("drawings.html", GAMES):
        for code in LANGUAGES:
            with force_locale(code):
                found.append(Markup(render_template(f"games/{game}/drawings.html", code=code)))
    return found


def having(template: str, games: Iterable[str]) -> list[str]:
    templates = current_app.jinja_env.list_templates()
    return [game for game in games if f"games/{game}/{template}" in templates]
