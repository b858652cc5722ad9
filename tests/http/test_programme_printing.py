"""The one print job, and a rehearsal's mark on all that the laptop draws."""

import re
from collections import Counter, defaultdict
from xml.etree import ElementTree

import pytest

from host.games import GAMES
from tests.support.programme import MIXED, NOTHING, PROGRAMME, ROUND, planned
from tests.support.script import Script, amours, whole_evening


@pytest.fixture
def get(organiser):
    def page(script, path):
        organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
        return organiser.get(path if path[0] == "/" else f"/print/{script.id}/{path}")

    return page


def titles(page):
    return Counter(re.findall(r"<h2>(.*?)</h2>", page))


def test_each_table_gets_its_rules_card_and_a_kit_of_its_size(get):
    page = get(planned(MIXED), "programme").text
    found = titles(page)
    assert [found[game] for game in ("Love and Betrayal", "White Magic, Black Magic")] == [2, 1]
    assert found["Citizen"] == (15 - 2) + (10 - 2)
    assert page.count('aria-label="Double ring"') == 3 + 2
    assert (page.count('class="slip"'), page.count("kit-mat")) == (13, 2)
    assert "contrats-face" not in page


def test_what_the_host_has_is_left_out_and_stays_on_the_list(get, organiser):
    script = planned(MIXED)
    page = get(script, "programme?without=magie&without=slips&backs=1").text
    assert "kit-mat" not in page and 'class="slip"' not in page and "cards backs" not in page
    assert "Packs of White Magic" in page and titles(page)["Citizen"] == 21
    assert 'href="?without=slips&amp;backs=1"' in page
    assert "printed" not in organiser.get(f"/api/evenings/{script.id}/entries").text


def test_it_prints_before_any_name_is_typed_and_warns_of_a_longer_list(get):
    assert titles(get(planned(MIXED, names=[]), "programme").text)["What to bring"] == 1
    assert "is for 10 guests, and your list has 13" in get(planned(PROGRAMME), "programme").text
    assert get(Script(), "programme").status_code == 404


def test_it_takes_a_wifi_code_as_the_slips_do(get, organiser):
    script = planned(PROGRAMME)
    assert "slip-wifi" not in get(script, "programme").text
    assert (
        "slip-wifi" in organiser.post(f"/print/{script.id}/programme", data={"network": "A"}).text
    )


def test_no_kit_draws_with_another_kits_shapes(get):
    every = ROUND | {
        "games": list(GAMES),
        "tables": {g: [r.ABOUT.players[0]] for g, r in GAMES.items()},
    }
    page = get(planned(PROGRAMME | {"rounds": [every]}), "programme").text
    shapes = defaultdict(set)
    for svg in re.findall(r"(?s)<defs>.*?</defs>", page):
        for shape in ElementTree.fromstring(svg).iterfind(".//*[@id]"):
            shape.tail = None
            shapes[shape.get("id")].add(ElementTree.tostring(shape))
    used = set(re.findall(r'<use href="#(kit-[^"]+)"', page))
    assert len(used) > 10 and [name for name in used if len(shapes[name]) != 1] == []


def test_hundreds_of_pages_are_refused_with_a_way_out(get):
    decks = ROUND | {"games": ["contrats"], "tables": {"contrats": [5] * 40}}
    script = planned(PROGRAMME | {"guests": 200, "behind": NOTHING, "rounds": [decks]})
    page = get(script, "programme").text
    assert "at most 300 pages" in page and "40 copies · 640 pages" in page
    assert 'class="sheet' not in page.replace('class="sheets', "")
    assert titles(get(script, "programme?without=contrats").text)["Contracts"] == 40


@pytest.mark.parametrize("pretend", [True, False])
def test_a_rehearsal_is_marked_on_the_board_the_guests_pages_and_every_sheet(pretend, get):
    past, love = whole_evening(), amours()
    past.write("board", token="b" * 26)
    past.write("programme", programme=PROGRAMME)
    for script in (past, love):
        script.entries[0]["rehearsal"] = pretend
    for path in (f"/b/{'b' * 26}", f"/s/{past.token('Hugo')}"):
        assert ("Rehearsal with pretend guests" in get(past, path).text) is pretend
    sheets = ["slips", "souvenir", "certificates", "programme?without=rules&without=magie"]
    for script, path in [*((past, each) for each in sheets), (love, f"ink/{love.game.id}")]:
        stamps = re.findall(
            r'<section (data-stamp="Rehearsal" )?class="sheet', get(script, path).text
        )
        assert {bool(stamp) for stamp in stamps} == {pretend}, path
