"""Brings the catalogues in line with the code: adds new sentences and drops unused ones.

A language has one catalogue a subject, so that each stays short enough to proofread. A
sentence that only one game says is in that game's folder.
"""

import re
from collections.abc import Iterator
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import read_po, write_po

from host.common.resources import ROOT, TRANSLATIONS
from host.games import GAMES
from host.i18n.catalogues import SHARED, own_files
from host.i18n.language import LANGUAGES
from tools import build

Sentence = str | tuple[str, str]

SOURCES = {
    "host": ("**.py", "python"),
    "templates": ("**.html", "jinja2"),
}
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
OPTIONS = {"**.html": {"silent": "false"}}
# Two forms, as on the phone. Babel's own French has a third, for millions.
PLURALS = {"fr": "nplurals=2; plural=(n > 1);"}
SUBJECTS = {"kit": "kits", "cli/": "terminal", "print/": "print"}


def sentences() -> Iterator[tuple[Sentence, str, list[str]]]:
    """Each sentence in the code, with its file and its notes for translators."""
    for folder, method in SOURCES.items():
        found = extract_from_dir(ROOT / folder, [method], OPTIONS, KEYWORDS, ["Translators:"])
        for file, _line, sentence, notes, _context in found:
            yield sentence, f"{folder}/{file}", notes
    for forms, script, notes in build.sentences():
        yield forms if forms[1:] else forms[0], script.relative_to(ROOT).as_posix(), notes


def subject(file: str) -> str:
    if game := next((word for word in re.split(r"[/._]", file) if word in GAMES), None):
        return f"{game}/messages"
    return next((name for mark, name in SUBJECTS.items() if mark in file), "app")


def home(language: str, files: list[str]) -> Path:
    """A sentence that several subjects share is the app's, so no game leans on another's."""
    first, *others = set(map(subject, files))
    return TRANSLATIONS / language / f"{'app' if others else first}.po"


def catalogues(language: str) -> dict[Path, Catalog]:
    found = {}
    for path in own_files(TRANSLATIONS / language, "po"):
        if path.stem != SHARED:
            with path.open("rb") as file:
                found[path] = read_po(file)
    return found


def blank_catalogue(language: str) -> Catalog:
    catalogue = Catalog(locale=language)
    catalogue.mime_headers = [("Plural-Forms", PLURALS[language])]
    return catalogue


def update(language: str) -> None:
    old = catalogues(language)
    known = {m.id: m for catalogue in old.values() for m in catalogue if m.id}
    said_in: dict[Sentence, list[str]] = {}
    for sentence, file, notes in sentences():
        blank = Message(sentence, "" if isinstance(sentence, str) else ("", ""))
        message = known.setdefault(sentence, blank)
        message.auto_comments = notes or message.auto_comments
        said_in.setdefault(sentence, []).append(file)
    new = {path: blank_catalogue(language) for path in old}
    for sentence, files in said_in.items():
        new.setdefault(home(language, files), blank_catalogue(language))[sentence] = known[sentence]
    for path, catalogue in new.items():
        save(path, catalogue)


def save(path: Path, catalogue: Catalog) -> None:
    """With a header of our own: Babel's holds dates, which would change at every run."""
    header = (
        f'msgid ""\nmsgstr ""\n"Language: {catalogue.locale}\\n"\n'
        f'"Plural-Forms: {catalogue.plural_forms}\\n"\n'
        '"Content-Type: text/plain; charset=utf-8\\n"\n\n'
    )
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        file.write(header.encode())
        write_po(file, catalogue, width=0, no_location=True, omit_header=True, sort_output=True)


if __name__ == "__main__":
    for code in LANGUAGES.keys() - {"en"}:
        update(code)
