import json
import re
from functools import cache
from string import Formatter

import pytest
from babel.messages.pofile import read_po

from host.common.resources import TRANSLATIONS
from host.games import GAMES
from host.games.record import score
from host.i18n.language import LANGUAGES
from host.web.app.pack import pack
from host.web.guide.answers import anchor
from host.web.guide.article import source
from tests.support.translations import OF_A_LAPTOP
from tools import messages as extraction

TRANSLATED = sorted(LANGUAGES.keys() - {"en"})
# What a shared server never shows.
LAPTOP_FILES = ("host/cli/", "static/features/settings/moving", "static/features/settings/trust")
LAPTOP_FILES += ("templates/print/where", "templates/print/wifi", "static/features/printing/")
LAPTOP_FILES += ("host/web/organiser/https",)
LAPTOP_SENTENCES = (
    "This Témoin is private", "To pair this device, scan", "This file and the laptop disagree",
    "Check that you are on the party", "Join the party", "First, join the Wi-Fi", "A Wi-Fi name",
    "Wi-Fi code", "The laptop is plugged in", "Have someone scan the code",
    "The slips may not open", "Print for another Wi-Fi",
)  # fmt: skip


def forms(text):
    return [text] if isinstance(text, str) else list(text)


def placeholders(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name}


@cache
def sentences():
    return list(extraction.sentences())


@cache
def messages(language):
    catalogues = extraction.catalogues(language).values()
    return [message for found in catalogues for message in found if message.id]


@pytest.mark.parametrize("language", TRANSLATED)
def test_every_sentence_is_translated_and_none_is_fuzzy(language):
    done = {m.id for m in messages(language) if all(forms(m.string)) and not m.fuzzy}
    assert {sentence for sentence, _, _ in sentences()} == done, "run `make messages`"
    assert len(done) == len(messages(language))


@pytest.mark.parametrize("language", TRANSLATED)
def test_translations_keep_their_placeholders(language):
    for message in messages(language):
        for english, translation in zip(forms(message.id), forms(message.string), strict=True):
            assert placeholders(english) == placeholders(translation), message.id


def test_the_phone_is_sent_every_sentence_of_its_scripts(app):
    with app.app_context():
        sent = pack("fr")["messages"]
    said = (sentence for sentence, file, _ in sentences() if file.startswith("static/"))
    assert sent.keys() == {forms(sentence)[0] for sentence in said}
    assert sent["{count} guest"] == ["{count} invité", "{count} invités"]


def test_french_has_its_no_break_spaces_and_never_elides_before_a_name():
    texts = [
        form.replace("!r}", "}") for message in messages("fr") for form in forms(message.string)
    ]
    guides = [re.sub(r"(?s)```.*?```|!\[|\|[-:|]+\|", "", source(game, "fr")) for game in GAMES]
    for text in texts + guides:
        assert not re.search(r"(?<!\xa0)[;!?»]|(?<!\xa0):(\s|$)|«(?!\xa0)|'", text), text
        assert not re.search(r"\b(de|que) \{(names?|player|guest|spouse)\}", text), text


@pytest.mark.parametrize("game", GAMES)
def test_the_guides_have_the_same_shape_in_both_languages(game):
    def shape(language):
        text = source(game, language)
        for number, title in enumerate(re.findall(r"(?m)^#+ (.+)", text)):
            text = text.replace(f"]({anchor(title)})", f"](#{number})")
        return re.findall(r"(?m)^#+ |\]\([^)]+\)|^ *\d+\. |^- |^```record", text)

    assert all(shape(language) == shape("en") for language in TRANSLATED)


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_the_worked_examples_are_what_the_engine_computes(game, language):
    """Under each record is a table: names first, winners in bold, and the score last."""
    examples = re.findall(r"(?s)```record\n(.*?)```\s+((?:\|[^\n]*\n)+)", source(game, language))
    assert examples
    for record, table in examples:
        result = score(json.loads(record))
        bold = []
        for row in table.splitlines()[2:]:
            first, *_, last = (cell.strip() for cell in row.strip("|").split("|"))
            names = first.strip("*").split(" & ")
            points = int(re.sub(r"[^\d-]", "", last.replace("−", "-")))
            assert [result.scores[name] for name in names] == [points] * len(names), row
            bold += names if first.startswith("**") else []
        assert sorted(bold) == sorted(result.winners)


def reworded(language):
    with (TRANSLATIONS / language / "shared.po").open("rb") as file:
        return {message.id: message.string for message in read_po(file) if message.id}


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shared_server_rewords_all_that_speaks_of_a_laptop(language):
    ours, said = reworded(language), [(forms(text)[0], file) for text, file, _ in sentences()]
    assert ours.keys() == reworded("en").keys() <= {text for text, _ in said}
    assert [
        (text, file)
        for text, file in said
        if OF_A_LAPTOP.search(text) and text not in ours
        if not file.startswith(LAPTOP_FILES) and not text.startswith(LAPTOP_SENTENCES)
    ] == []
    for text, rewording in ours.items():
        assert placeholders(text) == placeholders(rewording) and not OF_A_LAPTOP.search(rewording)
