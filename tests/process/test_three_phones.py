"""Three phones write at once, through a network that drops, repeats, delays and reorders."""

import json
import random
from collections import Counter

import pytest

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.laptop import ROOT
from tests.support.script import Script
from tools.build import run_deno

SEEDS = 4


def random_entry(rng, script):
    game = rng.choice(list(script.evening.games))
    a, b, c = rng.sample(list(script.ids.values()), 3)
    sales = {"buyers": [c], "accused": [], "caught": True}
    played = {"type": "round", "candyman": a, "police": b, **sales}
    rounds = [script.draft("event", game=game, event=played)] * 3
    return rng.choice(
        [*rounds, script.draft("undo", game=game), script.draft("rename", guest=a, name=b)]
    )


def simulate(laptop, script, turns, rng):
    """Checks that nothing is lost or doubled, and all agree. Returns the outcome and the log."""
    laptop.send(script)
    plan = {
        "address": f"http://127.0.0.1:{laptop.port}",
        "cookie": laptop.cookie,
        "evening": script.id,
        "turns": turns,
        "dice": [rng.random() for _ in range(20_000)],
    }
    command = ("run", "--allow-net=127.0.0.1", "tests/support/deno/three_phones.ts")
    outcome = json.loads(run_deno(ROOT, *command, given=json.dumps(plan)))

    entries = laptop.entries(script.id)
    log = [entry["id"] for entry in entries]
    assert sorted(log[len(script.entries) :] + outcome["discarded"]) == sorted(outcome["written"])
    scores = [list(game.table.result().scores.values()) for game in Evening(entries).games.values()]
    # Each phone as it stands, and as it would reopen.
    assert outcome["states"] == [{"log": log, "outbox": [], "scores": scores}] * 6
    assert set(outcome["faults"]) == {"repeated", "answer lost", "request lost"}
    return outcome, entries


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_entry_is_applied_once_or_put_to_the_organiser_and_all_agree(seed, laptop):
    rng, script = random.Random(seed), Script(NAMES[:5])
    for _ in range(3):
        script.start("candyman", rounds=99, target=999)
    outcome, _ = simulate(laptop, script, [random_entry(rng, script) for _ in range(90)], rng)
    assert outcome["discarded"]


def two_groups():
    names = [f"Guest{number}" for number in range(30)]
    script = Script(names)
    for group in (names[:15], names[15:]):
        script.start("amours", group)
        script.play("couples", pairs=[group[at : at + 2] for at in range(0, 14, 2)])
        script.step("deal", order=list(range(7)))
    return script


def test_guests_announce_in_two_groups_while_hosts_come_in_and_out_of_range(laptop):
    met = Counter()
    for seed in range(SEEDS):
        rng, script = random.Random(seed), two_groups()
        kinds = rng.choices(["guests", "host", "range"], [6, 3, 1], k=80)
        turns = [{"kind": kind, "game": rng.choice([*script.evening.games])} for kind in kinds]
        outcome, entries = simulate(laptop, script, turns, rng)
        met.update(outcome["settlements"])
        met.update(entry.get("answer", entry["kind"]) for entry in entries)
        for game in Evening(entries).games.values():
            met.update(each.outcome for each in game.announcements.made.values())
    wanted = "asked unasked recorded denied refused aside lapsed insert undo seat"
    assert [each for each in wanted.split() if not met[each]] == []
