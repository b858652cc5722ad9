"""The Markdown that a game has in each language: its guide and its rules card."""

from typing import TYPE_CHECKING

from host.common.resources import TRANSLATIONS

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


def read_prose(game: str, language: str, name: str) -> str:
    return (TRANSLATIONS / language / game / f"{name}.md").read_text(encoding="utf-8")


def new_parser() -> "MarkdownIt":
    from markdown_it import MarkdownIt  # Slow to import, and not needed to start.

    return MarkdownIt("commonmark", {"html": False}).enable("table")
