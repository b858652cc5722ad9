"""Compiles each language's `.po` files into one `.mo`. The wheel's build runs this file alone."""

import os
import re
from itertools import product
from pathlib import Path

# The kinds of file that each folder of the package holds, listed here for the build's sake.
KINDS = {"static": "css js json png svg txt", "templates": "html", "translations": "md mo"}
# A catalogue of its own, in English too: what a shared server says in place of "the laptop".
SHARED = "shared"


def own_files(folder: Path, kinds: str) -> list[Path]:
    """Without what systems and editors leave: `.DS_Store`, `._a.js`, `a.js~`, `a copy.js`."""
    plain = re.compile(rf"[\w/-]+\.({'|'.join(kinds.split())})")
    files = folder.rglob("*")
    return sorted(file for file in files if plain.fullmatch(file.relative_to(folder).as_posix()))


def compile_catalogues(translations: Path) -> None:
    catalogues = own_files(translations, "po")
    for language, domain in product(translations.iterdir(), ("messages", SHARED)):
        own = (file for file in catalogues if language in file.parents)
        sources = [file for file in own if (file.stem == SHARED) == (domain == SHARED)]
        target = language / "LC_MESSAGES" / f"{domain}.mo"
        built = target.stat().st_mtime if target.exists() else 0
        if any(source.stat().st_mtime >= built for source in sources):
            compile_language(language.name, sources, target)


def compile_language(language: str, sources: list[Path], target: Path) -> None:
    from babel.messages import Catalog, mofile, pofile  # Slow to import, and seldom needed.

    merged = Catalog(locale=language, fuzzy=False)
    for source in sources:
        with source.open("rb") as file:
            catalogue = pofile.read_po(file)
        merged.mime_headers = [("Plural-Forms", catalogue.plural_forms)]
        for message in catalogue:
            if message.id:
                merged[message.id] = message
    target.parent.mkdir(exist_ok=True)
    draft = target.with_suffix(f".{os.getpid()}.mo")  # Another process may be reading the target.
    with draft.open("wb") as file:
        mofile.write_mo(file, merged)
    draft.replace(target)
