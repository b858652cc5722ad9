"""The people in one cell or one line: "Basile et Maëlle Vasseur (+1), Odile - pas dispo"."""

import re
from dataclasses import replace
from itertools import islice, takewhile

from host.guestlist.limits import MAX_LINES, check_lines
from host.guestlist.lines import PreviewLine
from host.guestlist.names import notes
from host.guestlist.names.families import with_family_names
from host.guestlist.names.pieces import Piece, pieces
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.shapes import BULLET, fault_of, is_capitalised, is_surely_name
from host.guestlist.vocabulary.words import LONGEST, has, is_first_name, means, share

MOST_NOTES = 12  # With more, a line is prose.
CAPITALISED = re.compile(r"(?<= )[A-ZÀ-Ý][\w'’-]+(?: [A-ZÀ-Ý][\w'’-]+)*")
LEAD = re.compile(r" ?(?:[–—(]|[-:] |[-=]> ) ?| ")


def people(text: str, within: bool = False) -> list[PreviewLine]:
    """Its guests, or one line that says why there are none. Only one list is `within` another."""
    bare = BULLET.sub("", text)
    bare = bare[1:-1] if bare.startswith('["') and bare.endswith('"]') else bare
    found = list(islice(pieces(bare), MAX_LINES + 1))
    check_lines(len(found))
    if not found or any(len(piece.text) > LONGEST for piece in found):
        return [PreviewLine(text, "unfit" if found and " " not in text else "doubtful")]
    name, remarks = notes.undressed(found[0].text)
    flag = "unnamed" if means("name.unnamed", found[0].text) else fault_of(name)
    if not within and (flag or not is_first_name(name)) and (listed := after_lead(bare)):
        return listed
    if flag and is_capitalised(untitled := without_kinship(name)) and untitled != name:
        name, flag = untitled, ""
    if flag:
        nameless = not name and any("@" in remark for remark in remarks)
        return [PreviewLine(text, "unnamed" if nameless else flag)]
    return gathered(PreviewLine(name), remarks, found[1:], within) or [
        PreviewLine(text, "doubtful")
    ]


def gathered(
    first: PreviewLine, remarks: list[str], rest: list[Piece], within: bool
) -> list[PreviewLine]:
    """Sorts what follows the first guest into guests and notes. Nothing, if it is prose."""
    groups = [[first]]  # Those who are joined by "and" share their reply and their family name.
    annotate(groups[0], remarks, within)
    unnamed = 0
    for mark, text, _ in rest:
        name, remarks = notes.undressed(text)
        name = name if mark == "dash" else without_kinship(name)
        last = groups[-1][-1]
        if means("name.suffix", name):
            groups[-1][-1] = replace(last, name=f"{last.name}, {name}")
        elif is_another(name, mark, last):
            groups += [] if mark == "and" else [[]]
            groups[-1].append(PreviewLine(name))
            unnamed = 0
        elif not unnamed and not last.is_doubted and is_lost(name, mark):
            groups[-1][-1] = last.with_unread(name)
        elif name:
            brought = mark != "dash" and means("name.unnamed", name)
            remarks.insert(0, f"+ {name}" if brought else name)
            if (unnamed := unnamed + 1) > MOST_NOTES:
                return []
        annotate(groups[-1], remarks, within)
    return with_family_names(groups)


def is_lost(name: str, mark: str) -> bool:
    """Whether what was not taken for a guest stands where one would: "Ida & Sunday"."""
    placed = mark == "and" or (mark == "comma" and name.istitle() and name.isalpha())
    known = means("name.unnamed name.self name.child reply.aside", name) or replies.is_reply(name)
    return placed and name[:1].isalpha() and not known


def is_another(name: str, mark: str, before: PreviewLine) -> bool:
    """Whether what follows a guest is another guest, rather than a note."""
    if fault_of(name) or replies.is_only_reply(name) or means("reply.aside name.child", name):
        return False
    if mark == "dash":
        return is_surely_name(name)
    shaped = not name[0].isdigit() and (not name[0].islower() or before.name.islower())
    return is_first_name(name) or (shaped and (is_capitalised(name) or not replies.is_reply(name)))


def without_kinship(name: str) -> str:
    """ "Odile" for "sa femme Odile"."""
    lead = " ".join(takewhile(str.islower, (name[:1].lower() + name[1:]).split()))
    kin = means("name.unnamed", lead) and (" " in lead or name[0].islower())
    return name[len(lead) :].strip() or name if kin else name


def annotate(group: list[PreviewLine], remarks: list[str], within: bool = False) -> None:
    """Gives its notes to the last of a group. One such as "with Odile" adds to the group."""
    # Past a few, notes are kept as one, unread.
    for note in remarks if len(remarks) < 5 else [", ".join(remarks)]:
        brought = "" if within or notes.is_companion(note) else notes.after_joining(note)
        others = people(brought, within=True) if brought else []
        if others and all(one.is_guest and is_capitalised(one.name) for one in others):
            group += others
            continue
        group[-1] = last = notes.annotated(group[-1], note)
        for index in range(len(group) - 2, -1, -1) if last.reply else ():
            if group[index].reply:
                break
            group[index] = replace(group[index], reply=last.reply)


def after_lead(text: str) -> list[PreviewLine]:
    """The guests of "Absent - Odile", "Les Galliot (Tristan, Odile)" or "Il y aura Ana, Ben…"."""
    for cut in islice(LEAD.finditer(text[:LONGEST]), 12):
        lead, rest, marked = text[: cut.start()], text[cut.end() :], bool(cut[0].strip())
        reply = lead * replies.is_only_reply(lead)
        if not rest[:1].isupper() or not (reply or fault_of(lead) or (marked and " " not in lead)):
            continue
        guests = people(rest.removesuffix(")") if "(" in cut[0] else rest, within=True)
        # "Table 2 - Iris" and "Mariage de Basile et Maëlle" name nobody who comes.
        alone = reply or (marked and fault_of(lead) and " " in guests[0].name)
        if len(guests) > (0 if alone else 1 if marked else 2) and are_names(guests):
            answered = (replace(one, reply=one.reply or reply) for one in guests)
            return [PreviewLine(lead, "doubtful")] * (not marked) + list(answered)
    return []


def named_in(note: str) -> str:
    """Whom a note likely names: "Tobias Quill", "+ Odile", "bringing Odile if she can"."""
    found = CAPITALISED.finditer(note[:LONGEST])
    runs = (run[0] for run in found if has("name.bringing", note[: run.start()]))
    whole = notes.after_joining(note) or note * (" " in note)
    return next(filter(is_surely_name, (whole, *runs)), "")


def are_names(lines: list[PreviewLine]) -> bool:
    """Surely enough to be picked out of a sentence."""
    names = [line.name for line in lines]
    sound = all(line.is_guest and is_capitalised(line.name) for line in lines)
    return sound and share(names, lambda name: is_first_name(name) or " " in name) >= 0.3
