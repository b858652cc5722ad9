"""Random games, legal and not.

Each game has a `tests/support/games/<game>/chaos.py` with `options(rng)` and `event(rng, game)`.
The event should often be legal in that state, and need not be.
"""

from contextlib import suppress
from importlib import import_module

from host.common.refusal import Refusal
from host.games import GAMES
from host.games.fields import Fields
from host.games.rules import advance, begin

NAMES = ["constructor", "__proto__", "明", "1", "0", *(f"P{number}" for number in range(30))]
JUNK = [None, True, False, 0, 1, -1, 2.0, 1.5, 1000, "", "stranger", "toString", [], {}, [[]], [1]]


def of(name):
    return import_module(f"tests.support.games.{name}.chaos")


def spoilt(rng, value, players):
    """The same JSON with one thing changed, dropped or added."""
    if not isinstance(value, dict | list) or not value or rng.random() < 0.1:
        return rng.choice(rng.choice([JUNK, players]))
    copy = value.copy()
    key = rng.choice(list(copy) if isinstance(copy, dict) else range(len(copy)))
    roll = rng.random()
    if roll < 0.2:
        del copy[key]
    elif roll < 0.3:
        copy = [*copy, copy[key]] if isinstance(copy, list) else {**copy, "extra": 1}
    else:
        copy[key] = spoilt(rng, copy[key], players)
    return copy


def random_event(rng, name, game):
    event = {"type": "stop"} if rng.random() < 0.015 else of(name).event(rng, game)
    return spoilt(rng, event, list(game.players)) if rng.random() < 0.25 else event


def random_record(rng, name, length=60):
    rules = GAMES[name]
    players = rng.sample(NAMES, rng.randint(*rules.ABOUT.players))
    setup = {"players": players, "options": of(name).options(rng)}
    if rng.random() < 0.1:
        key = rng.choice(list(setup))
        setup[key] = spoilt(rng, setup[key], players)
    record = {**setup, "game": name, "events": []}
    try:
        game = begin(rules, Fields(record))
    except Refusal:
        return record
    for _ in range(length):
        record["events"].append(random_event(rng, name, game))
        if game.over:
            break
        with suppress(Refusal):
            game = advance(rules, game, record["events"][-1])
    return record
