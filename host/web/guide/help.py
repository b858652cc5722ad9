"""The hosts' help, from `translations/<language>/help/`. `CONTRIBUTING.md` has its conventions."""

import re

from flask import Blueprint, abort, render_template
from markupsafe import Markup

from host.common.resources import TRANSLATIONS
from host.i18n.catalogues import own_files
from host.web.common.content.prose import new_parser, read_prose
from host.web.common.site import language, site

blueprint = Blueprint("help", __name__)

# The page "", which lists the others. Under this name a repository shows it with the folder.
INDEX = "README"


def page_names() -> list[str]:
    files = own_files(TRANSLATIONS / "en" / "help", "md")
    return [file.stem.removeprefix(INDEX) for file in files]


def source(page: str, language: str, shared: bool) -> str:
    """Without the sections that are marked for the other kind of Témoin."""
    ours, other = ("server", "laptop") if shared else ("laptop", "server")
    sections = re.split(r"(?m)^(?=## )", read_prose("help", language, page or INDEX))
    kept = (section for section in sections if f"<!-- {other} -->" not in section)
    return "".join(kept).replace(f"<!-- {ours} -->", "")


def title_and_body(page: str, language: str) -> tuple[str, Markup]:
    parser = new_parser()
    _, title, _, *tokens = parser.parse(source(page, language, bool(site().sharing)))
    for link in (child for token in tokens for child in token.children or ()):
        if found := re.fullmatch(r"(\w+)\.md", str(link.attrGet("href"))):
            target = found[1].removeprefix(INDEX)
            link.attrSet("href", f"/help/{target}".rstrip("/") + f"?lang={language}")
            link.attrSet("data-page", target)  # The app opens its own copy.
    return title.content, Markup(parser.renderer.render(tokens, parser.options, {}))


def article(page: str, language: str) -> str:
    """As the app shows it."""
    title, body = title_and_body(page, language)
    return render_template("help/article.html", page=page, title=title, body=body)


@blueprint.get("/help/", strict_slashes=False)
def index() -> str:
    return show("")


@blueprint.get("/help/<page>")
def show(page: str) -> str:
    if page not in page_names():
        abort(404)
    title, body = title_and_body(page, language())
    return render_template("help/page.html", page=page, title=title, body=body)
