"""Bytes to text, whichever system saved them."""

import re

from host.common.refusal import Malformed
from host.common.translatable import N_

UNICODE = [f"utf-{it}" for it in ("8", "8-sig", "16", "16-le", "16-be", "32", "32-le", "32-be")]
# Excel on Windows, Excel on a Mac, and "CSV (MS-DOS)". With more to pick from, chardet errs more.
WESTERN = ["cp1252", "mac-roman", "cp850"]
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
OTHER_FORMATS = re.compile(
    r"""\s*({\\rtf|<\?xml|<!doctype|<html|<table|BEGIN:VCALENDAR|\[?\s*{\s*")""", re.IGNORECASE
)


def text_of(data: bytes, chosen: str | None = None) -> tuple[str, str | None]:
    """The text, and its key in `ENCODINGS` unless it is Unicode."""
    import chardet  # Both are slow to import.
    import ftfy

    data = data.removesuffix(b"\x1a")  # It ends a DOS file.
    found = chardet.detect(
        data, max_bytes=len(data) + 1, include_encodings=UNICODE + WESTERN, compat_names=False
    )["encoding"]
    if not found:
        raise Malformed("not_a_guest_list")
    old = None if found in UNICODE else chosen or found.replace("-", "_")
    text = ftfy.fix_encoding(data.decode(old or found, "replace")).lstrip("\ufeff")
    if OTHER_FORMATS.match(text[:400]):
        raise Malformed("not_a_guest_list")
    return text, old


def spellings(data: bytes) -> dict[str, str]:
    """How the first few accented words read in each encoding."""
    words = dict.fromkeys(word for word in re.split(rb'[\s,;:"]+', data) if not word.isascii())
    return {key: b", ".join(list(words)[:4]).decode(key, "replace")[:120] for key in ENCODINGS}
