"""A television may be read in both languages at once."""

from collections.abc import Callable, Iterable
from typing import TypeVar

from flask import g, request
from flask_babel import force_locale
from markupsafe import Markup

from host.i18n.language import LANGUAGES
from host.web.common.site import language

T = TypeVar("T")


def shown_languages() -> list[str]:
    """The board's own language first. The other is asked for by the host, or by the address."""
    first, both = language(), g.get("both") or "both" in request.args
    return [first, *(code for code in LANGUAGES if code != first and both)][:2]


def versions(make: Callable[[], T]) -> list[T]:
    """What `make` gives in each of the board's languages."""
    first, *others = shown_languages()
    made = [make()]
    for code in others:
        g.language = code
        with force_locale(code):
            made.append(make())
    g.language = first
    return made


def side_by_side(texts: Iterable[str]) -> Markup:
    """Words that are the same in both languages are said once."""
    first, *others = texts
    second = Markup('<span class="one-language second" lang="{}">{}</span>')
    more = (pair for pair in zip(shown_languages()[1:], others, strict=True) if pair[1] != first)
    said = Markup('<span class="one-language">{}</span>').format(first)
    return Markup(" ").join([said, *(second.format(*pair) for pair in more)])


def in_each_language(caller: Callable[[], str]) -> Markup:
    """For a template's `call` block, whose body must do its own translating."""
    return side_by_side(versions(caller))
