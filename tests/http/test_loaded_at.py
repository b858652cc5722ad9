"""A guest's page has no sign to compare. Without script it says when it was loaded."""

import re
from datetime import datetime

import pytest

from host.cli.demo import NAMES
from host.web.guest import page as route
from tests.support.room import Room
from tests.support.script import amours

EVENING = datetime(2027, 5, 15, 21, 34)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    monkeypatch.setattr(route, "now", lambda: int(EVENING.timestamp() * 1000))


def loaded(client, language):
    room = Room(script := amours(), client)
    page = room.get(f"/s/{script.token('Hugo')}?lang={language}").text
    return re.search(r'<noscript><p class="by-hand">(.*)</noscript>', page)[1]


@pytest.mark.parametrize(
    ("language", "told"),
    [("en", "Loaded: 15 May, 21:34. "), ("fr", "Page chargée le 15 mai, 21:34. ")],
)
def test_the_page_gives_the_day_and_the_time_in_the_guests_language(language, told, organiser):
    assert loaded(organiser, language).startswith(told)


def test_a_shared_server_names_its_time_zone(ana):
    assert f"21:34 ({EVENING.astimezone().tzname()})." in loaded(ana, "en")


def test_only_a_game_in_rounds_shows_a_number_over_the_role(organiser):
    script = amours().start("candyman", NAMES[:4])
    script.step("deal", order=[0, 1, 2, 3])
    games = Room(script, organiser).guest("Anaïs").all(".game")
    assert [game.texts(".round-number") for game in games] == [["Round 1"], []]
