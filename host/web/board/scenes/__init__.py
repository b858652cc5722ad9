"""What the host can put on the whole screen. Each scene has its module and its template."""

from collections.abc import Callable

from flask import render_template
from markupsafe import Markup

from host.evening.evening import Evening
from host.evening.show import Show
from host.web.board.scenes import door, finale, introductions, lesson, seats, standings, table

# Each gives all that its template may show, or None if there is nothing to show any more.
SCENES: dict[str, Callable[[Evening, Show], dict[str, object] | None]] = {
    "table": table.view,
    "seats": seats.view,
    "door": door.view,
    "standings": standings.view,
    "introductions": introductions.view,
    "finale": finale.view,
    "lesson": lesson.view,
}
# News may show over these. It waits for the end of any other, such as a lesson.
INTERRUPTIBLE = ("table", "seats", "door", "standings")


def scene_of(evening: Evening) -> Markup | None:
    show = evening.television.show
    view = SCENES[show.scene](evening, show) if show.scene in SCENES else None
    return Markup(render_template(f"board/scenes/{show.scene}.html", **view)) if view else None
