"""Bytes to text, whichever system saved them."""

import json
import re

from host.games.fields import Malformed

# Excel on Windows, Excel on a Mac, and "CSV (MS-DOS)". On a tie the first wins.
OLD_ENCODINGS = ("cp1252", "mac_roman", "cp850")
USUAL = "àâäáãåçéèêëíìîïñóòôöõøúùûüýÿœæßš’«»–—•°€…“”\xa0"


def text_of(data: bytes) -> str:
    if (wide := json.detect_encoding(data[:4].ljust(4, b" "))) not in ("utf-8", "utf-8-sig"):
        try:
            return printable(data.decode(wide))
        except UnicodeError:
            raise Malformed("unknown_encoding") from None
    # A list pasted together from two files can mix encodings, so UTF-8 lines are kept as they are.
    lines = data.splitlines(keepends=True)
    old = b"".join(line for line in lines if not is_utf8(line))
    encoding = min(OLD_ENCODINGS, key=lambda name: oddness(old.decode(name, "replace")))
    text = printable(
        "".join(line.decode("utf-8" if is_utf8(line) else encoding, "replace") for line in lines)
    )
    if oddness(old.decode(encoding, "replace")):
        raise Malformed("unknown_encoding")
    return "".join(map(mended, text.splitlines(keepends=True)))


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
    if "\0" in text or controls > 1 + len(text) // 50 or text.startswith(("%PDF", "{\\rtf")):
        raise Malformed("not_a_guest_list")
    return text.replace("\x1a", "").lstrip("\ufeff")
