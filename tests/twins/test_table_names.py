"""Games that go on at once never share a name, in either twin, however they were started."""

import random

import pytest

from host.cli.demo import NAMES
from host.common.refusal import Refusal
from tests.support.script import Script
from tests.support.table_names import start
from tests.support.trace import trace_log


@pytest.fixture
def script(twin):
    written = Script()
    yield written
    assert twin.call("traceLog", written.entries) == trace_log(written.entries)


def names(script):
    return [game.table_name for game in script.evening.games.values()]


def test_a_game_that_its_title_tells_from_the_others_has_no_name(script):
    start(script)
    script.play("stop")
    start(script), start(script, "candyman")
    assert names(script) == ["", "", ""]


@pytest.mark.parametrize("stored", [None, 7, ["x"], " ", "a\nb", "W" * 61])
def test_two_games_alike_are_numbered_whatever_their_entries_hold(stored, script):
    start(script), start(script, table=stored, rematch=stored)
    assert names(script) == ["Table 1", "Table 2"]


def test_two_phones_that_chose_the_same_name_are_told_apart(script):
    for table in ["Table 1", "Table 1", "Terrasse", "Terrasse", "Terrasse"]:
        start(script, table=table)
    assert names(script) == ["Table 1", "Table 2", "Terrasse", "Terrasse (2)", "Terrasse (3)"]


def test_a_game_that_arrives_after_the_one_beside_it_ended_is_still_told_from_it(script):
    began = start(script).done[0].entry.at
    script.play("stop")
    start(script, at=began)
    assert names(script) == ["Table 1", "Table 2"]


def test_a_rematch_keeps_the_name_even_after_a_late_correction(script):
    first = start(script, "magie")
    script.write("table", game=first.id, table="Véranda")
    won = script.play("win", player=NAMES[0])
    script.step("amend", target=won, event={"type": "win", "player": NAMES[1]}, at=4 * 10**12)
    start(script, "magie", rematch=first.id)
    assert names(script) == ["Véranda", "Véranda"]


def test_a_game_that_resumes_gives_way_to_the_one_that_took_its_name(script):
    first = start(script, table="Table 1")
    script.play("stop")
    start(script, rematch=first.id)
    script.game = first
    script.undo()
    assert names(script) == ["Table 1 (2)", "Table 1"]


@pytest.mark.parametrize("typed", [None, 7, " ", "a\nb", "W" * 61])
def test_a_bad_name_is_refused_and_changes_nothing(typed, script):
    game = start(script, table="Salon")
    script.entries.append(entry := script.draft("table", game=game.id, table=typed))
    with pytest.raises(Refusal):
        script.evening.apply(entry)
    assert names(script) == ["Salon"]


@pytest.mark.parametrize("seed", range(6))
def test_whatever_happens_running_games_are_told_apart(seed, script):
    rng = random.Random(seed)
    start(script)
    for _ in range(60):
        game = script.game = rng.choice(list(script.evening.games.values()))
        table = rng.choice(["", "", "Table 1", "Table 2", "Salon", "Salon (2)"])
        match rng.randrange(5):
            case 0:
                start(script, rng.choice(["assassin", "magie"]), table=table, rematch=game.id)
            case 1:
                script.write("table", game=game.id, table=table)
            case 2:
                script.write("shelve", game=game.id, shelved=not game.shelved)
            case _:
                script.undo() if game.table.state.over else script.play("stop")
        running = script.evening.running()
        named = [each.table_name for each in running if each.table_name]
        assert len(set(named)) == len(named)
        rules = [each.rules for each in running]
        assert all(each.table_name or rules.count(each.rules) == 1 for each in running)
