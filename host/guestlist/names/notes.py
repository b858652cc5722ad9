"""Takes off a name what was written round it: a reply, a "+1", a telephone number, a remark."""

import re
import unicodedata
from dataclasses import replace

from host.guestlist.lines import PreviewLine
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.shapes import ADDRESS, LINK, PHONE, is_capitalised, starts_sentence
from host.guestlist.vocabulary.words import is_first_name, means, starts

BRACKETS = re.compile(r"\(([^()]*)(?:\)|$)|\[([^\[\]]*)\]")
PLUS = re.compile(r"(?:(?<=[^\W\d])|(?<!\S))\+ ?(\d)(?!\d)(?: [^\W\dA-Z]+$)?|\s[x×] ?(\d)$")
PLAIN_NOTES = (
    "reply.yes reply.no reply.refusing reply.coming reply.maybe name.plus_one name.diet name.age"
)
QUOTED = re.compile(r"""["'“«] ?([^"“”«»]+?) ?["'”»]""")


def undressed(text: str) -> tuple[str, list[str]]:
    """A name, and its notes."""
    notes = [sign for sign in replies.SIGNS if sign in text]

    def noted(found: re.Match[str]) -> str:
        notes.append((found[found.lastindex] if found.lastindex else found[0]).strip())
        return " "

    for form in (LINK, ADDRESS, PHONE, BRACKETS):
        text = form.sub(noted, text)
    if plus := PLUS.search(text):
        notes.append(f"+{plus[1] or int(plus[2]) - 1}")
        text = f"{text[: plus.start()]} {text[plus.end() :]}"
    text = " ".join(without_pictures(text).replace("< >", "").split()).strip(" ,;:-–—/|")
    if quoted := QUOTED.fullmatch(text):
        text = quoted[1]
    if struck := re.fullmatch(r"~+([^~]+)~+", text):
        text, notes = struck[1], [*notes, replies.STRUCK]
    name, tail = parted(text.lstrip("@~ ").rstrip("* "))
    if name.endswith("?") and is_capitalised(name):
        name, tail = name.rstrip("? "), tail or "?"
    # A full stop ends a sentence, unless it ends an initial or "Jr.".
    if is_first_name(name) or is_capitalised(name):
        name = re.sub(r"(?<=\w{3})\.+$|…$", "", name.rstrip("! ") if is_first_name(name) else name)
    return name, [note for note in (*notes, tail) if note]


def without_pictures(text: str) -> str:
    if text.isascii():
        return text
    pictures = (unicodedata.category(c) in ("So", "Me") or "🏻" <= c <= "🏿" for c in text)
    kept = (" " if drawn and c != "\ufffd" else c for c, drawn in zip(text, pictures, strict=True))
    return re.sub("\ufe0f|(?<!\\w)\u200d", "", "".join(kept))


def parted(text: str) -> tuple[str, str]:
    """ "Odile ne vient pas" is a name and a note, with no mark between them."""
    words, known = text.split(), is_first_name(text)
    if len(words) < 2 or starts("line.greeting", text) or (not known and starts_sentence(words[0])):
        return text, ""
    for index, word in enumerate(words[1:6], 1):
        end = index  # In "Hugo le frère de Léa", the note begins at "le".
        while end > 1 and words[end - 1].islower() and means("name.particle", words[end - 1]):
            end -= 1
        name, tail = " ".join(words[:end]), " ".join(words[end:])
        if not known and not is_capitalised(name):
            break
        if is_plainly_note(tail) or (word.islower() and starts("reply.aside", word)):
            return name, tail
        if word.islower() and (starts_sentence(word) or replies.is_only_reply(tail)):
            return (name, tail) if known or end > 1 or replies.is_reply(tail) else (text, "")
    return text, ""


def is_plainly_note(tail: str) -> bool:
    """Even with a capital, as in "Ana Yes"."""
    if tail.istitle() and means("name.surname", tail):
        return False
    return means(PLAIN_NOTES, tail) or starts("line.table", tail)


def annotated(line: PreviewLine, note: str) -> PreviewLine:
    """The line with what this note says."""
    if plus := re.fullmatch(r"\+ ?(\d)\D*", note):
        return replace(line, extra=line.extra + int(plus[1]))
    if means("name.child", note) and not note.startswith("+"):
        return replace(line, child=True)
    if is_companion(note):
        return replace(line, extra=line.extra + 1)
    if note in ("?", replies.STRUCK) or replies.is_reply(note):
        return replace(line, reply=", ".join(filter(None, (line.reply, note))))
    return replace(line, aside=", ".join(filter(None, (line.aside, note))))


def is_companion(note: str) -> bool:
    """ "with his wife", "+ guest", "plus one"."""
    return means("name.plus_one", note) or means("name.unnamed", after_joining(note))


def after_joining(note: str) -> str:
    """Who comes too, in "with Odile" or "+ Odile"."""
    if note.startswith(("+", "&")):
        return note[1:].strip()
    words = note.split()
    counts = (n for n in (3, 2, 1) if means("name.brings", " ".join(words[:n])))
    return " ".join(words[next(counts, len(words)) :])
