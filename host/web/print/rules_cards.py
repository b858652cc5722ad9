"""The rules of a game on one page, to leave on the tables."""

from dataclasses import dataclass

from flask_babel import gettext as _
from markupsafe import Markup

from host.games import GAMES
from host.games.rules import About
from host.web.common.content.prose import new_parser, read_prose
from host.web.common.content.qr import qr_svg
from host.web.common.site import language, site
from host.web.print.address import paper_url

NEXT_COLUMN = "\n---\n"


@dataclass(frozen=True)
class RulesCard:
    about: About
    columns: list[Markup]
    address: str  # Of the full guide.
    qr: Markup
    game: str


def source(game: str, language: str) -> str:
    return read_prose(game, language, "card")


def prose(text: str) -> Markup:
    """Paper has no links: each is a `[ruling of ours](#ruling)`, as in the guide."""
    parser = new_parser()
    tokens = parser.parse(text)
    for token in (child for block in tokens for child in block.children or []):
        if token.tag == "a":
            token.tag = "span"
            token.attrs = {"class": "ruling"} if token.type == "link_open" else {}
    return Markup(parser.renderer.render(tokens, parser.options, {}))


def rules_card(game: str) -> RulesCard:
    columns = [prose(text) for text in source(game, language()).split(NEXT_COLUMN)]
    laptop = paper_url("elsewhere" if site().name_url else "here")  # It serves many evenings.
    address = f"{laptop}/rules/{game}"  # No `?lang=`: each phone gets its own.
    return RulesCard(GAMES[game].ABOUT, columns, address, qr_svg(address, _("QR code")), game)
