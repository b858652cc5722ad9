"""Draws a guest's templates. One step redraws a whole table's pages, so this has to be quick."""

import threading
from functools import cache

from flask import current_app
from jinja2 import Environment
from markupsafe import Markup

from host.web.common.site import language, site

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
    }
    return environment
