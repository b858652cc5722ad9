"""An evening's one date and hour, on the phone and on paper."""

import re
from dataclasses import asdict
from datetime import UTC, datetime

import pytest

from host.evening.views.schedule import hour_of, played_at, programme_of
from tests.support.programme import MEAL, PROGRAMME, ROUND, planned
from tests.support.room import Room
from tests.support.script import amours, whole_evening

FIRST_OF_MAY = 20939  # In 2027.


def scheduled(twin, script):
    evening = script.evening
    programme = programme_of(evening)
    ours = [hour_of(evening), programme and asdict(programme), played_at(evening)]
    assert twin.call("schedule", script.entries) == ours
    return programme


def hours(programme):
    return [(programme.start + each.start, each.pause) for each in programme.rounds]


@pytest.mark.parametrize(
    ("invited", "stored", "expected"),
    [
        (None, None, [(1215, None)]),
        (1140, None, [(1155, None)]),
        (0, None, [(15, None)]),
        (None, 1260, [(1275, None)]),
        (1260, 1260, [(1275, None)]),
        (1140, 1200, [(1155, None)]),  # Nobody chose 20:00.
        (1140, 1260, [(1140, "break"), (1275, None)]),  # Its games stay where the host put them.
        (1380, 30, [(1380, "break"), (1440 + 45, None)]),
        (1260, 1140, [(1275, None)]),  # No game starts before the guests have come.
    ],
)
def test_a_programme_starts_at_the_evenings_hour(invited, stored, expected, twin):
    script = planned(PROGRAMME | {"start": stored})
    script.write("invitation", start=invited)
    programme = scheduled(twin, script)
    assert hours(programme) == expected
    assert programme.minutes - programme.rounds[-1].start == 60 - 15


def test_setting_a_game_up_is_not_playing_it(twin):
    script = amours()
    scheduled(twin, script)
    assert played_at(script.evening) is None
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Gaëlle"])
    first = script.entries[-1]["at"]
    script.play("divorce", accuser="Inès", named="Léon", confessed=True)
    scheduled(twin, script)
    assert played_at(script.evening) == first


def test_the_printed_programme_has_the_date_the_hour_and_the_meal(organiser):
    script = planned(PROGRAMME | {"start": None, "minutes": 120, "rounds": [ROUND, MEAL]})
    script.write("invitation", day=FIRST_OF_MAY, start=18 * 60 + 30)
    sheet = Room(script, organiser).paper("programme?lang=fr").all(".plan")[0]
    assert "1 mai 2027 · 18:30 – 20:30" in sheet.text
    assert sheet.texts("dt") == ["18:45 30 min", "19:15 60 min"]
    assert sheet.texts("dd")[1] == "Repas"


def dates(room, query=""):
    texts = (room.paper(sheet + query).text for sheet in ("souvenir", "certificates"))
    return {date for text in texts for date in re.findall(r"\w+ \d+, 20\d\d|\d+ \w+ 20\d\d", text)}


def test_keepsakes_bear_the_hosts_date_else_the_night_that_the_phone_tells(organiser):
    room = Room(script := whole_evening(), organiser)
    for entry in script.entries:
        entry["at"] = int(datetime(2027, 6, 15, 18, tzinfo=UTC).timestamp() * 1000)
    assert dates(room, f"?lang=fr&day={FIRST_OF_MAY + 1}") == {"2 mai 2027"}
    unaided = dates(room, "?lang=fr")
    assert len(unaided) == 1 and "juin" in min(unaided)
    for nonsense in ("", "-1", "x", "9" * 30):
        assert dates(room, f"?lang=fr&day={nonsense}") == unaided
    script.write("invitation", day=FIRST_OF_MAY)
    assert dates(room, f"?lang=fr&day={FIRST_OF_MAY + 1}") == {"1 mai 2027"}
    own = organiser.get(f"/s/{script.token('Anaïs')}?certificates&lang=fr", follow_redirects=True)
    assert "1 mai 2027" in own.text
