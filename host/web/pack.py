"""Everything that the phone's scripts show in one language, in one file."""

import re
from dataclasses import asdict
from functools import cache
from typing import Any

from flask import render_template
from flask_babel import gettext as _

from host.evening.stamp import EMBLEMS
from host.games import DEALERS, DECKS, GAMES
from host.language import LANGUAGES, catalogue
from host.refusals import REFUSALS
from host.resources import STATIC, TEMPLATES

# A sentence given to `t`, or the two given to `tn`.
CALL = re.compile(r'\b(?:t\(\s*"([^"]+)"|tn\(\s*"([^"]+)",\s*"([^"]+)")')


def pack(language: str) -> dict[str, Any]:
    """The request's language must be `language` too."""
    screens = sorted((TEMPLATES / "screens").glob("*.html"))
    markup = "".join(render_template(f"screens/{screen.name}") for screen in screens)
    return {
        "languages": LANGUAGES,
        "templates": re.sub(r"\n\s*", "\n", markup),
        "messages": messages(language),
        "emblems": [(sign, _(name)) for sign, name in EMBLEMS],
        "refusals": {code: _(message) for code, message in REFUSALS.items()},
        "games": {name: translated(rules.ABOUT) for name, rules in GAMES.items()},
        "decks": {name: deck.for_phone(_) for name, deck in DECKS.items()},
        "cards": {
            name: {role: translated(card) for role, card in dealer.CARDS.items()}
            for name, dealer in DEALERS.items()
        },
    }


def translated(wording: Any) -> dict[str, Any]:
    fields = asdict(wording).items()
    return {name: _(value) if isinstance(value, str) else value for name, value in fields}


def messages(language: str) -> dict[str, str | list[str]]:
    """The scripts' sentences. A plural has two forms: for "one", and for the rest."""
    if language == "en":
        return {}
    words = catalogue(language)
    return {
        text or one: words.gettext(text) if text else [words.ngettext(one, many, n) for n in (1, 2)]
        for text, one, many in script_sentences()
    }


@cache
def script_sentences() -> list[tuple[str, str, str]]:
    scripts = (file.read_text(encoding="utf-8") for file in STATIC.rglob("*.js"))
    return sorted({call for script in scripts for call in CALL.findall(script)})
