"""Compiles each language's `.po` files into one `.mo`. The wheel's build runs this file alone."""

import os
from pathlib import Path


def compile_catalogues(translations: Path) -> None:
    for language in translations.iterdir():
        sources = sorted(language.glob("*.po"))
        target = language / "LC_MESSAGES" / "messages.mo"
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
