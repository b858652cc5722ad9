"""What a short text looks like: a name, a sentence, a date, a heading."""

import re

from host.guestlist.vocabulary.replies import is_only_reply
from host.guestlist.vocabulary.words import LONGEST, has, is_first_name, means, plain, starts

BULLET = re.compile(
    r"""^(?: [-–—*+>~]\s+ | [-–](?=[^\W\d]) | [•·◦▪●○■□☐→➤►‣⁃\uf0b7]\ufe0f?\s* | \[[ xX]?\]\s*
           | (?: \d\ufe0f?\u20e3 | [🔟①-⑳] )+ [\s.)-]*
           | [#(]?\d{1,4} (?: [.)/:°] | \s?[-–] ) (?: \s+ | (?=\D) | $ )
        )+""",
    re.VERBOSE,
)
ADDRESS = re.compile(r"(?<![\w.+'-])(?:mailto:)?[\w.+'-]+@[\w-]+(?:\.[\w-]+)+")
PHONE = re.compile(r"(?<![\w+(])\(?\+?\d(?:[ .()/-]{0,2}\d){6,16}\b")
LINK = re.compile(r"\b(?:https?://|www\.)\S+")
DATE = re.compile(
    r"\d[/.:h-]\d|\d ?(?:h|[ap]m)\b|\b(?:19|20)\d\d\b"
    r"|^\w{3,9}\.?,? \d\d?\b|^\d\d?(?:er|th|st|nd|rd)? \w{3}",
    re.IGNORECASE,
)


def is_capitalised(text: str) -> bool:
    """As a name is: "Inès de la Tour", "明"."""
    small = [word for word in text.split() if word.islower()]
    return all(means("name.particle", word) for word in small) and len(small) < len(text.split())


def is_namelike(cell: str) -> bool:
    """Loosely, for judging a whole column."""
    name = re.split(r"[(<+]| [-–] ", BULLET.sub("", cell[:LONGEST]))[0]
    if not any(map(str.isalpha, name)) or re.search(r"\w@|://|\d[\s/.:-]?\d\d\d|\d[/:]\d", name):
        return False
    return not is_only_reply(name) and not means("reply.yes_mark reply.no_mark", name)


def is_surely_name(text: str) -> bool:
    """Enough to pick it out of a remark."""
    return is_first_name(text) and is_capitalised(text) and len(text.split()) < 6


def fault_of(text: str) -> str:
    """The flag of a text that is nobody's name, or ""."""
    words = text.split()
    if not any(map(str.isalpha, text)):
        return "" if text.startswith("=") and any(map(str.isdigit, text)) else "doubtful"
    if means("line.total", text):
        return "total"
    if means("line.group line.children", text):
        return "heading"
    if means("name.unnamed", text):
        return "unnamed"
    if means("line.family", text) and not is_first_name(text):
        return "family"
    sentence = any(word.islower() and starts_sentence(word) for word in words[1:]) or (
        len(words) > 1 and means("line.sentence", words[0]) and not is_capitalised(text)
    )
    spoken = starts("line.greeting", text) or has("line.title", text)
    owned = re.search(r"\w['’]s\b", text)  # "Wren's 30th"
    odd = owned or len(words) > 8 or means("name.nobody", text)
    return "doubtful" if sentence or spoken or odd else ""


def starts_sentence(word: str) -> bool:
    """Whether this word, in small letters, cannot go on a name."""
    return "-" not in word and starts("line.sentence", word) and len(plain(word).split()) < 3
