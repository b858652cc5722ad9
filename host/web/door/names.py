"""Finding a name among many, as `static/ui/name_search.ts` does on the host's phone."""

import re
import unicodedata
from collections.abc import Mapping

from host.evening.entry import MAX_NAME

FEW = 16  # Up to this many names are taken in at a glance.
# Letters that Unicode does not take apart, as someone with a plain keyboard types them.
SPELT = str.maketrans(
    {"æ": "ae", "œ": "oe", "ø": "o", "ł": "l", "đ": "d", "ð": "d", "þ": "th", "\u0131": "i"}
    | {"'": "", "’": ""}
)


def bare(text: str) -> str:
    """No case, accent or punctuation."""
    letters = unicodedata.normalize("NFKD", text).casefold().translate(SPELT)
    marked = ((letter, unicodedata.category(letter)[0]) for letter in letters)
    kept = (" " if kind == "P" else letter for letter, kind in marked if kind != "M")
    return " ".join("".join(kept).split())


def alphabetical(name: str) -> str:
    """Élodie between Eddy and Emma, and Table 2 before Table 10."""
    return re.sub(r"[0-9]+", lambda number: number[0].zfill(9), bare(name))


def found(names: Mapping[str, str], typed: str) -> list[tuple[str, str]]:
    """The guests whose names hold each word that was typed, in order."""
    words = bare(typed).split()
    kept = (item for item in names.items() if all(word in bare(item[1]) for word in words))
    return sorted(kept, key=lambda item: alphabetical(item[1]))


class Spelling:
    """A name, ready to be compared with many. `difflib` takes seconds on a crowd of long ones."""

    def __init__(self, name: str) -> None:
        self.whole = bare(name)[:MAX_NAME]  # Taking letters apart can multiply them.
        self.words = [slips_of_the_pen(word) for word in self.whole.split()]
        self.any_word = set[str]().union(*self.words)

    def resembles(self, other: "Spelling") -> bool:
        """The same name, part of it or more of it, give or take a letter in each word."""
        joined = self.whole.replace(" ", "") == other.whole.replace(" ", "")
        return joined or self.is_within(other) or other.is_within(self)

    def is_within(self, other: "Spelling") -> bool:
        return bool(self.words) and not any(map(other.any_word.isdisjoint, self.words))


def slips_of_the_pen(word: str) -> set[str]:
    """Two words that differ by a letter share one of these. Short ones would match too many."""
    return {word, *(word[:at] + word[at + 1 :] for at in range(len(word)) if len(word) > 4)}
