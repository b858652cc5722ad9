"""The quick answers of each guide, and the way back to a guest's page."""

import re

import pytest

from host.games import GAMES
from host.i18n.language import LANGUAGES
from host.web.common.content.prose import new_parser
from host.web.guide.answers import read_answers

ANSWER = r'<li><a href="#([\w-]+)"><b>(.+?)</b> (.+?)</a></li>'
RULING = 'class="ruling"'


def guide(stranger, game, language, query=""):
    return stranger.get(f"/rules/{game}?lang={language}{query}").text


def section(page, name):
    """From that heading to the next."""
    [text] = re.findall(rf'(?s)<h[23] id="{name}">(.+?)(?:<h[23]|</article>)', page)
    return text


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("game", GAMES)
def test_a_guide_has_eight_to_twelve_short_answers_that_lead_to_sections(stranger, game, language):
    page = guide(stranger, game, language)
    answers = re.findall(ANSWER, page)
    assert 8 <= len(answers) <= 12
    for name, question, answer in answers:
        said = re.sub(r"<small.*?</small>|<.*?>", "", answer)
        assert question.endswith("?") and len(question) <= 60 and len(said) <= 75, question
        text = section(page, name)
        assert RULING in text or RULING not in answer, question


@pytest.mark.parametrize("game", GAMES)
def test_every_language_has_the_same_sections_and_rulings_for_its_answers(stranger, game):
    def shape(language):
        answers = re.findall(ANSWER, guide(stranger, game, language))
        return [(name, answer.count(RULING)) for name, _, answer in answers]

    assert all(shape(language) == shape("en") for language in LANGUAGES)


def test_a_ruling_of_ours_is_marked_and_the_authors_rule_is_not(stranger):
    answers = {
        asked: said for _, asked, said in re.findall(ANSWER, guide(stranger, "amours", "en"))
    }
    assert "our ruling" in answers["Can someone who is out be a witness?"]
    assert "our ruling" not in answers["Who may expose an affair?"]


@pytest.mark.parametrize("line", ["- [Why?](#nowhere) Because.", "- Why? Because."])
def test_an_answer_that_leads_nowhere_is_named(line):
    with pytest.raises(ValueError, match="Because"):
        list(read_answers(new_parser().parse(line), {"#weddings": "section-2"}))


@pytest.mark.parametrize(("query", "answers_first"), [("", False), ("&open=answers", True)])
def test_the_answers_come_before_the_lesson_only_from_a_game(stranger, query, answers_first):
    page = guide(stranger, "magie", "en", query)
    assert (page.index("Search the rules") < page.index("In one minute")) == answers_first


@pytest.mark.parametrize("path", ["/rules/", "/rules/amours"])
def test_each_page_of_rules_is_one_step_further_from_the_guests_page(stranger, path):
    page = stranger.get(f"{path}?back=2").text
    assert 'data-steps="2"' in page and 'name="back" value="3"' in page
    links = re.findall(r'href="(/rules/[^"]*)"', page)
    assert links and all(link.endswith("back=3") for link in links)


@pytest.mark.parametrize("back", ["", "0", "-1", "9999", "/s/token", "//elsewhere.test"])
def test_no_way_back_is_offered_without_a_number_of_steps(stranger, back):
    page = stranger.get("/rules/amours", query_string={"back": back})
    assert page.status_code == 200 and not re.search("Back to my page|back=", page.text)
