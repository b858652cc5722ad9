"""Turns a game's Markdown guide into HTML. `docs/adding-a-game.md` lists its conventions."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from typing import TYPE_CHECKING, Any

from flask import get_template_attribute, render_template
from markupsafe import Markup

from host.games import GAMES
from host.web.common.content.lessons import passages, slides_for, usual_facts
from host.web.common.content.prose import new_parser, read_prose
from host.web.guide.answers import anchor, read_answers

if TYPE_CHECKING:
    from markdown_it import MarkdownIt
    from markdown_it.token import Token


def source(game: str, language: str) -> str:
    return read_prose(game, language, "guide")


def guide(game: str, language: str, players: int | None = None, in_game: bool = False) -> str:
    """The request's language must be `language` too. `players` picks the diagrams to show.

    Opened from a game, it starts on the answers and not on the lesson.
    """
    env = {"game": game, "players": players}
    parsed = markdown().parse(source(game, language))
    adapt(parsed)
    lesson, answers, *sections = split_sections(parsed)
    ids = name_headings(sections)
    tokens = [token for section in sections for token in section]
    return render_template(
        "guide/article.html",
        game=game,
        about=GAMES[game].ABOUT,
        in_game=in_game,
        opening=title(lesson),
        slides=slides_for(passages(game, language), usual_facts(game)),
        answers_title=title(answers),
        answers=list(read_answers(answers, ids)),
        sections=[title(section) for section in sections],
        body=Markup(markdown().renderer.render(tokens, markdown().options, env)),
    )


def adapt(tokens: list["Token"]) -> None:
    for index, token in enumerate(tokens):
        if style := token.attrs.pop("style", None):  # A column's alignment: no inline styles.
            token.attrSet("class", str(style).removeprefix("text-align:"))
        elif token.type == "inline":
            mark_rulings(token.children or [])
            if [child.type for child in token.children or []] == ["image"]:
                tokens[index - 1].hidden = tokens[index + 1].hidden = True  # No <p> round a figure.


def split_sections(tokens: list["Token"]) -> list[list["Token"]]:
    """Each starts with its `##`."""
    starts = [
        n for n, token in enumerate(tokens) if (token.type, token.tag) == ("heading_open", "h2")
    ]
    return [tokens[start:end] for start, end in pairwise([*starts, len(tokens)])]


def title(section: list["Token"]) -> str:
    return section[1].content


def name_headings(sections: list[list["Token"]]) -> dict[str, str]:
    """Gives each heading an id that is the same in every language. Returns them by anchor."""
    ids = {}
    for number, section in enumerate(sections, 2):  # The lesson is the first.
        headings = [pair for pair in pairwise(section) if pair[0].type == "heading_open"]
        for part, (heading, text) in enumerate(headings):
            name = f"section-{number}-{part}" if part else f"section-{number}"
            heading.attrSet("id", name)
            ids[anchor(text.content)] = name
    return ids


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
