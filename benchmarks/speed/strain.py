"""The laptop under strain: many evenings, junk, and endless corrections."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed.figures import Figure, evening_of, ratio, store
from benchmarks.speed.server import in_turns, median_ms, peak_megabytes
from tests.support.laptop import Laptop
from tests.support.long_logs import corrections


def measure(folder: Path) -> Iterator[Figure]:
    laptop = Laptop(folder / "data").start()

    def send(evening_id: str, entries: list[object]) -> float:
        return median_ms(
            lambda: laptop.api(f"evenings/{evening_id}/entries", {"entries": entries}), 1
        )

    def load(pages: list[str]) -> object:
        return list(map(laptop.request, pages))

    try:
        pages = [f"/s/{store(laptop, evening_of(200)).token('Hugo')}" for _ in range(40)]
        many, few = in_turns(lambda: load(pages), lambda: load(pages[:16]), times=25)
        yield ratio("A guest's page among 40 evenings, against 16", many / 40, few / 16, 1.25)
        sound = evening_of(500)
        junk = send("junkjunk", [0] * 100_000)
        yield ratio(
            "100,000 junk entries, against 500 sound ones", junk, send(sound.id, sound.entries), 1
        )
        half, whole = (send(each.id, each.entries) for each in map(corrections, (500, 1000)))
        yield ratio("1,000 events and corrections of the first, against 500", whole, half, 2.5)
        yield Figure("The server's peak memory after all that", peak_megabytes(laptop), "MB", 200)
    finally:
        laptop.kill()
