"""Kills a real server at random moments, while a phone sends entries and sends them again."""

import http.client
import random
import sqlite3
import threading
from collections import Counter
from contextlib import closing, suppress

from tests.support.laptop import Laptop
from tests.support.script import Script


def survive_kills(data, kills):
    """How many entries were acknowledged, and how many of them are not there exactly once."""
    rng, script = random.Random(1901), Script()
    acknowledged, unsure = [], []
    with Laptop(data).running() as laptop:
        laptop.send(script)
        for _ in range(kills):
            killer = threading.Timer(rng.uniform(0.02, 0.25), laptop.process.kill)
            killer.start()
            with suppress(OSError, http.client.HTTPException):
                while True:
                    count = rng.randint(1, 3)
                    unsure = unsure or [script.draft("evening", name="Noces") for _ in range(count)]
                    assert laptop.api(f"evenings/{script.id}/entries", {"entries": unsure}) == {
                        "refused": []
                    }
                    acknowledged += [entry["id"] for entry in unsure]
                    unsure = []
            killer.join()
            laptop.kill()
            laptop.start()
            with closing(sqlite3.connect(data / "temoin.sqlite3")) as database:
                assert database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
        stored = Counter(entry["id"] for entry in laptop.entries(script.id))
    return len(acknowledged), sum(stored[each] != 1 for each in acknowledged)
