"""The people in one cell or one line: "Basile et Maëlle Vasseur (+1), Odile - pas dispo"."""

from dataclasses import replace
from itertools import islice

from host.guestlist.limits import MAX_LINES, check_lines
from host.guestlist.lines import PreviewLine
from host.guestlist.names import notes
from host.guestlist.names.families import with_family_names
from host.guestlist.names.pieces import Piece, pieces
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.shapes import BULLET, fault_of, is_capitalised, is_surely_name
from host.guestlist.vocabulary.words import LONGEST, has, is_first_name, means, share

MOST_NOTES = 12  # With more, a line is prose.


def people(text: str, within: bool = False) -> list[PreviewLine]:
    """Its guests, or one line that says why there are none. Only one list is `within` another."""
    bare = BULLET.sub("", text)
    bare = bare[1:-1] if bare.startswith('["') and bare.endswith('"]') else bare
    found = list(islice(pieces(bare), MAX_LINES + 1))
    check_lines(len(found))
    others = [piece for piece in found if not means("name.self", piece.text)]
    if len(others) == len(found):
        return people_in(text, bare, found, within)
    guests = people_in(text, bare, others, within) if others else []
    if guests and (within or not any(line.is_guest for line in guests)):
        return guests
    writer = next(piece.text for piece in found if means("name.self", piece.text))
    return [*guests, PreviewLine(writer, "unnamed")]


def people_in(text: str, bare: str, found: list[Piece], within: bool) -> list[PreviewLine]:
    if not found or any(len(piece.text) > LONGEST for piece in found):
        return [PreviewLine(text, "unfit" if found and " " not in text else "doubtful")]
    name, remarks = notes.undressed(found[0].text)
    flag = "unnamed" if means("name.unnamed", found[0].text) else fault_of(name)
    if not within and (listed := under_label(bare, found, name, remarks)):
        return listed
    if flag and is_capitalised(untitled := without_kinship(name)) and untitled != name:
        name, flag = untitled, ""
    if flag:
        nameless = not name and any("@" in remark for remark in remarks)
        later = [] if within else introduced(bare, found)
        return later or [PreviewLine(text, "unnamed" if nameless else flag)]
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
        if mark == "and" and is_first_name(name) and has("line.title", name):
            return []  # "Ana & Ben's wedding"
        if means("name.suffix", name):
            groups[-1][-1] = replace(last, name=f"{last.name}, {name}")
        elif is_another(name, mark, last):
            groups += [] if mark == "and" else [[]]
            groups[-1].append(PreviewLine(name))
            unnamed = 0
        elif name:
            remarks.insert(0, f"+ {name}" if mark != "dash" and is_nobody_named(name) else name)
            if (unnamed := unnamed + 1) > MOST_NOTES:
                return []
        annotate(groups[-1], remarks, within)
    return with_family_names(groups)


def is_nobody_named(name: str) -> bool:
    return means("name.unnamed", name)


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
    words = name.split()
    for count in (2, 1):
        rest = " ".join(words[count:])
        kinship = " ".join(words[:count])
        if rest[:1].isupper() and words[count - 1].islower() and is_nobody_named(kinship):
            return rest
    return name


def annotate(group: list[PreviewLine], remarks: list[str], within: bool = False) -> None:
    """Gives its notes to the last of a group. One such as "with Odile" adds to the group."""
    # Past a few, notes are kept as one, unread.
    for note in remarks if len(remarks) < 5 else [", ".join(remarks)]:
        brought = "" if within or notes.is_companion(note) else notes.after_joining(note)
        others = people(brought, within=True) if brought else []
        if others and all(one.is_guest and is_capitalised(one.name) for one in others):
            group += others
            continue
        group[-1] = last = notes.annotated(group[-1], note, len(group))
        for index in range(len(group) - 2, -1, -1) if last.reply else ():
            if group[index].reply:
                break
            group[index] = replace(group[index], reply=last.reply)


def under_label(text: str, found: list[Piece], label: str, remarks: list[str]) -> list[PreviewLine]:
    """The guests of "Table 2 - Ana, Ben", "Absent - Odile" or "Les Galliot (Tristan, Odile)"."""
    if len(found) > 1 and found[1].mark == "dash":
        rest = text[found[1].start :]
    elif len(found) == len(remarks) == 1:
        rest = remarks[0]
    else:
        return []
    answer = replies.is_only_reply(label)
    guests = people(rest, within=True)
    family = not is_first_name(label) and " " not in label and len(guests) > 1
    if not (answer or family or fault_of(label) in ("heading", "family")):
        return []
    # "Table 2 - Iris" is more likely the table's name.
    several = len(guests) > 1 and all(one.is_guest and is_capitalised(one.name) for one in guests)
    sure = are_names(guests) if answer or family else several or is_whole_name(guests[0].name)
    if not sure or replies.is_only_reply(rest):
        return []
    return [replace(one, reply=one.reply or label * answer) for one in guests]


def is_whole_name(name: str) -> bool:
    return " " in name and is_surely_name(name)


def are_names(lines: list[PreviewLine]) -> bool:
    """Surely enough to be picked out of a sentence."""
    names = [line.name for line in lines]
    sound = all(line.is_guest and is_capitalised(line.name) for line in lines)
    return sound and share(names, lambda name: is_first_name(name) or " " in name) >= 0.3


def introduced(text: str, found: list[Piece]) -> list[PreviewLine]:
    """The guests of "Il y aura Basile, Maëlle et Noé"."""
    for piece in found[:3]:
        lead, _, last = piece.text.rpartition(" ")
        if lead and is_first_name(lead.rpartition(" ")[2]):
            lead, _, last = lead.rpartition(" ")
        if not lead or not last.istitle() or means("line.greeting", lead):
            continue
        cut = text.index(lead, piece.start) + len(lead)
        guests = people(text[cut:].strip(), within=True)
        reply = lead if replies.is_reply(lead) else ""
        if are_names(guests) and len(guests) > (0 if reply else 2):
            answered = (replace(one, reply=one.reply or reply) for one in guests)
            return [PreviewLine(text[:cut], "doubtful"), *answered]
    return []
