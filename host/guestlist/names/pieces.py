"""Cuts a line at its commas, dashes and "and"s."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from host.guestlist.names import notes
from host.guestlist.vocabulary.shapes import is_surely_name
from host.guestlist.vocabulary.words import HONORIFIC, LONGEST, means

# What can part two names, or a name from its note. Brackets are matched only to be stepped over.
MARKS = re.compile(
    r"""\([^()]{0,200}\)
      | (?P<comma> [,;\t•·] | \s[|/]\s | (?<=[^\W\d]{2})/(?=[^\W\d]{2}) | \s(?=@\w) )
      | (?P<dash> \s(?:[-–—]|-?>|=>?|→)\s | [–—] | :\s | \s-(?=\w) | (?<=\w)-\s | !\s )
      | (?P<stop> (?<=[^\W\d]{3})\.\s )
      | (?P<and> & | (?<![=\d])\+(?!\s?\d) )
      | (?<!\S)(?P<word> [^\W\d]{2,4} )(?=[\s;])""",
    re.VERBOSE,
)


class Piece(NamedTuple):
    mark: str  # What came before it: "comma", "dash", "and", or nothing.
    text: str
    start: int


def pieces(text: str) -> Iterator[Piece]:
    mark, start = "", 0
    for found in MARKS.finditer(text):
        near = text[max(start, found.start() - LONGEST) : found.start()].strip()
        kind = kind_of(found, mark, near)
        # An "and" at either end stays on its name, which is then doubted.
        if kind and (kind != "and" or 0 < found.start() < found.end() < len(text)):
            if near:
                yield Piece(mark, text[start : found.start()].strip(), start)
            mark, start = kind if near or mark != "and" else mark, found.end()
    if text[start:].strip():
        yield Piece(mark, text[start:].strip(), start)


def kind_of(found: re.Match[str], mark: str, before: str) -> str | None:
    if found.lastgroup == "stop":
        return None if means(HONORIFIC, before.rpartition(" ")[2]) else "dash"
    if found.lastgroup != "word":
        return found.lastgroup
    ahead = found.string[found.start() : found.end() + 4]
    if not means("name.joins", found[0]) or means("name.plus_one", ahead):
        return None
    # In "Tristan - covoiturage avec Odile", "avec" joins no names.
    in_note = (mark == "dash" and not is_surely_name(before)) or notes.parted(before)[1]
    return None if in_note else "and"
