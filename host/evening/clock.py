"""A game's clock, and the evening's countdown."""

from dataclasses import dataclass, replace

from host.evening import kinds
from host.evening.latest import Latest


@dataclass(frozen=True)
class Clock:
    """`elapsed` milliseconds had been played at the moment `at`. Ticks are never counted."""

    at: int = 0
    elapsed: int = 0
    running: bool = False
    limit: int = 0  # 0 for none.
    added: int = 0  # The part of the limit that was added on the way.

    @classmethod
    def set_by(cls, entry: kinds.Timing) -> "Clock":
        elapsed, running, limit, added = entry.elapsed, entry.running, entry.limit, entry.added
        return cls(entry.at, elapsed, running, limit, added if 0 < added < limit else 0)

    def reading(self, now: int) -> int:
        return self.elapsed + (max(0, now - self.at) if self.running else 0)


class Timekeeper:
    """Running and the limit are two values, so that changing one never undoes the other."""

    def __init__(self, counts_down: bool = False) -> None:
        self.counts_down = counts_down
        self.running = Latest(Clock())
        self.limit = Latest(Clock())
        self.limits = {0}

    def set(self, entry: kinds.Timing) -> Clock:
        """Returns the clock that stands."""
        clock = Clock.set_by(entry)
        only = "running" if self.only_pauses(entry, clock) else entry.only
        if only != "limit":
            # A start that nobody asked for loses to changes it did not see, and to earlier starts.
            self.running.change(entry, clock, -entry.at if entry.automatic else entry.at)
        if only != "running":
            self.limit.change(entry, clock)
        self.limits.add(clock.limit)
        ran, limited = self.running.value, self.limit.value
        # A pause that was meant for a countdown since replaced stops the new one where it stood.
        stale = self.counts_down and ran.limit != limited.limit
        elapsed = limited.reading(ran.at) if stale else ran.elapsed
        return replace(ran, elapsed=elapsed, limit=limited.limit, added=limited.added)

    def only_pauses(self, entry: kinds.Timing, clock: Clock) -> bool:
        """With no `saw`, a pause or a resumption does not say so: it repeats a former limit."""
        restarts = self.counts_down and not clock.elapsed
        flips = clock.running != self.running.value.running
        return entry.saw is None and flips and clock.limit in self.limits and not restarts
