"""The people in one cell or one line: "Basile et Maëlle Vasseur (+1), Odile - pas dispo"."""

import re
from collections.abc import Iterator
from dataclasses import replace

from host.guestlist import notes, replies
from host.guestlist.limits import check_rows
from host.guestlist.lines import Line
from host.guestlist.shapes import BULLET, fault_of, is_capitalised, is_surely_name
from host.guestlist.words import LONGEST, has, is_first_name, means, starts

# What can part two names, or a name from its note. Brackets are matched only to be stepped over.
MARKS = re.compile(
    r"""\([^()]{0,200}\) | (?P<comma> [,;\t•·] | \s[|/]\s | (?<=[^\W\d]{2})/(?=[^\W\d]{2}) | \s(?=@\w) )
      | (?P<dash> \s(?:[-–—]|-?>|=>?|→)\s | [–—] | :\s | \s-(?=\w) | (?<=\w)-\s )
      | (?P<and> & | (?<![=\d])\+(?!\s?\d) ) | (?<=\s)(?P<word> [^\W\d]{2,4} )(?=\s)""",
    re.VERBOSE,
)


def pieces(text: str) -> Iterator[tuple[str, str]]:
    """Each piece, after the kind of mark that came before it."""
    mark, start = "", 0
    for found in MARKS.finditer(text):
        kind, before = found.lastgroup, text[start : found.start()]
        if kind == "word":
            joins = means("name.joins", found[0]) and not means(
                "name.plus_one", text[found.start() :][:9]
            )
            # In "covoiturage avec Odile", "avec" joins no names.
            kind = "and" if joins and (mark != "dash" or is_surely_name(before)) else None
            if (
                kind
                and before[-LONGEST:].strip()
                and len(notes.parted(before.strip()[:LONGEST])[1])
            ):
                kind = None
        if kind:
            if before.strip():
                yield mark, before.strip()
            mark, start = kind, found.end()
    if text[start:].strip():
        yield mark, text[start:].strip()


def people(text: str, depth: int = 0) -> list[Line]:
    """Its guests. If it has none, one line that says why."""
    found = list(pieces(BULLET.sub("", text)))
    check_rows(len(found))
    groups: list[list[Line]] = []  # Those who are joined by "and" share their notes.
    for mark, piece in found:
        if len(piece) > LONGEST:
            return [Line(text, "doubtful" if " " in piece else "unfit")]
        name, remarks = notes.undressed(piece)
        if not groups:
            if flag := fault_of(name):
                return introduced(text, found) or [left_out(text, flag, remarks)]
            groups.append([Line(name)])
        elif means("name.suffix", name):
            groups[-1][-1] = replace(groups[-1][-1], name=f"{groups[-1][-1].name}, {name}")
        elif mark != "comma" and has("line.title", name) and mark == "and" and is_first_name(name):
            return [Line(text, "doubtful")]  # "Ana & Ben's wedding"
        elif name := named(name, mark, groups[-1][-1], remarks):
            groups += [] if mark == "and" else [[]]
            groups[-1].append(Line(name))
        for remark in remarks:
            annotate(groups[-1], remark, depth)
    if not groups:
        return [Line(text, "doubtful")]
    if 1 < len(groups) < 5 and len(groups[-1]) > 1 and all(len(each) == 1 for each in groups[:-1]):
        everyone = [line for group in groups for line in group]
        if all(" " not in line.name for line in everyone[:-1]):
            groups = [everyone]  # "Basile, Maëlle et Noé Vasseur"
    return [line for group in groups for line in with_family_name(group)]


def left_out(text: str, flag: str, remarks: list[str]) -> Line:
    nameless = flag == "doubtful" and any("@" in remark for remark in remarks)
    return Line(text, "unnamed" if nameless else flag)


def named(name: str, mark: str, before: Line, remarks: list[str]) -> str:
    """The name in a piece that follows a guest. What is no name goes to `remarks`."""
    words = name.split()
    for count in (2, 1):  # "sa femme Odile"
        rest = " ".join(words[count:])
        if mark != "dash" and means("name.unnamed", " ".join(words[:count])) and rest[:1].isupper():
            return rest
    remark = replies.is_reply(name) or means("reply.aside name.child", name) or fault_of(name)
    if not remark and mark == "dash":
        remark = not is_surely_name(name)
    elif not remark and not is_first_name(name):
        remark = (name[0].islower() and not before.name.islower()) or name[0].isdigit()
    if not remark:
        return name
    if name:
        remarks.insert(0, f"+ {name}" if mark == "and" and fault_of(name) else name)
    return ""


