import doctest
import re
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

from host.common.resources import ROOT

README = ROOT / "README.md"
PAGES = [*sorted(ROOT.glob("*.md")), *sorted((ROOT / "docs").glob("*.md"))]
HELP = sorted(ROOT.glob("translations/*/help/*.md"))
MARKDOWN = MarkdownIt().enable("table")


def anchors(page):
    """As GitHub makes them from the headings."""
    tokens = MARKDOWN.parse(page.read_text(encoding="utf-8"))
    titles = (tokens[n + 1].content for n, each in enumerate(tokens) if each.type == "heading_open")
    return {re.sub(r"[^\w -]", "", title.lower()).replace(" ", "-") for title in titles}


def links(page):
    """The file and the anchor of each relative link or picture."""
    for block in MARKDOWN.parse(page.read_text(encoding="utf-8")):
        for token in block.children or ():
            address = urlsplit(token.attrs.get("href") or token.attrs.get("src") or "")
            if not address.scheme and (address.path or address.fragment):
                file = (page.parent / unquote(address.path)).resolve() if address.path else page
                yield file, unquote(address.fragment)


def test_the_manuals_examples_run_as_shown():
    page = ROOT / "docs" / "python.md"
    failed, tried = doctest.testfile(str(page), module_relative=False, encoding="utf-8")
    assert tried and not failed


@pytest.mark.parametrize("page", PAGES + HELP, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    broken = [
        f"{file.name}#{anchor}"
        for file, anchor in links(page)
        if not file.exists() or (anchor and anchor not in anchors(file))
    ]
    assert broken == []


def test_the_readme_lists_every_page():
    indexes = [page for page in HELP if page.name == "README.md"]
    assert {*PAGES, *indexes} - {file for file, _ in links(README)} == {README}


def test_every_picture_is_on_a_page():
    shown = {file for page in PAGES for file, _ in links(page) if file.suffix == ".png"}
    assert shown == set((ROOT / "docs" / "images").iterdir())


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_every_file_that_a_page_names_exists(page):
    text = page.read_text(encoding="utf-8")
    named = re.findall(r"`((?:host|static|templates|tests|tools)/[\w./-]*)`", text)
    assert [path for path in named if "loup" not in path and not (ROOT / path).exists()] == []
