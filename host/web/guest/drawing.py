"""Draws a guest's templates. One step redraws a whole table's pages, so this has to be quick."""

import threading
from datetime import datetime
from functools import cache

from babel.dates import format_datetime
from flask import current_app
from jinja2 import Environment
from markupsafe import Markup

from host.web.common.site import language, locale, site

# After a restart all guests ask at once, and each thread would compile the templates for itself.
ONE_AT_A_TIME = threading.RLock()


def draw(template: str, **values: object) -> Markup:
    """Like `render_template`, which would find the language again for every sentence."""
    code, speaking = language(), current_app.extensions.setdefault("guest_templates", {})
    with ONE_AT_A_TIME:
        if code not in speaking:
            speaking[code] = environment_in(code)
        return Markup(speaking[code].get_template(template).render(values))


def environment_in(code: str) -> Environment:
    words, environment = site().words(code), current_app.jinja_env.overlay()
    environment.globals = environment.globals | {
        "_": cache(lambda sentence: Markup(words.gettext(sentence))),
        "ngettext": lambda one, many, count: Markup(words.ngettext(one, many, count)),
        "language": lambda: code,
        "day_and_time": day_and_time,
    }
    return environment


def day_and_time(moment: int) -> str:
    """A laptop is in its guests' time zone. A shared server may not be, so it names its own."""
    local = datetime.fromtimestamp(moment / 1000).astimezone()
    told = format_datetime(local, "d MMMM, HH:mm", locale=locale())
    return f"{told} ({local:%Z})" if site().sharing else told
