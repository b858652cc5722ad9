"""The recipients of an e-mail."""

import re
from dataclasses import replace

from host.guestlist.limits import check_lines
from host.guestlist.lines import PreviewLine
from host.guestlist.names.halves import halves, inverted, looks_inverted
from host.guestlist.names.people import people
from host.guestlist.vocabulary.labels import LABEL
from host.guestlist.vocabulary.replies import SIGNS
from host.guestlist.vocabulary.shapes import ADDRESS
from host.guestlist.vocabulary.words import is_first_name

ANGLED = re.compile(r"<[^<>@\s]{1,80}@[^<>\s]{1,80}(?: ?<mailto:[^<>]{1,160}> ?)?>")


def unwrapped(texts: list[str]) -> list[str]:
    """Mail programs fold a long line of recipients anywhere, even within a name."""
    lines: list[list[str]] = []
    for text in texts:
        before = lines[-1][-1] if lines else ""
        cut = ANGLED.search(before) and not before.endswith((">", ")", *SIGNS))
        listed = "," in before or ";" in before or LABEL.match(before)
        if cut and listed and ADDRESS.search(text) and not LABEL.match(text):
            lines[-1].append(text)
        else:
            lines.append([text])
    return [" ".join(parts) for parts in lines]


def recipients(text: str) -> list[PreviewLine]:
    """Of `"Quill, Tobias" <tq@example.org>; ana@example.org`. An address alone names nobody."""
    check_lines(max(map(text.count, "@;,")))
    if not re.search('[@;"]', text) and not looks_inverted(text):
        return people(text)
    lines: list[PreviewLine] = []
    start = 0
    for found in (*ANGLED.finditer(text), None):
        before = text[start : found.start() if found else None]
        start = found.end() if found else start
        if found is None and lines and before.strip()[:1] not in ("", ",", ";"):
            lines[-1:] = people(f"{lines[-1].name} {before.strip()}")  # A note after the address.
            break
        *others, own = parts(before) or [""]
        lines += [line for other in others for line in shown_as(other)]
        if own or found:
            lines += shown_as(own or (found[0] if found else ""))
    return lines or [PreviewLine(text, "doubtful")]


def parts(text: str) -> list[str]:
    """A comma parts two people, unless it is the one of "Last, First"."""
    found: list[str] = []
    for part in re.findall(r'(?:"[^"]{0,200}"|[^;])+', text):
        part = part.strip(" ,")
        pair = halves(part.strip("\"'"))
        whole = pair and not (" " in pair[0] and is_first_name(pair[0])) and "@" not in part
        found += [part] if whole else re.findall(r'(?:"[^"]{0,200}"|[^,])+', part)
    return [part.strip() for part in found if part.strip()]


def shown_as(name: str) -> list[PreviewLine]:
    name = name.strip("\"'<> ") if name[:1] in "\"'<" else name
    lines = inverted(name)
    return [replace(line, aside="") if "@" in line.aside else line for line in lines]
