"""Everything that the phone's scripts show in one language, in two files."""

import re
from collections.abc import Iterable, Set
from dataclasses import asdict
from typing import Any

from flask import render_template
from flask_babel import gettext as _

from host.catalogues import own_files
from host.evening.stamp import EMBLEMS
from host.games import DEALERS, DECKS, GAMES
from host.language import LANGUAGES, catalogue
from host.refusals import REFUSALS
from host.resources import STATIC, TEMPLATES
from host.web.assets import first_scripts

Sentence = tuple[str, str, str]

FIRST_TEMPLATES = {"parts.html", "evening.html", "timer.html"}
# A sentence given to `t`, or the two given to `tn`.
CALL = re.compile(r'\b(?:t\(\s*"([^"]+)"|tn\(\s*"([^"]+)",\s*"([^"]+)")')


def first(language: str) -> dict[str, Any]:
    """What the first screen needs. The request's language must be `language` too."""
    return {
        "languages": LANGUAGES,
        "templates": markup(FIRST_TEMPLATES),
        "messages": messages(language, sentences_in(first_scripts())),
        "refusals": {code: _(message) for code, message in REFUSALS.items()},
        "games": {name: translated(rules.ABOUT) for name, rules in GAMES.items()},
    }


def rest(language: str) -> dict[str, Any]:
    screens = {file.name for file in own_files(TEMPLATES / "screens", "html")}
    return {
        "templates": markup(screens - FIRST_TEMPLATES),
        "messages": messages(language, script_sentences() - sentences_in(first_scripts())),
        "emblems": [(sign, _(name)) for sign, name in EMBLEMS],
        "decks": {name: deck.for_phone(_) for name, deck in DECKS.items()},
        "cards": {
            name: {role: translated(card) for role, card in dealer.CARDS.items()}
            for name, dealer in DEALERS.items()
        },
    }


PARTS = {"first": first, "rest": rest}


def markup(names: Set[str]) -> str:
    rendered = "".join(render_template(f"screens/{name}") for name in sorted(names))
    return re.sub(r"\n\s*", "\n", rendered)


def translated(wording: Any) -> dict[str, Any]:
    fields = asdict(wording).items()
    return {name: _(value) if isinstance(value, str) else value for name, value in fields}


def messages(language: str, sentences: Set[Sentence]) -> dict[str, str | list[str]]:
    """The scripts' sentences. A plural has two forms: for "one", and for the rest."""
    if language == "en":
        return {}
    words = catalogue(language)
    return {
        text or one: words.gettext(text) if text else [words.ngettext(one, many, n) for n in (1, 2)]
        for text, one, many in sorted(sentences)
    }


def script_sentences() -> set[Sentence]:
    return sentences_in(file.relative_to(STATIC).as_posix() for file in own_files(STATIC, "js"))


def sentences_in(scripts: Iterable[str]) -> set[Sentence]:
    texts = ((STATIC / name).read_text(encoding="utf-8") for name in scripts)
    return {call for text in texts for call in CALL.findall(text)}
