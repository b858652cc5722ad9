"""Static files, all served under one hash of their content, so no phone mixes two versions."""

import hashlib
from functools import cached_property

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
    @cached_property
    def files(self) -> list[str]:
        names = (file.relative_to(STATIC).as_posix() for file in STATIC.rglob("*.*"))
        return sorted(name for name in names if not name.startswith("css/")) + list(BUNDLES)

    @cached_property
    def version(self) -> str:
        """Covers all that a phone caches: the wording comes from Python and templates too."""
        digest = hashlib.sha256()
        sources = (
            (STATIC, "*.*"),
            (TEMPLATES, "*.*"),
            (TRANSLATIONS, "*.m[do]"),
            (PACKAGE, "*.py"),
        )
        for folder, pattern in sources:
            for file in sorted(folder.rglob(pattern)):
                digest.update(file.name.encode() + file.read_bytes())
        return digest.hexdigest()[:12]

    def url(self, name: str) -> str:
        return f"/static/{self.version}/{name}"

    def read(self, name: str) -> bytes:
        """`name` must be one of `files`."""
        if name not in BUNDLES:
            return (STATIC / name).read_bytes()
        folders = (STATIC / "css" / folder for folder in BUNDLES[name])
        return b"".join(f.read_bytes() for folder in folders for f in sorted(folder.glob("*.css")))
