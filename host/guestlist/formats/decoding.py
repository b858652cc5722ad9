"""Bytes to text, whichever system saved them."""

import json
import re
from itertools import pairwise

from host.common.refusal import Malformed
from host.common.translatable import N_

# Excel on Windows, Excel on a Mac, and "CSV (MS-DOS)". On a tie the first wins.
WESTERN = ("cp1252", "mac_roman", "cp850")
ENCODINGS = {
    "cp1252": N_("Western Europe, Windows"),
    "mac_roman": N_("Western Europe, Mac"),
    "cp850": N_("Western Europe, DOS"),
    "cp1250": N_("Central Europe, Windows"),
    "iso8859_2": N_("Central Europe, ISO"),
    "cp1254": N_("Turkish"),
    "cp1257": N_("Baltic"),
    "cp1251": N_("Cyrillic"),
    "cp1253": N_("Greek"),
}
JUDGED = 200_000  # Bytes.
OTHER_FORMATS = re.compile(
    r"""\s*(%PDF|{\\rtf|<\?xml|<!doctype|<html|<table|BEGIN:VCALENDAR|\[?\s*{\s*")""", re.IGNORECASE
)
USUAL = "àâäáãåçéèêëíìîïñóòôöõøúùûüýÿœæßš’«»–—•°€…“”\xa0"


def text_of(data: bytes, encoding: str | None = None) -> tuple[str, dict[str, str], str | None]:
    """The text; how its odd words read in each encoding, if it is old; and the encoding used.

    That is None if it cannot be told, or is not needed.
    """
    if (wide := wide_text(data)) is not None:
        return printable(wide), {}, None
    # A list pasted together from two files can mix encodings, so UTF-8 lines are kept as they are.
    lines = [data] if is_utf8(data) else data.splitlines(keepends=True)
    old = b"".join(line for line in lines if not is_utf8(line))[:JUDGED]
    likeliest = min(WESTERN, key=lambda name: oddness(old.decode(name, "replace")))
    used = encoding or likeliest
    text = printable(
        "".join(line.decode("utf-8" if is_utf8(line) else used, "replace") for line in lines)
    )
    text = "".join(map(mended, text.splitlines(keepends=True)))
    if not old:
        return text, {}, None
    odd = list(dict.fromkeys(w for w in re.split(rb"[\s,;\"]+", old) if not w.isascii()))[:4]
    samples = {name: b", ".join(odd).decode(name, "replace")[:120] for name in ENCODINGS}
    sure = encoding or not (oddness(old.decode(used, "replace")) or is_eastern(old))
    ranked = sorted(samples, key=lambda name: garble(samples[name]))
    return text, {name: samples[name] for name in ranked}, used if sure else None


def wide_text(data: bytes) -> str | None:
    """None unless it is in UTF-16 or UTF-32."""
    if (encoding := json.detect_encoding(data[:4].ljust(4, b" "))) in ("utf-8", "utf-8-sig"):
        return None
    try:
        return data.decode(encoding)
    except UnicodeError:
        raise Malformed("unknown_encoding") from None


def garble(text: str) -> int:
    """Signs of the wrong encoding in any language: symbols, inner capitals, mixed alphabets."""
    symbols = sum(not (letter.isascii() or letter.isalpha()) for letter in text)
    capitals = sum(a.islower() and b.isupper() for a, b in pairwise(text))
    runs = len(re.findall(r"[À-ž]{3}", text))
    return symbols + capitals + runs + len(re.findall(r"[a-z][Ͱ-ӿ]|[Ͱ-ӿ][a-z]", text, re.I))


def is_eastern(old: bytes) -> bool:
    """Czech "Dvořák" passes for Western, as "Dvoøák": letters that no one language has together."""
    letters = set(old.decode("cp1252", "replace").lower())
    return bool(letters & set("øìòù") and letters & set("áíýš"))


def is_utf8(line: bytes) -> bool:
    return line.decode(errors="ignore").encode() == line


def oddness(text: str) -> int:
    """Signs of the wrong encoding: rare symbols, capitals inside a word, runs of accents."""
    rare = sum(not letter.isascii() and letter.lower() not in USUAL for letter in text)
    capitals = len(re.findall(r"[a-z][À-ÖØ-ÞŒŠ]|[A-Z][À-ÖØ-ÞŒŠ][a-z]", text))
    marks = len(re.findall(r"\w[«»–—•°€…“”]\w|[^\x00-\x7f\xa0]{4}", text))
    return rare + capitals + marks


def mended(line: str) -> str:
    """Undoes "ChloÃ©": UTF-8 that Excel once opened as Windows text."""
    try:
        return line.encode("cp1252").decode() if re.search("[ÃÅâ]", line) else line
    except UnicodeError:
        return line


def printable(text: str) -> str:
    # A stray control character spoils only its own name, which is then pointed out.
    controls = len(re.findall("[\x01-\x08\x0e-\x19]", text))
    if (
        "\0" in text
        or controls > 1 + len(text) // 50
        or OTHER_FORMATS.match(text[:400].lstrip("\ufeff"))
    ):
        raise Malformed("not_a_guest_list")
    return text.replace("\x1a", "").lstrip("\ufeff")
