"""The Markdown that a game has in each language: its guide and its rules card."""

from functools import cache
from typing import TYPE_CHECKING

from markupsafe import Markup

from host.resources import TRANSLATIONS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


def read_prose(game: str, language: str, name: str) -> str:
    return (TRANSLATIONS / language / game / f"{name}.md").read_text(encoding="utf-8")


@cache
def one_minute(game: str, language: str) -> Markup:
    """What a guide opens with, to be read aloud: the quotation in its first section."""
    try:
        source = read_prose(game, language, "guide")
    except FileNotFoundError:  # A game can be played before its guide is written.
        return Markup()
    _, _, opening = f"\n{source}".partition("\n## ")
    lines = opening.partition("\n## ")[0].splitlines()
    return Markup(new_parser().render("\n".join(line[1:] for line in lines if line[:1] == ">")))


def new_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to import, and not needed to start.

    return MarkdownIt("commonmark", {"html": False}).enable("table")
