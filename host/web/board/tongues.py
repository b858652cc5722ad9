"""A television may be read in both languages at once."""

from collections.abc import Callable

from flask import g, request
from flask_babel import force_locale
from markupsafe import Markup

from host.language import LANGUAGES
from host.web.site import language


def tongues() -> list[str]:
    """The board's own language first."""
    first = language()
    return [first, *(code for code in LANGUAGES if code != first and "both" in request.args)]


def in_each_language(caller: Callable[[], str]) -> Markup:
    """For a template's `call` block, whose body must do its own translating."""
    first, *others = tongues()
    said = [caller()]
    parts = [Markup('<span class="tongue">{}</span>').format(said[0])]
    for code in others:
        g.language = code
        with force_locale(code):
            if (text := caller()) not in said:
                parts.append(
                    Markup('<span class="tongue second" lang="{}">{}</span>').format(code, text)
                )
    g.language = first
    return Markup(" ").join(parts)
