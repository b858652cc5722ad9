"""Two hundred SIGKILLs while entries arrive."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.speed.figures import Figure
from tests.support.kills import survive_kills

KILLS = 200


def measure(folder: Path) -> Iterator[Figure]:
    acknowledged, faults = survive_kills(folder / "data", KILLS)
    detail = f"of {acknowledged} acknowledged; the database was sound after each kill"
    yield Figure(f"Entries lost or doubled by {KILLS} kills", faults, "entries", 0, detail)
