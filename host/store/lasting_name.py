"""The laptop's `.local` name, which stays the same on every network."""

import re
import threading
from pathlib import Path

from host.common.randomness import new_id

FORM = re.compile(r"temoin-[0-9a-z]{4}\.local")


class LastingName:
    """Kept in files, since paper carries it: restoring an older database must not change it."""

    def __init__(self, folder: Path) -> None:
        file, self.marker = folder / "name", folder / "name-is-on"
        kept = file.read_text(encoding="utf-8", errors="replace") if file.exists() else ""
        if found := FORM.search(kept):
            self.host = found[0]
        else:
            self.host = f"temoin-{new_id(4)}.local"
            file.write_text(f"{self.host}\n", encoding="utf-8")
        self.turned_on = threading.Event()
        if self.marker.exists():
            self.turned_on.set()

    @property
    def is_on(self) -> bool:
        return self.turned_on.is_set()

    def turn_on(self) -> None:
        """For good. Whoever announces it is waiting on `turned_on`."""
        if not self.is_on:
            self.marker.touch()
            self.turned_on.set()
