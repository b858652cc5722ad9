"""Each game counts once, and results come in the order in which they arrived."""

import pytest

from host.cli.demo import NAMES
from tests.support.room import Room
from tests.support.script import Script

HOUR = 3_600_000


def rematch(script, follows, players=NAMES[:4], **fields):
    seats = script.seats(list(players))
    return script.draft("game", game="candyman", players=seats, rematch=follows, **fields)


def refusals(client, script, *entries):
    body = {"entries": [*script.entries, *entries]}
    answer = client.post(f"/api/evenings/{script.id}/entries", json=body)
    return [refusal["code"] for refusal in answer.json["refused"]]


@pytest.fixture
def script():
    script = Script().start("candyman", NAMES[:4])
    script.play("stop")
    return script


def test_a_rematch_that_did_not_see_the_first_is_refused_with_its_own_rematch(script, organiser):
    first, second = (rematch(script, script.game.id, saw=[]) for _ in range(2))
    third = rematch(script, second["id"], saw=[])
    assert refusals(organiser, script, first, first, second, third) == ["clash", "unknown_game"]
    assert refusals(organiser, script, second | {"saw": [first["id"]]}, third) == []


def test_a_rematch_of_other_players_or_after_one_put_away_or_from_a_backup_is_kept(
    script, organiser
):
    follows = script.game.id
    first = rematch(script, follows, saw=[])
    assert not refusals(
        organiser,
        script,
        first,
        rematch(script, follows, NAMES[4:8], saw=[]),
        script.draft("shelve", game=first["id"], shelved=True),
        rematch(script, follows, saw=[]),
        rematch(script, follows),
    )


def test_a_clock_that_is_ahead_does_not_pin_its_game_as_the_last_result(organiser):
    script = Script()
    room = Room(script, organiser)
    for winner, ahead in (("Anaïs", HOUR), ("Basile", 0)):
        script.start("assassin", NAMES[:4], rounds=1)
        script.play("round", police=winner, assassin="Chloé", winner="police")
        script.entries[-1]["at"] += ahead
        assert room.guest("Djamel").texts(".victors") == [f"{winner} wins!"]
        assert winner in room.board().all(".results")[0].text
    script.entries.append(
        script.draft("game", game="candyman", players=script.seats(list(NAMES[:4])), at=0)
    )
    assert room.guest("Djamel").all(".victors") == []
