"""A measured figure, and the evenings that figures are measured on."""

import random
import statistics
from collections.abc import Sequence
from dataclasses import dataclass

from host.cli.demo import NAMES
from tests.support.laptop import Laptop
from tests.support.script import Script


@dataclass(frozen=True)
class Figure:
    what: str
    value: float
    unit: str
    most: float | None = None
    detail: str = ""

    def row(self) -> str:
        detail = f" ({self.detail})" if self.detail else ""
        value = f"{round(self.value, 2 if self.unit == '×' else 1):g}"
        if self.most is None:
            return f"| {self.what} | {value} {self.unit}{detail} | | |"
        verdict = "met" if self.value <= self.most else "**missed**"
        return (
            f"| {self.what} | {value} {self.unit}{detail} | {self.most:g} {self.unit} | {verdict} |"
        )


def ratio(what: str, ours: float, base: float, most: float | None = None) -> Figure:
    return Figure(what, ours / base, "×", most, f"{ours:.1f} ms against {base:.1f}")


def p95(times: Sequence[float]) -> float:
    return statistics.quantiles(times, n=20)[-1]


def evening_of(entries: int, guests: int = 13) -> Script:
    """Dealt games of Candyman up to about this many entries, then a dealt Amours et Trahisons."""
    rng = random.Random(entries)
    script = Script([*NAMES, *(f"Guest{number}" for number in range(guests - 13))])
    while len(script.entries) < entries - 3:
        if not script.game or script.game.table.state.over:
            script.start("candyman", NAMES, target=999)
        a, b, *others = rng.sample(NAMES, 13)
        script.step("deal", order=rng.sample(range(13), 13))
        script.play("round", candyman=a, police=b, buyers=others[:4], accused=[], caught=True)
    script.start("amours", NAMES)
    script.play("couples", pairs=[NAMES[index : index + 2] for index in range(0, 12, 2)])
    script.step("deal", order=list(range(6)))
    return script


def store(laptop: Laptop, script: Script) -> Script:
    for start in range(0, len(script.entries), 1000):
        body = {"entries": script.entries[start : start + 1000]}
        assert laptop.api(f"evenings/{script.id}/entries", body) == {"refused": []}
    return script
