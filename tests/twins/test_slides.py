"""What each lesson says, at every table that a host can set."""

import re
from itertools import combinations, product
from xml.etree import ElementTree

import msgspec
import pytest

from host.games import GAMES
from host.games.assassin.deal import EXTRAS
from host.i18n.language import LANGUAGES
from host.web.board.scenes.lesson import read_subject
from host.web.common.content.lessons import facts_of, passages, slides_for, usual_facts
from tests.support.drawings import drawings
from tests.support.script import Script

CROWD = [f"Guest {n}" for n in range(30)]
OPTIONS = {
    "amours": [{"chosen_lovers": True}, {"remarriage_breaks_ties": True, "chosen_lovers": False}],
    "assassin": [{"rounds": 5}, {"rounds": None}],
    "candyman": [{"rounds": 1.0}, {"target": 30}],
}
CASTS = {"assassin": [{"without": some} for n in range(4) for some in combinations(EXTRAS, n)]}


def said(rules, players, without=(), **options):
    game = Script(CROWD[:players]).start(rules, **options).game
    slides = slides_for(passages(rules, "en"), facts_of(game, {"without": without}))
    return " ".join(slide.text.striptags() for slide in slides)


def every_table(rules):
    script, (fewest, most) = Script(CROWD), GAMES[rules].ABOUT.players
    for count, options in product(range(fewest, min(most, 10) + 1), [{}, *OPTIONS.get(rules, [])]):
        script.start(rules, CROWD[:count], **options)
    return script


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", GAMES)
def test_every_table_gets_five_to_seven_short_slides_alike_on_both_sides(rules, language, twin):
    script, lesson = every_table(rules), passages(rules, language)
    for cast in CASTS.get(rules, [{}]):
        for phone in twin.call("lessons", script.entries, msgspec.to_builtins(lesson), cast):
            game, told = read_subject(phone["subject"])
            slides = slides_for(lesson, facts_of(script.evening.games[game], told))
            assert phone["slides"] == [
                {"title": each.title, "picture": each.picture, "text": each.text} for each in slides
            ]
            assert 5 <= len(slides) <= 7 and len(phone["subject"]) <= 60
            for text in (slide.text.striptags() for slide in slides):
                assert 1 <= len(re.findall(r"\.( |$)", text)) <= 2 and len(text) < 240, text
                assert not re.search(r"[*{\[\]]| [,.]", text), text


@pytest.mark.parametrize("rules", GAMES)
def test_both_languages_have_the_same_drawings_at_the_same_tables(rules):
    def headings(language):
        return [(h.picture, h.when) for each in passages(rules, language) for h in each.headings]

    assert all(headings(language) == headings("en") for language in LANGUAGES)


def test_every_drawing_and_all_its_parts_are_in_the_file_that_phones_keep(app, stranger):
    folder = f"/static/{app.extensions['temoin'].assets.version}"
    assert "lessons.svg" in stranger.get(f"{folder}/files.json").json
    response = stranger.get(f"{folder}/lessons.svg")
    assert "immutable" in response.headers["Cache-Control"]
    nodes = list(ElementTree.fromstring(response.text).iter())
    ids = [node.get("id") for node in nodes if node.get("id")]
    parts = {node.get("href")[1:] for node in nodes if node.get("href")}
    shown = {h.picture for rules in GAMES for each in passages(rules, "en") for h in each.headings}
    assert sorted(ids) == sorted(parts | shown)


@pytest.mark.parametrize("rules", GAMES)
def test_a_guest_gets_the_drawings_of_one_game_whole_and_no_other(rules, stranger):
    own = drawings(stranger, f"games/{rules}/lesson.svg")
    parts = set(re.findall(r'href="#([^"]+)"', b"".join(own.values()).decode()))
    shown = {h.picture for each in passages(rules, "en") for h in each.headings}
    assert set(own) == parts | shown
    assert own.items() <= drawings(stranger, "lessons.svg").items()


def test_cupid_is_taught_only_to_an_odd_number():
    assert "Cupid" in said("amours", 9) and "Cupid" not in said("amours", 10)


def test_the_variants_of_amours_change_its_lesson():
    usual, chosen = said("amours", 8), said("amours", 8, chosen_lovers=True)
    assert "Two meetings" in usual and "three meetings" not in usual
    assert "three meetings" in chosen and "secret lover" not in chosen
    assert "latest wedding" in usual
    assert "latest wedding" not in said("amours", 8, remarriage_breaks_ties=True)


@pytest.mark.parametrize("players", range(4, 10))
def test_the_cast_and_the_officers_mistakes_follow_the_table(players):
    text, game = said("assassin", players), Script(CROWD[:players]).start("assassin").game
    allowed = ["no mistake", "one mistake", "two mistakes"][game.table.state.mistakes_left]
    assert re.findall(r"\w+ mistakes?", text) == [allowed]
    assert {role in text for role in ("accomplice", *EXTRAS)} == {players >= 6}


def test_a_role_that_is_left_out_is_not_taught():
    text = said("assassin", 8, without=["knight", "idiot"])
    assert [role for role in EXTRAS if role in text] == ["queen"]


def test_candyman_ends_where_the_host_said_or_else_where_the_rules_do():
    for options in ({}, {"rounds": 5}, {"rounds": 1, "target": 9}):
        game = Script(CROWD[:5]).start("candyman", **options).game.table.state
        figures = re.findall(r"\d+", said("candyman", 5, **options))
        assert figures == [str(game.rounds), str(game.target)]


def test_the_card_games_count_for_the_table():
    for players, hand in {3: 17, 4: 12, 5: 10}.items():
        assert f"your {hand} cards" in said("magie", players)
    for players, (laid, hits) in {2: (7, 4), 3: (10, 5), 4: (13, 7), 5: (16, 8)}.items():
        assert re.findall(r"\d+", said("contrats", players)) == [str(laid), str(hits)]


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("rules", GAMES)
def test_the_guide_opens_on_the_slides(rules, language, stranger):
    before_the_menu = stranger.get(f"/rules/{rules}?lang={language}").text.split('"contents"')[0]
    slides = slides_for(passages(rules, language), usual_facts(rules))
    assert 5 <= len(slides) <= 7 and all(slide.text in before_the_menu for slide in slides)
