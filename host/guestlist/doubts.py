"""The last check, whatever the source. A line that is not surely one person gets a `likely`."""

import re
import unicodedata
from collections import Counter
from dataclasses import replace

from host.guestlist.lines import PreviewLine
from host.guestlist.names.notes import undressed
from host.guestlist.names.people import annotate, people
from host.guestlist.vocabulary.shapes import BULLET, is_capitalised, is_surely_name
from host.guestlist.vocabulary.words import has, is_first_name, means, plain

PUNCTUATION = " .-‐‑'’‘ʼ·・\u200c\u200d"
NOTE = re.compile(r" \([^()]+\)$|,(?= )")  # "Chloé (travail)", "Sam Davis, Jr."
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
    return spelt and not (joined or means("name.title name.stand_in", name))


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
    stems = Counter(stem(line.name) for line in lines if line.is_guest)
    done = []
    for index, line in enumerate(lines):
        if line.flag == "doubtful" and not line.is_doubted:
            line = beside(line, [*lines[max(0, index - 1) : index], *lines[index + 1 : index + 2]])
        elif line.is_guest and means("name.self", line.name):
            line = replace(line, flag="unnamed")
        elif line.is_guest and line.fault:
            line = replace(line, flag="unfit", likely=None)
        elif line.is_guest and line.is_doubted:
            line = replace(line, flag="unsure")
        elif line.is_guest and not is_one_name(line.name):
            line = replace(line, flag="unsure", likely=likeliest(line.name, stems))
        elif line.is_guest and " " in line.aside and is_surely_name(line.aside):
            line = replace(line.with_unread(line.aside), flag="unsure")
        elif line.is_guest and not index and is_title(line.name, lines[1:]):
            line = replace(line, flag="unsure", likely=())
        done.append(line)
    return done


def is_title(name: str, below: list[PreviewLine]) -> bool:
    """Above whole names, "Belote" and "Belote du soir" are likely no guests."""
    odd = name.split()[-1].islower() or (len(below) > 2 and re.fullmatch("[A-Za-zÀ-ÿ]+", name))
    whole = below and all(is_capitalised(one.name) and " " in one.name for one in below)
    return bool(odd and whole) and not is_first_name(name)


def beside(line: PreviewLine, neighbours: list[PreviewLine]) -> PreviewLine:
    """Among whole names, "Merci Kabamba" is not left out for its first word."""
    name, remarks = undressed(BULLET.sub("", line.name[:100]))
    alike = sum(one.is_guest and (" " in one.name) == (" " in name) for one in neighbours)
    needed = 1 if " " in name and not has("line.title", name) else 2
    if alike < needed or not is_capitalised(name) or not is_one_name(name):
        return line
    annotate(found := [replace(line, name=name, likely=(name,))], remarks, within=True)
    return found[0]
