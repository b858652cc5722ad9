"""A guide's second section: one line for each thing that a table argues about."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING
from urllib.parse import unquote

from markupsafe import Markup

from host.web.common.content.prose import new_parser

if TYPE_CHECKING:
    from markdown_it.token import Token


@dataclass(frozen=True)
class Answer:
    question: Markup
    answer: Markup
    section: str  # The id of its heading.


def anchor(title: str) -> str:
    """What a link to that heading is in Markdown, so that it works in the repository too."""
    return "#" + re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-")


def read_answers(tokens: Sequence["Token"], ids: Mapping[str, str]) -> Iterator[Answer]:
    """Each is `- [A question?](#its-section) The answer.` `ids` has each anchor's heading."""
    parser = new_parser()

    def html(part: Sequence["Token"]) -> Markup:
        return Markup(parser.renderer.render(part, parser.options, {}).strip())

    for line in (token for token in tokens if token.type == "inline" and token.level > 1):
        parts = line.children or []
        target = unquote(str(parts[0].attrGet("href")))
        if target not in ids:
            raise ValueError(f"This answer does not start with a link to a heading: {line.content}")
        end = [part.type for part in parts].index("link_close")
        yield Answer(html(parts[1:end]), html(parts[end + 1 :]), ids[target])
