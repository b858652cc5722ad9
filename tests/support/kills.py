"""Kills a real server at random moments, while a phone sends entries and sends them again."""

import http.client
import random
import sqlite3
import threading
from collections import Counter
from contextlib import closing, suppress

from tests.support.laptop import Laptop
from tests.support.mixtures import Mixture

SEED = 26
KINDS = {"announce", "answer", "insert", "undo", "seat"}
MIXED = 600  # After so many entries the evening is only renamed, so that it never gets too large.


def next_entries(script, count):
    first = len(script.entries)
    assert first < MIXED or {entry["kind"] for entry in script.entries} >= KINDS
    while len(script.entries) < first + count:
        script.tap() if first < MIXED else script.write("evening", name="Noces")
    return script.entries[first:]


def survive_kills(data, kills):
    """How many entries were acknowledged, and how many of them are not there exactly once."""
    rng, script = random.Random(1901), Mixture(SEED)
    acknowledged, unsure = [], []
    with Laptop(data).running() as laptop:
        laptop.send(script)
        # On a slow machine it takes more kills for each kind to have been sent.
        while kills > 0 or KINDS - {entry["kind"] for entry in acknowledged}:
            kills -= 1
            killer = threading.Timer(rng.uniform(0.02, 0.25), laptop.process.kill)
            killer.start()
            with suppress(OSError, http.client.HTTPException):
                while True:
                    unsure = unsure or next_entries(script, rng.randint(1, 3))
                    assert laptop.api(f"evenings/{script.id}/entries", {"entries": unsure}) == {
                        "refused": []
                    }
                    acknowledged += unsure
                    unsure = []
            killer.join()
            laptop.kill()
            laptop.start()
            with closing(sqlite3.connect(data / "temoin.sqlite3")) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        stored = Counter(entry["id"] for entry in laptop.entries(script.id))
    return len(acknowledged), sum(stored[entry["id"]] != 1 for entry in acknowledged)
