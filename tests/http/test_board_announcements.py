"""The television shows what guests announce, and who is awaited."""

from tests.support.room import BOARD, Room
from tests.support.script import amours

WEDDING = {"type": "wedding", "lovers": ["Anaïs", "Djamel"], "witnesses": ["Hugo", "Inès"]}
SAID = "Anaïs and Djamel are getting married. Witnesses: Hugo and Inès."
MINUTE = 1 / (24 * 60)


def announced(organiser, **deal):
    script = amours(**deal)
    fields = script.seats({"guest": "Anaïs", "event": WEDDING})
    script.write("announce", game=script.game.id, **fields)
    return script, Room(script, organiser)


def test_an_announcement_is_shown_until_it_is_answered(organiser):
    script, room = announced(organiser)
    assert room.board().texts(".announcements") == [f"{SAID} Djamel must answer."]
    script.step("event", event=WEDDING)
    assert room.board().texts(".announcements") == []


def test_it_reads_the_same_whether_or_not_they_are_lovers(organiser):
    script, room = announced(organiser)
    before = room.get(f"/b/{BOARD}").text
    script.step("deal", order=list(range(len(script.game.table.state.couples)))[::-1])
    assert script.lover("Anaïs") != "Djamel"
    assert room.get(f"/b/{BOARD}").text == before


def test_after_three_minutes_the_next_poll_says_that_a_host_will_finish_it(organiser, later):
    _script, room = announced(organiser)
    held = {"If-None-Match": room.get(f"/b/{BOARD}").headers["ETag"]}
    later(2 * MINUTE)
    assert organiser.get(f"/b/{BOARD}", headers=held).status_code == 304
    later(2 * MINUTE)
    assert "a host will finish this" in organiser.get(f"/b/{BOARD}", headers=held).text
