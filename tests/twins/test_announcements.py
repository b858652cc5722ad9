"""Announcements in the fold. Each scenario of `tests/data/scenarios/logs/` runs on both twins."""

import json

import pytest

from host.cli.demo import NAMES
from host.evening.announcements import MOST_OPEN, WAIT
from tests.support.data import SCENARIOS
from tests.support.script import amours
from tests.support.trace import trace_log

WEDDING = {"type": "wedding", "lovers": ["Anaïs", "Djamel"], "witnesses": ["Hugo", "Inès"]}
LOGS = sorted((SCENARIOS / "logs").glob("*.json"))


def announce(script, guest, event):
    fields = script.seats({"guest": guest, "event": event})
    return script.write("announce", game=script.game.id, **fields)


def alike(twin, script):
    assert twin.call("traceLog", script.entries) == trace_log(script.entries)


def write(script, written):
    """A scenario's entry. Its `target` is the index of an earlier one."""
    kind = written.pop("kind")
    if kind in ("announce", "answer"):
        return script.write(kind, game=script.game.id, **script.seats(written))
    return script.step(kind, **written)


@pytest.mark.parametrize("file", LOGS, ids=lambda file: file.stem)
def test_a_scenario_gives_the_expected_game(file, twin):
    scenario = json.loads(file.read_text(encoding="utf-8"))
    script, ids = amours(scenario["players"]), []
    for entry in scenario["entries"]:
        target = {"target": ids[entry["target"]]} if "target" in entry else {}
        ids.append(write(script, entry | target))
    game = script.game
    assert scenario["expect"] == {
        "announcements": [each.outcome for each in game.announcements.made.values()],
        "out": [script.name(seat) for seat in game.table.result().out],
        "notes": [note.kind for note in game.notes],
        "contradicted": bool(game.table.deal.contradicted_by),
    }
    alike(twin, script)


def test_an_announcement_moves_nothing_and_stands_for_three_minutes():
    script = amours()
    game = script.game
    before = (game.head, game.mark, game.table)
    made = game.announcements.made[announce(script, "Anaïs", WEDDING)]
    assert (game.head, game.mark, game.table) == before
    assert made.awaited == (script.ids["Djamel"],)
    assert game.announcements.standing(made.entry.at + WAIT - 1) is made
    assert game.announcements.standing(made.entry.at + WAIT) is None
    assert game.announcements.open == [made]


def test_after_a_denial_the_accuser_is_awaited():
    script = amours()
    made = announce(script, "Anaïs", {"type": "divorce", "accuser": "Anaïs", "named": "Chloé"})
    script.write("answer", game=script.game.id, target=made, answer="denied")
    assert script.game.announcements.made[made].awaited == (script.ids["Anaïs"],)


def test_an_event_keeps_its_announcer_until_it_is_corrected_into_another():
    script = amours()
    announcements = script.game.announcements
    made = announcements.made[announce(script, "Anaïs", WEDDING)]
    target = script.step("event", event=WEDDING)
    script.undo()
    script.redo()
    script.step("amend", target=target, event=WEDDING | {"witnesses": ["Hugo", "Gaëlle"]})
    assert announcements.behind(script.game.table) is made
    script.step("amend", target=target, event=WEDDING | {"lovers": ["Anaïs", "Félix"]})
    assert announcements.behind(script.game.table) is None


@pytest.mark.parametrize(
    "event",
    [
        None,
        {"type": "stop"},
        {"type": "leave", "player": "Anaïs", "with_spouse": True},
        WEDDING | {"witnesses": ["Hugo", "Hugo"]},
        WEDDING | {"lovers": NAMES[:2]},
    ],
)
def test_what_cannot_be_announced_is_kept_in_the_log_and_ignored(event, twin):
    script = amours()
    announce(script, "Anaïs", event)
    script.write("answer", game=script.game.id, target=script.entries[-1]["id"], answer="aside")
    assert script.game.announcements.made == {}
    alike(twin, script)


def test_only_so_many_stay_open(twin):
    script = amours()
    for accuser in NAMES[:6]:
        for named in NAMES[6:10]:
            announce(script, accuser, {"type": "divorce", "accuser": accuser, "named": named})
    outcomes = [each.outcome for each in script.game.announcements.made.values()]
    assert outcomes == ["lapsed"] * (24 - MOST_OPEN) + [None] * MOST_OPEN
    alike(twin, script)


def test_the_hosts_last_word_on_announcing_stands(twin):
    script = amours()
    assert script.game.announcements.allowed
    script.write("announcing", game=script.game.id, allowed=False, at=9)
    script.write("announcing", game=script.game.id, allowed=True, at=5)
    assert not script.game.announcements.allowed
    alike(twin, script)
