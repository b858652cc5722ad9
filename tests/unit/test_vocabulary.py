"""Each thing has one name, on screens and in the games' prose, and screens speak of the party."""

import re

import pytest
from babel.messages.pofile import read_po

from host.common.resources import TRANSLATIONS
from host.games import GAMES

# What is no longer said, and what to say in its place.
RETIRED = {
    "en": {
        r"\bentr(y|ies)\b|\bthe log\b|\bsync|\b(last|later) steps?\b": "what happened at the party",
        r"\bink slips?\b|Témoin’s slips": "sealed role",
        r"place cards?": "slip",
        r"door(’s)? code": "the welcome code",
        r"\b(the|this) board\b": "the television",
        r"Témoin (deals?|has dealt|can|told|proposes)\b": "the app",
        r"hand out the roles": "deal the roles",
        r"out of reach|cut off from": "offline",
        r"\bput (this game )?away": "remove",
    },
    "fr": {
        r"\bsaisies?\b|\bsynchronis|dernière étape": "ce qui se passe à la fête",
        r"billets? (pliés?|de Témoin)": "billet secret",
        r"\b(la|une|cette|nouvelle|prochaine) donne\b": "les rôles, la distribution",
        r"\bla porte\b|code d’entrée": "l’accueil, QR code d’accueil",
        r"télévis": "écran TV",
        r"Témoin (distribue|redistribue|peut|propose)": "l’application",
        r"remettre les rôles": "distribuer les rôles",
        r"\bépoux\b|votre moitié": "conjoint",
        r"plan de table|compose les tables": "former les tables",
        r"hors (ligne|de portée)|ordinateur absent": "hors connexion",
        r"range[rz] cette partie|parties? (est )?rangée": "retirer",
    },
}


def said(language):
    """Every sentence of the catalogues, without its placeholders, and each line about a game."""
    for path in TRANSLATIONS.glob("fr/**/*.po"):
        with path.open("rb") as file:
            for message in read_po(file):
                text = message.id if language == "en" else message.string
                for form in [text] if isinstance(text, str) else text:
                    yield re.sub(r"\{\w+\}", "…", form)
    for game in GAMES:
        for path in (TRANSLATIONS / language / game).glob("*.md"):
            yield from path.read_text(encoding="utf-8").splitlines()


@pytest.mark.parametrize("language", RETIRED)
def test_no_retired_word_comes_back(language):
    found = [
        f"{match[0]!r} in {sentence!r}: say {instead!r}"
        for sentence in said(language)
        for retired, instead in RETIRED[language].items()
        if (match := re.search(retired, sentence, re.IGNORECASE))
    ]
    assert not found, "\n".join(found)