def annotate(group: list[Line], note: str, depth: int) -> None:
    brought = notes.after_joining(note)
    if not depth and brought and not notes.is_companion(note):
        others = people(brought, depth + 1)
        if all(line.is_guest and is_surely_name(line.name) for line in others):
            group += others
            return
    last = notes.annotated(group[-1], note, len(group))
    if last.reply != group[-1].reply:
        group[:-1] = [
            line if line.reply else replace(line, reply=last.reply) for line in group[:-1]
        ]
    group[-1] = last


def introduced(text: str, found: list[tuple[str, str]]) -> list[Line]:
    """The guests of "Il y aura Basile, Maëlle et Noé"."""
    names = [notes.undressed(piece[:LONGEST])[0] for _, piece in found]
    opening = names[0].split()
    start = next((i for i in range(1, len(opening)) if is_surely_name(" ".join(opening[i:]))), None)
    if len(names) < 3 or start is None or not all(map(is_surely_name, names[1:])):
        return []
    lead = " ".join(opening[:start])
    if starts("line.greeting", lead) and len(opening[:start]) < 2:
        return []
    reply = lead if replies.is_reply(lead) else ""
    guests = people(text[text.find(opening[start]) :]) if text.find(opening[start]) > 0 else []
    return [Line(lead, "doubtful"), *(replace(one, reply=one.reply or reply) for one in guests)]


def with_family_name(group: list[Line]) -> list[Line]:
    """In "Basile et Maëlle Vasseur", Basile is a Vasseur too."""
    if len(group) < 2:
        return group
    first, last = group[0].name.split(), group[-1].name.split()
    if len(first) == 2 and first[0].isupper() and len(first[0]) > 2 and not first[1].isupper():
        return [
            replace(one, name=f"{first[0]} {one.name}") if " " not in one.name else one
            for one in group
        ]
    if all(means("name.honorific", line.name) for line in group[:-1]) and len(last) > 1:
        if len(last) > 2 and is_first_name(last[1]):  # "Mr and Mrs John Smith"
            husband = replace(group[0], name=" ".join([group[0].name, *last[1:]]))
            return [husband, *group[1:-1], replace(group[-1], name=" ".join([last[0], *last[2:]]))]
    elif last and means("name.honorific", last[0]):
        return group
    double = len(last) > 1 and means("name.double", last[0]) and is_first_name(last[1])
    family = " ".join(last[1 + double :])
    if len(family.rstrip(".")) < 2 or not (is_capitalised(family) or group[-1].name.islower()):
        return group
    return [one if " " in one.name else replace(one, name=f"{one.name} {family}") for one in group]


def halves(text: str) -> tuple[str, str] | None:
    """The two sides of what may be "Halloway, Wren"."""
    left, comma, right = BULLET.sub("", text[:LONGEST]).partition(",")
    sides = [notes.undressed(side.strip())[0] for side in (left, right)]
    if not comma or "," in right or ":" in text or means("name.suffix", sides[1]):
        return None
    sound = (is_capitalised(s) and not fault_of(s) and not replies.said(s) for s in sides)
    return (left.strip(), right.strip()) if all(sound) else None


def looks_inverted(text: str) -> bool:
    pair = halves(text)
    return pair is not None and is_first_name(pair[1]) and not is_first_name(pair[0])


def inverted(text: str) -> list[Line]:
    """The people of "Halloway, Wren and Tobias"."""
    pair = halves(text)
    return joined(pair[1], pair[0]) if pair else people(text)


def joined(first: str, last: str) -> list[Line]:
    """The people of a first name and a family name, either of which may hold several."""
    if not first or not last:
        return people(first or last)
    if flag := next(
        (f for f in map(fault_of, (first[:LONGEST], last[:LONGEST])) if f == "total"), ""
    ):
        return [Line(f"{first} {last}", flag)]
    guests = people(first)
    if not guests[0].is_guest:
        return [replace(guests[0], name=f"{first} {last}")]
    family, remarks = notes.undressed(BULLET.sub("", last[:LONGEST]))
    if (means("name.nobody", family) and len(family) > 2) or not any(map(str.isalpha, family)):
        family = ""
    elif means("name.unnamed", family) and means("name.unnamed", f"{first} {family}"):
        return [Line(f"{first} {last}", "unnamed")]
    families = [piece for _, piece in pieces(family)]
    if len(families) != len(guests):
        families = [family] * len(guests)
    guests = [
        replace(one, name=whole_name(one.name, name))
        for one, name in zip(guests, families, strict=True)
    ]
    for remark in remarks:
        annotate(guests, remark, 0)
    return guests


def whole_name(first: str, family: str) -> str:
    """Either cell may hold the whole name already."""
    if family.casefold().startswith(f"{first.casefold()} "):
        return family
    done = not family or first.casefold().endswith(f" {family.casefold()}")
    return first if done else f"{first} {family}"
