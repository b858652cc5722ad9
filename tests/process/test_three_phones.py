"""Three phones write at once, through a network that drops, repeats, delays and reorders."""

import json
import random

import pytest

from host.cli.demo import NAMES
from host.evening.evening import Evening
from tests.support.laptop import ROOT
from tests.support.script import Script
from tools.build import run_deno


def random_entry(rng, script):
    game = rng.choice(list(script.evening.games))
    a, b, c = rng.sample(list(script.ids.values()), 3)
    sales = {"buyers": [c], "accused": [], "caught": True}
    played = {"type": "round", "candyman": a, "police": b, **sales}
    rounds = [script.draft("event", game=game, event=played)] * 3
    return rng.choice(
        [*rounds, script.draft("undo", game=game), script.draft("rename", guest=a, name=b)]
    )


@pytest.mark.parametrize("seed", [1, 2, 3])
def test_every_entry_is_applied_once_or_put_to_the_organiser_and_all_agree(seed, laptop):
    rng, script = random.Random(seed), Script(NAMES[:5])
    for _ in range(3):
        script.start("candyman", rounds=99, target=999)
    laptop.send(script)
    plan = {
        "address": f"http://127.0.0.1:{laptop.port}",
        "cookie": laptop.cookie,
        "evening": script.id,
        "turns": [random_entry(rng, script) for _ in range(90)],
        "dice": [rng.random() for _ in range(10_000)],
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
    assert outcome["discarded"]
