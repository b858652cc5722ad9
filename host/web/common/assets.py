"""What the build made, served under one hash of its content, so no phone mixes two versions."""

import hashlib
from functools import cached_property

from host.common.resources import BUILT, PACKAGE, TEMPLATES, TRANSLATIONS
from host.i18n.catalogues import KINDS, own_files


class Assets:
    def __init__(self, edition: str = "") -> None:
        self.edition = edition  # A shared server words things differently.
        self.drawn: dict[str, bytes | str] = {}  # What the server makes itself, once it has.

    @cached_property
    def files(self) -> dict[str, bytes]:
        """Read once, so that a later build cannot change a version that phones have kept."""
        found = own_files(BUILT, KINDS["static"])
        return {file.relative_to(BUILT).as_posix(): file.read_bytes() for file in found}

    @cached_property
    def version(self) -> str:
        """Covers all that a phone caches: the wording comes from Python and templates too."""
        digest = hashlib.sha256(self.edition.encode())
        for name, content in self.files.items():
            digest.update(name.encode() + content)
        sources = {folder: KINDS[folder.name] for folder in (TEMPLATES, TRANSLATIONS)}
        for folder, kinds in (sources | {PACKAGE: "py"}).items():
            for file in own_files(folder, kinds):
                digest.update(file.name.encode() + file.read_bytes())
        return digest.hexdigest()[:12]

    def url(self, name: str) -> str:
        return f"/static/{self.version}/{name}"
