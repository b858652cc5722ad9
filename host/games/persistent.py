"""Collections that grow without being copied. Undo keeps every state, so copies would pile up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TypeVar, overload

T = TypeVar("T")


class Appended(Sequence[T]):
    """A sequence and one more item, as a linked list. It equals the tuple of the same items."""

    __slots__ = ("before", "last", "length")

    def __init__(self, before: Sequence[T], last: T) -> None:
        self.before, self.last, self.length = before, last, len(before) + 1

    def __len__(self) -> int:
        return self.length

    def __reversed__(self) -> Iterator[T]:
        rest: Sequence[T] = self
        while isinstance(rest, Appended):
            yield rest.last
            rest = rest.before
        yield from reversed(rest)

    def __iter__(self) -> Iterator[T]:
        return reversed(list(reversed(self)))

    @overload
    def __getitem__(self, index: int) -> T: ...
    @overload
    def __getitem__(self, index: slice) -> Sequence[T]: ...
    def __getitem__(self, index: int | slice) -> T | Sequence[T]:
        return self.last if index == -1 else tuple(self)[index]

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Appended | tuple) and tuple(self) == tuple(other)

    def __hash__(self) -> int:
        return hash(tuple(self))

    def __repr__(self) -> str:
        return repr(tuple(self))


@dataclass(frozen=True, slots=True)
class TextSet:
    """A hash trie: each bit of a text's hash chooses a branch, and adding copies one path."""

    text: str | None = None
    left: "TextSet | None" = None
    right: "TextSet | None" = None

    def __contains__(self, text: str) -> bool:
        node: TextSet | None = self
        bits = hash(text)
        while node and node.text != text:
            node, bits = node.right if bits & 1 else node.left, bits >> 1
        return node is not None

    def plus(self, text: str, depth: int = 0) -> "TextSet":
        if self.text is None:
            return TextSet(text)
        if hash(text) >> depth & 1:
            return TextSet(self.text, self.left, (self.right or TextSet()).plus(text, depth + 1))
        return TextSet(self.text, (self.left or TextSet()).plus(text, depth + 1), self.right)
