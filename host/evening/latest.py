"""A single value that several phones may change: the change made last wins."""

from bisect import insort
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from host.evening import kinds

T = TypeVar("T")


@dataclass(frozen=True)
class Change(Generic[T]):
    id: str
    at: int
    value: T


class Latest(Generic[T]):
    """A change beats those that it `saw`. The others are ordered by `at`, then by arrival."""

    def __init__(self, first: T) -> None:
        self.value = first
        self.changes: list[Change[T]] = []  # The winner is last.
        self.replaced: set[str] = set()

    def change(self, entry: kinds.Change, value: T, at: int | None = None) -> T:
        """Returns the value that stands, which may be an earlier entry's."""
        self.replaced.update(entry.saw or ())
        new = Change(entry.id, entry.at if at is None else at, value)
        insort(self.changes, new, key=lambda change: change.at)
        while len(self.changes) > 1 and self.changes[-1].id in self.replaced:
            self.changes.pop()
        self.value = self.changes[-1].value
        return self.value


class LatestValues(dict[tuple[str, str], Latest[Any]]):
    """By kind of entry, and by the guest or the pair that it is about."""

    def change(self, entry: kinds.Change, value: T, about: str = "") -> T:
        latest: Latest[T] = self.setdefault((entry.raw.kind, about), Latest(value))
        return latest.change(entry, value)
