"""Words that head a part of a list: "Absents :", "** Going (12) **"."""

import re

from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.words import LONGEST, means

LABEL = re.compile(
    r"([^:<\"(]{1,120}?(?:\(\w{1,3}\)[^:<\"(]{0,40}?){0,2}) ?:(?!//|(?<=\d:)\d) ?(.*)"
)
RULES = "#*_=-–—~[]: "
COUNT = re.compile(r" ?[(·:–-]? ?(?<!\d)\d{1,3}\)?$|^\d{1,3} ")


def label_of(text: str) -> str:
    """ "Absents" for "** Absents (2) **"."""
    return COUNT.sub("", text[:LONGEST].strip(RULES)).strip(RULES)


def is_section(text: str) -> bool:
    """Whether the line gives the reply of those below it. Alone, "No" may be somebody."""
    label = label_of(text)
    bare = label == text and means("name.lookalike", label)
    numbered = (
        label != text and text[-1:].isdigit() and means("heading.people", label)
    )  # "Invité 2"
    return len(label.split()) < 6 and not (bare or numbered) and replies.is_only_reply(label)


def is_labelled(text: str) -> bool:
    """Whether it goes on after a colon."""
    found = LABEL.fullmatch(text[:LONGEST])
    return bool(found and found[2])
