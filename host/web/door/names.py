"""Finding a name among many, as `static/ui/finding.ts` does on the host's phone."""

import re
import unicodedata
from collections.abc import Mapping
from difflib import get_close_matches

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


def resembling(bare_names: Mapping[str, str], typed: str) -> list[str]:
    """Who may have typed this: their name, part of it, more of it, or nearly it. Best first."""
    whole = bare(typed)
    words = set(whole.split())
    near = get_close_matches(whole, set(bare_names.values()), cutoff=0.8)

    def fits(name: str) -> bool:
        theirs = set(name.split())
        return name in near or bool(words and theirs and (words <= theirs or theirs <= words))

    guests = [guest for guest, name in bare_names.items() if fits(name)]
    return sorted(guests, key=lambda guest: bare_names[guest] != whole)
