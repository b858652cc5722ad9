"""What a column's heading says that it holds, and whose it is."""

import re
from collections import Counter
from dataclasses import dataclass, replace

from host.guestlist.vocabulary.words import has, has_first_name, means, pattern, plain

NAMING = ("full", "first", "last", "nickname", "name", "people")
NAMES = " ".join(f"heading.{kind}" for kind in NAMING)
REPLIES = "heading.rsvp heading.attendance heading.status"
OWNERS = "heading.partner heading.child"


@dataclass(frozen=True)
class Heading:
    kind: str = ""  # One of `NAMING`, "reply", "count", "other", or nothing that is known.
    owner: str = ""  # Not the row's own guest, but "partner", "child", "child 2" or "guest 2".
    clear: bool = False  # It says whose name it is, unlike "Wine name".


def spelt(cell: str) -> str:
    """Parts "FirstName2" into words, and drops a hint in brackets."""
    text = re.sub(r"\+ ?1\b", " plus one ", cell[:200])
    text = re.sub(r"(?<=[a-z])(?=[A-Z\d])", " ", text)
    short = re.sub(r"\([^()]{4,}\)", " ", text)
    return plain(short if has(NAMES, short) and not has(OWNERS, text) else text)


def heading_of(cell: str) -> Heading:
    text = spelt(cell)
    owner = owner_of(text)
    kind = next((kind for kind in NAMING[:-1] if has(f"heading.{kind}", text)), "")
    rest = pattern(f"{OWNERS} {NAMES} heading.filler").sub("", text).strip()
    if kind:
        if names_a_thing(text) and not owner:
            return Heading("other")
        clear = not rest or (has("heading.yours", text) and not has_first_name(rest))
        return Heading(kind, owner, clear)
    if has("heading.count", text):
        return Heading("count", owner)
    if means("heading.belonging", text):
        return Heading("other")
    if not rest and (owner or has("heading.people", text)):
        return Heading("people", owner, clear=True)
    if has(REPLIES, text):
        return Heading("reply", owner)
    if has("heading.other heading.thing", text) or cell == "#":
        return Heading("other", owner)
    return Heading("people" if owner else "", owner)


def owner_of(text: str) -> str:
    numbers = re.findall(r"\b\d\b", pattern("heading.partner").sub("", text))
    number = f" {numbers[0]}" if numbers else ""
    for owner in ("child", "partner"):
        if has(f"heading.{owner}", text):
            return owner + number
    return f"guest{number}" if number > " 1" and has(f"{NAMES} {REPLIES}", text) else ""


def names_a_thing(text: str) -> bool:
    """ "Party name" and "Nom du plat", but not "Names of everyone in your party"."""
    for name in pattern("heading.name heading.first").finditer(text):
        before = text[: name.start()].removesuffix(" s ").split()
        after = pattern("heading.filler heading.link").sub("", text[name.end() :]).split()
        near = [*before[-1:], *after[:1], " ".join(after[:2])]
        if any(means("heading.thing heading.affix", word) for word in near):
            return True
    return False


def headings_of(cells: list[str]) -> list[Heading]:
    """A known heading that comes a second time is a partner's, or a second list's."""
    seen: Counter[str] = Counter()
    found: list[Heading] = []
    for cell in cells:
        heading = heading_of(cell) if cell else Heading()
        seen[plain(cell)] += 1
        if heading.kind and seen[plain(cell)] > 1:
            heading = replace(heading, owner=f"{heading.owner or 'list'} {seen[plain(cell)]}")
            if heading.kind == "reply" and means("heading.ambiguous", cells[len(found) - 1]):
                found[-1] = replace(found[-1], owner=heading.owner)
        elif heading in found and heading.kind in ("first", "last") and has("heading.people", cell):
            heading = replace(heading, owner="partner")  # "First name", then "Guest first name"
        found.append(heading)
    return found


def is_naming(cell: str) -> bool:
    """Whether this can only be the heading of names. "Nom Nguyen" and "Guest 12" are guests."""
    if not has(NAMES, spelt(cell)) or re.search(r"\d$", cell):
        return False
    heading = heading_of(cell)
    return heading.clear and not heading.owner
