"""The help's Markdown, against the sentences of the screens."""

import re
from functools import cache

import pytest

from host.i18n.language import LANGUAGES, catalogue
from host.web.common.content.prose import new_parser, read_prose
from host.web.guide.help import INDEX, page_names, source
from tests.support.translations import OF_A_LAPTOP
from tools.messages import sentences

TRANSLATED = sorted(LANGUAGES.keys() - {"en"})
each_page = pytest.mark.parametrize("page", page_names())
each_kind = pytest.mark.parametrize("shared", [False, True], ids=["laptop", "server"])


@cache
def on_screen():
    drawn_in = ("static/", "templates/", "host/web/guest/", "host/games/")
    return {text for text, file, _ in sentences() if file.startswith(drawn_in)}


def labels(text):
    """What is in bold."""
    found = re.findall(r"(?s)<strong>(.*?)</strong>", new_parser().render(text))
    return [label.replace("\n", " ") for label in found]


def test_a_label_is_found_across_lines_and_with_its_question_mark():
    assert labels("Tap **Who has\narrived?** or **More**.") == ["Who has arrived?", "More"]


@each_page
@each_kind
def test_every_button_that_the_help_names_is_on_a_screen(page, shared):
    english = labels(source(page, "en", shared))
    assert [label for label in english if label not in on_screen()] == []
    for language in LANGUAGES:
        shown = list(map(catalogue(language, shared).gettext, english))
        assert labels(source(page, language, shared)) == shown, language


@each_page
@pytest.mark.parametrize("language", LANGUAGES)
def test_every_pair_of_stars_makes_bold(page, language):
    assert "*" not in new_parser().render(read_prose("help", language, page or INDEX))


@each_page
@pytest.mark.parametrize("language", TRANSLATED)
def test_a_page_has_the_same_shape_in_every_language(page, language):
    def shape(code):
        marks = r"(?m)^#+ |\]\([^)]+\)|^\d+\. |^- |<!--.*-->|`[^`\n]+`"
        return re.findall(marks, read_prose("help", code, page or INDEX))

    assert shape(language) == shape("en")


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_index_lists_every_page_by_its_title(language):
    listed = re.findall(r"(?m)^- \[(.+)\]\((\w+)\.md\)$", source("", language, False))
    pages = filter(None, page_names())
    titles = [(source(page, language, False).splitlines()[0][2:], page) for page in pages]
    assert sorted(listed) == sorted(titles)


@each_page
@pytest.mark.parametrize("language", LANGUAGES)
def test_a_shared_server_says_nothing_of_a_laptop(page, language):
    text = re.sub(r"(?i)certificats? de mariage", "", source(page, language, True))
    assert not OF_A_LAPTOP.search(text)


@each_page
def test_french_has_its_no_break_spaces_and_apostrophes(page):
    text = re.sub(r"(?s)```.*?```|`.*?`|<!--.*?-->", "", read_prose("help", "fr", page or INDEX))
    assert re.findall(r".*(?:(?<!\xa0)[:;!?»]|«(?!\xa0)|').*", text) == []
