"""A game that is dealt ahead changes no page until it is opened."""

import re

import pytest

from host.cli.demo import NAMES
from host.common.randomness import new_token
from host.web.board.panels import tables_on_show
from host.web.board.scenes import SCENES
from tests.support.prepared import deal_ahead, move_to
from tests.support.programme import MIXED
from tests.support.room import BOARD, Room
from tests.support.script import Script, whole_evening

DOOR = "d" * 26
SHEETS = ("souvenir", "certificates", "scores.csv")


@pytest.fixture(autouse=True)
def _still_clock(monkeypatch):
    monkeypatch.setattr("time.time", lambda: 1_800_000_000.0)


def playing():
    script = whole_evening()
    script.start("candyman", NAMES[:6]).step("deal", order=list(range(6)))
    return script


def public_pages(room, stranger):
    """Each whole, with the headers that set its pace."""
    script = room.script
    guests = [f"/s/{script.token(name)}" for name in script.ids]
    below = [f"{guests[0]}{rest}" for rest in ("/announce", "/certificates", "?skip=1")]
    sheets = {sheet: room.get(f"/print/{script.id}/{sheet}") for sheet in SHEETS}
    pages = {path: stranger.get(path) for path in (f"/b/{BOARD}", f"/d/{DOOR}", *guests, *below)}
    assert all(pages[path].status_code == 200 for path in pages.keys() - set(below))
    return {
        path: (page.status_code, page.headers.get("Temoin-Poll"), page.text)
        for path, page in (pages | sheets).items()
    }


def furnished(script, organiser):
    script.write("door", token=DOOR)
    script.write("opening", open=True)
    return Room(script, organiser)


@pytest.mark.parametrize("evening", [Script, whole_evening, playing])
@pytest.mark.parametrize("scene", ["", *SCENES])
def test_no_public_page_changes_with_a_prepared_game(evening, scene, organiser, stranger):
    room = furnished(script := evening(), organiser)
    script.write("show", scene=scene, subject=script.game.id if script.game else "amours")
    without = public_pages(room, stranger)
    game = deal_ahead(script, NAMES[:11])
    script.step("seat", seat=NAMES[0], guest=NAMES[12])
    assert 'class="ink-role' in room.get(f"/print/{script.id}/ink").text
    assert public_pages(room, stranger) == without
    move_to("open", script, game)
    assert public_pages(room, stranger) != without
    move_to("prepared", script, game)
    assert public_pages(room, stranger) == without


@pytest.mark.parametrize("scene", ["table", "introductions", "lesson"])
def test_it_cannot_be_put_on_the_television(scene, organiser):
    room = Room(script := Script(), organiser)
    game = deal_ahead(script, NAMES[:8])
    usual = room.board().text
    script.write("show", scene=scene, subject=game.id)
    assert room.board().text == usual


def test_once_opened_it_is_newer_than_the_games_played_meanwhile(organiser):
    room = Room(script := Script(NAMES[:8]), organiser)
    game = deal_ahead(script, NAMES[:8])
    script.start("magie", NAMES[:3]).play("win", player="Anaïs")
    script.write("show", scene="finale")
    assert room.get(f"/b/{BOARD}").headers["Temoin-Scene"] == "finale"
    move_to("open", script, game)
    assert room.get(f"/b/{BOARD}").headers["Temoin-Scene"] == ""
    assert tables_on_show(script.evening) == [game]
    text = room.guest("Anaïs").text
    assert text.index("Love and Betrayal") < text.index("White Magic")


def test_the_door_treats_its_players_as_having_no_secret_yet():
    script = Script()
    game, guest = deal_ahead(script, NAMES[:8]), script.ids["Hugo"]
    script.write("admit", guest=guest, browser=new_token())
    assert (script.evening.secrets_of(guest), game.notes) == ([], [])
    move_to("open", script, game)
    assert script.evening.secrets_of(guest) == [game]


def test_all_its_tables_print_as_one_job_that_each_story_notes_once(organiser):
    names = [f"Invité {n}" for n in range(18)]
    room = Room(script := Script(names), organiser)
    script.write("programme", programme=MIXED)
    tables = [deal_ahead(script, part) for part in (names[:8], names[8:])]

    def noted():
        entries = organiser.get(f"/api/evenings/{script.id}/entries").json["entries"]
        return [entry["game"] for entry in entries if entry["kind"] == "ink"]

    main = room.get(f"/print/{script.id}/programme").text
    assert f'href="/#/e/{script.id}/sealed"' in main and "ink-role" not in main
    assert noted() == []
    visit = re.search(r'data-visit="(\w+)"', room.get(f"/print/{script.id}/ink").text)[1]
    assert room.paper(f"ink?visit={visit}").texts(".ink-name") == names
    assert noted() == [game.id for game in tables]
    assert room.paper(f"ink?guest={script.ids[names[9]]}").texts(".ink-name") == [names[9]]
    assert noted()[2:] == [tables[1].id]


def test_with_no_prepared_game_that_job_is_empty(organiser):
    room = Room(playing(), organiser)
    assert "not dealt yet" in room.get(f"/print/{room.script.id}/ink").text
