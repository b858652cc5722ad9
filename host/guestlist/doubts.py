"""The last check, whatever the source. A line that is not surely one person gets a `likely`."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace

from host.guestlist.lines import PreviewLine
from host.guestlist.names.notes import undressed
from host.guestlist.names.people import annotate, named_in, people
from host.guestlist.vocabulary.shapes import BULLET, is_capitalised
from host.guestlist.vocabulary.words import has, is_first_name, means, plain, share

PUNCTUATION = " .-‐‑'’‘ʼ·・\u200c\u200d"
NOTE = re.compile(r" \([^()]+\)$|,(?= )")  # "Chloé (travail)", "Sam Davis, Jr."
HEADS = "heading.name heading.ambiguous heading.attendance reply.refusing reply.unanswered"
MISREAD = re.compile(r"(?i:[^\0-\x7f’«»–—•…“”àâæçéèêëîïôœùûüÿ])|[a-z][À-Ý]|\w[«»–—•…“”]\w")


def is_misread(text: str, names: list[str]) -> bool:
    """Whether a name has what French does not use. By the text, since names lose their symbols."""
    words = filter(MISREAD.search, re.split(r'[\s,;|"]', text))
    odd = {part for word in words for part in plain(word).split()}
    return any(not odd.isdisjoint(plain(name).split()) for name in names)


def joins(words: list[str], index: int) -> bool:
    word = words[index]
    surnames = len(word) == 1 and 1 < index == len(words) - 2  # "José Ortega y Gasset"
    foreign = word.islower() and means("name.conjunction", word) and not surnames
    return foreign or word in "&+" or means("name.joins", word)


def is_one_name(name: str) -> bool:
    bare, letters = NOTE.sub("", name), plain(name)
    words = bare.split()
    if len(letters) == 1 and letters.islower():  # Unlike 李, which has no case.
        return False
    joined = any(joins(words, index) for index in range(len(words)))
    spelt = all(c in PUNCTUATION or unicodedata.category(c)[0] in "LM" for c in bare)
    label = means("name.child name.diet name.suffix heading.partner", name.partition(" ")[0])
    return spelt and not (joined or label or means("name.title name.stand_in", name))


def stem(name: str) -> str:
    return re.sub(r"\d", "", plain(name)).strip()


def likeliest(name: str, stems: Counter[str]) -> tuple[str, ...]:
    """The people of a name that is doubted."""
    nobody = means("name.title", name) or has("name.stand_in", name) or len(stem(name)) < 2
    if nobody or re.search(r"\b20\d\d\b|\d[/:h]|^\d+ [a-z]", name):  # Or a date, or a street.
        return ()
    if stem(name) != plain(name) and stems[stem(name)] > 1:  # "Léa 2" is somebody, unlike "Gast 2".
        return (name,) * (is_first_name(name) or " " in stem(name))
    words = name.replace("_", " ").split()
    kept = ["&" if joins(words, i) else word.strip('"“”«»*#$%=?!`') for i, word in enumerate(words)]
    text = " ".join(word for word in kept if word == "&" or stem(word)).strip("& ")
    return tuple(one.name for one in people(text) if one.is_guest)


def checked(lines: list[PreviewLine]) -> list[PreviewLine]:
    names = [line.name for line in lines if line.is_guest]
    stems, careful = Counter(map(stem, names)), share(names, str.istitle) >= 0.4
    titled = names[2:] and names[0].istitle() and [n for n in names if " " not in n] == names[:1]
    done: list[PreviewLine] = []
    for index, line in enumerate(lines):
        stands_out = (careful and is_odd(line.name)) or (titled and not index)
        if line.flag in ("doubtful", "heading", "family", "unnamed") and not line.is_doubted:
            line = beside(line, done[-1:] + lines[index + 1 : index + 2])
        elif line.is_guest and means("name.self", line.name):
            line = replace(line, flag="unnamed")
        elif line.is_guest and line.fault:
            line = replace(line, flag="unfit", likely=None)
        elif line.is_guest and line.is_doubted:
            line = replace(line, flag="unsure")
        elif line.is_guest and not is_one_name(line.name):
            line = replace(line, flag="unsure", likely=likeliest(line.name, stems))
        elif line.is_guest and (other := named_in(line.aside) or named_in(line.reply)):
            line = replace(line.with_unread(other), flag="unsure")
        elif line.is_guest and stands_out and not is_first_name(line.name):
            line = replace(line, flag="unsure", likely=(line.name,) * bool(line.reply))
        done.append(line)
    return done


def is_odd(name: str) -> bool:
    """Written as "Place libre" or "CHORALE" is, which among other names is likely no guest."""
    last = NOTE.sub("", name).rpartition(" ")[2]
    return len(name) > 3 and (last.islower() or (last == name and name.isupper()))


def beside(line: PreviewLine, neighbours: list[PreviewLine]) -> PreviewLine:
    """Among whole names, "Merci Kabamba" and "Les Dennis" are not left out for one word."""
    name, remarks = undressed(BULLET.sub("", line.name[:100]))
    alike = sum(one.is_somebody and (" " in one.name) == (" " in name) for one in neighbours)
    needed = 1 if " " in name and not has("line.title", name) else 2
    kin = any(one.name.split()[-1:] == name.split()[-1:] for one in neighbours)  # "Famille Roux"
    heads = needed > 1 or kin or re.search(r":|['’]s\b", line.name) or has(HEADS, name)
    shaped = alike >= needed and is_capitalised(name) and is_one_name(name)
    if not shaped or (heads and line.flag != "doubtful"):
        return line
    likely = (name,) * (line.flag == "doubtful" or is_first_name(name))
    annotate(found := [replace(line, name=name, likely=likely)], remarks, within=True)
    return found[0]
