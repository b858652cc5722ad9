"""A lesson on the board, and on a guest's page."""

import pytest

from host.cli.demo import NAMES
from host.common.randomness import new_token
from host.i18n.language import LANGUAGES
from host.web.board import bilingual
from tests.support.room import BOARD, Room, read
from tests.support.script import Script


@pytest.fixture
def room(organiser):
    return Room(Script(NAMES[:7]).start("assassin", rounds=3), organiser)


def show(room, step, subject=None):
    room.script.write("show", scene="lesson", subject=subject or room.script.game.id, step=step)
    return room.board()


def test_the_board_shows_the_slide_that_the_phone_names(room):
    assert show(room, 0).texts("h2") == ["A wink kills"]
    board = show(room, 4, f"{room.script.game.id}?without=knight")
    assert board.texts("h2") == ["The queen"] and board.texts("aria-current") == ["5"]
    assert board.all("use")[0].attributes["href"].endswith("/lessons.svg#assassin-kiss")
    assert "after round 3" in show(room, 10_000).text


def test_the_board_can_teach_in_both_languages_and_without_a_table(room):
    show(room, 5, "amours")
    board = read(room.get(f"/b/{BOARD}?lang=fr&both"))
    assert board.texts("h2") == ["Le Cupidon noir The Black Cupid"]
    assert "En nombre impair With an odd number of players" in board.text


def test_a_third_language_does_not_crowd_a_board_that_shows_two(room, monkeypatch):
    monkeypatch.setattr(bilingual, "LANGUAGES", {**LANGUAGES, "de": "Deutsch"})
    show(room, 5, "amours")
    board = read(room.get(f"/b/{BOARD}?lang=fr&both"))
    assert board.texts("h2") == ["Le Cupidon noir The Black Cupid"]


def test_the_board_comes_back_when_play_begins_or_there_is_nothing_to_teach(room):
    assert show(room, 1).all(".lesson")
    room.script.step("deal", order=list(range(7)))
    assert not room.board().all(".lesson")
    assert show(room, 1).all(".lesson")
    room.script.write("shelve", game=room.script.game.id, shelved=True)
    assert not room.board().all(".lesson")
    assert not show(room, 1, "<b>?&=").all(".lesson")


def test_a_lesson_outlasts_who_comes_and_goes_but_not_the_game(room):
    script = room.script
    show(room, 1)
    for name in ("Zoé", "Noé"):
        script.ids[name] = script.write("guest", name=name, token=new_token())
    script.play("join", player="Zoé")
    script.play("leave", player="Basile")
    script.step("seat", seat="Chloé", guest="Noé")
    assert room.board().all(".lesson")
    script.play("stop")
    assert not room.board().all(".lesson")


def test_a_guest_finds_the_lesson_open_until_the_deal_and_then_for_the_cast_dealt(room):
    [fold] = room.guest("Chloé").all(".minute")
    assert "open" in fold.attributes and len(fold.all(".slide")) == 7
    assert "one mistake" in fold.text and not fold.all("path")
    room.script.step("deal", order=list(range(7)), without=["idiot"])
    [fold] = room.guest("Chloé").all(".minute")
    assert "open" not in fold.attributes and "idiot" not in fold.text


def test_a_guest_who_leaves_changes_the_lesson(organiser):
    room = Room(Script(NAMES[:6]).start("assassin"), organiser)
    assert "accomplice" in room.guest("Chloé").texts(".minute")[0]
    room.script.play("leave", player="Basile")
    assert "accomplice" not in room.guest("Chloé").texts(".minute")[0]


def test_a_guest_fetches_the_drawings_of_their_own_game_alone(organiser):
    room = Room(Script().start("candyman"), organiser)
    used = [
        use.attributes["href"].split("#") for use in room.guest("Hugo").all(".slides")[0].all("use")
    ]
    [file] = {file for file, _ in used}
    drawings = room.get(file).text
    assert all(f'id="{name}"' in drawings for _, name in used) and "amours-" not in drawings
