"""Turns a game's Markdown guide into HTML. `docs/adding-a-game.md` lists its conventions."""

from collections.abc import Sequence
from functools import cache
from typing import TYPE_CHECKING, Any

from flask import get_template_attribute, render_template
from markupsafe import Markup

from host.games import GAMES
from host.web.common.content.lessons import passages, slides_for, usual_facts
from host.web.common.content.prose import new_parser, read_prose

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


def source(game: str, language: str) -> str:
    return read_prose(game, language, "guide")


def guide(game: str, language: str, players: int | None = None) -> str:
    """The request's language must be `language` too. `players` picks the diagrams to show."""
    env = {"game": game, "players": players}
    tokens = after_lesson(markdown().parse(source(game, language)))
    sections = []
    for index, token in enumerate(tokens):
        if token.type == "heading_open" and token.tag == "h2":
            sections.append(tokens[index + 1].content)
            token.attrSet("id", f"section-{len(sections) + 1}")
        elif style := token.attrs.pop("style", None):  # A column's alignment: no inline styles.
            token.attrSet("class", str(style).removeprefix("text-align:"))
        elif token.type == "inline":
            mark_rulings(token.children or [])
            if [child.type for child in token.children or []] == ["image"]:
                tokens[index - 1].hidden = tokens[index + 1].hidden = True  # No <p> round a figure.
    body = Markup(markdown().renderer.render(tokens, markdown().options, env))
    return render_template(
        "guide/article.html",
        game=game,
        about=GAMES[game].ABOUT,
        opening=source(game, language).partition("## ")[2].partition("\n")[0],
        slides=slides_for(passages(game, language), usual_facts(game)),
        sections=sections,
        body=body,
    )


def after_lesson(tokens: list["Token"]) -> list["Token"]:
    """The first section is shown as slides."""
    starts = [
        n for n, token in enumerate(tokens) if (token.type, token.tag) == ("heading_open", "h2")
    ]
    return tokens[starts[1] :] if len(starts) > 1 else []


def mark_rulings(tokens: Sequence["Token"]) -> None:
    """`[A sentence.](#ruling)` is ours, not the author's."""
    inside = False
    for token in tokens:
        if token.type == "link_open" and token.attrGet("href") == "#ruling":
            token.type, token.content, inside = "html_inline", '<span class="ruling">', True
        elif token.type == "link_close" and inside:
            badge = get_template_attribute("guide/badge.html", "badge")()
            token.type, token.content, inside = "html_inline", f" {badge}</span>", False


def figure(renderer: object, tokens: Sequence["Token"], index: int, _: object, env: Any) -> str:
    """`![A caption](name)` calls the macro `name` of the game's own diagrams."""
    name, *arguments = str(tokens[index].attrGet("src")).split("/")
    macro = get_template_attribute(f"games/{env['game']}/guide.html", name)
    return str(macro(tokens[index].content, env["players"], *arguments))


@cache
def markdown() -> "MarkdownIt":
    parser = new_parser()
    parser.add_render_rule("image", figure)
    parser.add_render_rule("fence", lambda *_: "")  # The record of an example is for the tests.
    return parser
