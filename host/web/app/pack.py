"""Everything that the phone's scripts show in one language."""

import json
from collections.abc import Callable
from dataclasses import asdict
from typing import Any

from host.evening.views.memories import HONOURS
from host.evening.views.needs import kit_owner, needs_of
from host.games import CASTINGS, DEALERS, DECKS, DEFINITIONS, GAMES
from host.games.rules import About, RoleWording
from host.i18n.language import LANGUAGES
from host.i18n.refusals import REFUSALS
from host.web.common.site import site


def pack(language: str) -> dict[str, Any]:
    _ = site().words(language).gettext
    return {
        "languages": LANGUAGES,
        "shared": bool(site().sharing),
        "messages": messages(language),
        "refusals": {code: _(message) for code, message in REFUSALS.items()},
        "games": {name: translated(rules.ABOUT, _) for name, rules in GAMES.items()},
        "needs": {name: needs(name, _) for name in GAMES},
        "kits": {name: kit_of(name) for name in GAMES},
        "awards": {
            name: {"title": _(title), "measure": _(measure)}
            for name, (title, measure) in HONOURS.items()
        },
        "decks": {name: deck.for_phone(_) for name, deck in DECKS.items()},
        "casts": {
            name: casting.for_phone(_) | {"drawings": site().assets.url(f"games/{name}/cast.svg")}
            for name, casting in CASTINGS.items()
        },
        "cards": {
            name: {role: translated(card, _) for role, card in dealer.CARDS.items()}
            for name, dealer in DEALERS.items()
        },
    }


def translated(wording: About | RoleWording, _: Callable[[str], str]) -> dict[str, Any]:
    fields = asdict(wording).items()
    return {name: _(value) if isinstance(value, str) else value for name, value in fields}


def needs(game: str, _: Callable[[str], str]) -> list[dict[str, Any]]:
    """`counts` has what one table takes, for each number of players from the fewest."""
    fewest, most = GAMES[game].ABOUT.players
    return [
        {
            "label": _(need.label),
            "hint": need.hint and _(need.hint),
            "counts": [need.count(players) for players in range(fewest, most + 1)],
        }
        for need in needs_of(game)
    ]


def kit_of(game: str) -> dict[str, Any]:
    kit = DEFINITIONS[owner := kit_owner(game)].kit
    return {"owner": owner, "pages": kit.pages if kit else 0}


def messages(language: str) -> dict[str, str | list[str]]:
    """The sentences that the build found. A plural has two forms: for "one", and for the rest."""
    words = site().words(language)
    found: dict[str, str | list[str]] = {}
    for one, *many in json.loads(site().assets.files["sentences.json"]):
        forms = [words.ngettext(one, many[0], n) for n in (1, 2)] if many else words.gettext(one)
        if language != "en" or forms not in (one, [one, *many]):
            found[one] = forms
    return found
