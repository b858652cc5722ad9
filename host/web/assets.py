"""Static files, all served under one hash of their content, so no phone mixes two versions."""

import hashlib
import posixpath
import re
from functools import cache, cached_property

from host.catalogues import KINDS, own_files
from host.resources import PACKAGE, STATIC, TEMPLATES, TRANSLATIONS

# Style sheets are written one a subject, and sent one a kind of page.
BUNDLES = {
    "app.css": ("base", "role", "guide", "app"),
    "page.css": ("base", "guide"),
    "guest.css": ("base", "role"),
    "board.css": ("base", "board"),
    "print.css": ("base", "print"),
}


class Assets:
    def __init__(self) -> None:
        self.drawn: dict[str, bytes | str] = {}  # Each file as it is sent, once it has been.

    @cached_property
    def files(self) -> list[str]:
        names = (file.relative_to(STATIC).as_posix() for file in own_files(STATIC, KINDS["static"]))
        return sorted(name for name in names if not name.startswith("css/")) + list(BUNDLES)

    @cached_property
    def version(self) -> str:
        """Covers all that a phone caches: the wording comes from Python and templates too."""
        digest = hashlib.sha256()
        sources = {folder: KINDS[folder.name] for folder in (STATIC, TEMPLATES, TRANSLATIONS)}
        for folder, kinds in (sources | {PACKAGE: "py"}).items():
            for file in own_files(folder, kinds):
                digest.update(file.name.encode() + file.read_bytes())
        return digest.hexdigest()[:12]

    def url(self, name: str) -> str:
        return f"/static/{self.version}/{name}"

    def read(self, name: str) -> bytes:
        """`name` must be one of `files`."""
        if name not in BUNDLES:
            content = (STATIC / name).read_bytes()
            return bare(content) if name.endswith(".js") else content
        folders = (STATIC / "css" / folder for folder in BUNDLES[name])
        sheets = (file for folder in folders for file in own_files(folder, "css"))
        return bare(b"".join(file.read_bytes() for file in sheets))


def bare(source: bytes) -> bytes:
    """Without indentation, or comments that start a line. Line numbers stay as in the source."""
    comment = re.compile(rb"(?ms)^[ ]*(//[^\n]*|/\*.*?\*/)")
    source = comment.sub(lambda found: b"\n" * found[0].count(b"\n"), source)
    return re.sub(rb"(?m)^[ ]+", b"", source)


@cache
def first_scripts() -> tuple[str, ...]:
    """`main.js`, and all that it imports before it can run."""
    found = ["main.js"]
    for name in found:
        for link in re.findall(r' from "([^"]+)";', (STATIC / name).read_text(encoding="utf-8")):
            imported = posixpath.normpath(posixpath.join(posixpath.dirname(name), link))
            if imported not in found:
                found.append(imported)
    return tuple(found)
