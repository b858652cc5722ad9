"""The languages, and wording for the terminal, where there is no request to ask."""

import gettext
import locale
import os
import re
import sys
from collections.abc import Mapping
from functools import cache

from host.common.resources import INSTALLED, TRANSLATIONS
from host.i18n.catalogues import SHARED, compile_catalogues

# Each language under its own name. English is the source, so it has no catalogue.
LANGUAGES = {"en": "English", "fr": "Français"}


@cache
def prepare_catalogues() -> None:
    if not INSTALLED:
        compile_catalogues(TRANSLATIONS)


@cache
def catalogue(language: str, shared: bool = False) -> gettext.NullTranslations:
    prepare_catalogues()
    domain = SHARED if shared else "messages"
    words = gettext.translation(domain, TRANSLATIONS, [language], fallback=True)
    if shared:
        words.add_fallback(catalogue(language))
    return words


def filled(sentence: str, values: Mapping[str, object]) -> str:
    """Like `str.format`, but "Chloé P." at the end of a sentence brings its own full stop."""

    def one_stop(ending: re.Match[str]) -> str:
        return ending[0][:-1] if str(values[ending[1]]).endswith(".") else ending[0]

    return re.sub(r"\{(\w+)\}\.", one_stop, sentence).format_map(values)


def terminal_language() -> str:
    names = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    wanted = next(filter(None, names), None) or system_language()
    codes = (name[:2].lower() for name in wanted.split(":"))
    return next((code for code in codes if code in LANGUAGES), "en")


def system_language() -> str:
    if sys.platform == "win32":
        import ctypes

        return locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return locale.getlocale()[0] or ""


def _(message: str) -> str:
    return catalogue(terminal_language()).gettext(message)


def ngettext(singular: str, plural: str, count: int) -> str:
    return catalogue(terminal_language()).ngettext(singular, plural, count)
