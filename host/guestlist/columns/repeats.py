"""The rows of a form that somebody answered more than once."""

import re
from dataclasses import replace

from host.guestlist.lines import PreviewLine
from host.guestlist.vocabulary.shapes import ADDRESS
from host.guestlist.vocabulary.words import identity

SENT = re.compile(r"(\d{1,4})\D(\d\d?)\D(\d{1,4})\D{1,4}(\d\d?)[:H](\d\d):?(\d?\d?) ?([AP]M)?")


def moment(row: list[str], day_first: bool) -> list[int]:
    if not (sent := next((m for cell in row if (m := SENT.match(cell.upper()))), None)):
        return []
    a, b, c, hour, *rest = (int(number or 0) for number in sent.groups()[:6])
    hour = hour % 12 + 12 * (sent[7] == "PM") if sent[7] else hour
    return [*([a, b, c] if a > 31 else [c, b, a] if day_first else [c, a, b]), hour, *rest]


def keep_latest(rows: list[list[str]], found: list[list[PreviewLine]]) -> None:
    """`found` has the lines of each row. A later reply replaces the whole of an earlier one."""
    latest: dict[tuple[str, str], tuple[list[PreviewLine], list[str]]] = {}
    for row, lines in zip(rows, found, strict=True):
        address = next((cell.casefold() for cell in row if ADDRESS.fullmatch(cell)), "")
        key, new, sent = (identity(lines[0].name), address), (lines, row), moment(row, True)
        old = latest.setdefault(key, new) if lines[0].is_guest and (sent or address) else new
        if old is not new:
            later = {moment(old[1], way) <= moment(row, way) for way in (True, False)}
            (stale, _), latest[key] = (old, new) if any(later) else (new, old)
            sure = len(later) == 1 and moment(old[1], True) != sent and (address or " " in key[0])
            stale[:] = [replace(o, flag="replaced", likely=None if sure else ()) for o in stale]
