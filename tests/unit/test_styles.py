"""Styles that iOS 16.4 or Chrome 110 would drop, to the harm of the page.

`text-wrap: balance` is allowed: without it, lines only break elsewhere.
"""

import re

import pytest

from host.common.resources import ROOT
from host.i18n.catalogues import own_files

# Each pattern, with a line that it must catch.
TOO_NEW = {
    r"text-decoration:\s*[^\s;]+\s+[^\s;]": "text-decoration: underline dotted;",
    r"font-size-adjust|field-sizing|anchor-name|scrollbar-gutter|text-box": "font-size-adjust: 1;",
    r"\b(color-mix|light-dark|oklch|oklab|lch|lab|round|mod|sin|cos)\(": "color: color-mix(red);",
    r"\(from\s|\bsubgrid\b|\d(lh|rlh|cap|rex|rch)\b": "height: 2lh;",
    r"@(scope|starting-style)|:(user-(in)?valid|popover-open|dir\()|nth-[^)]* of ": "@scope {",
    r"&|;\s*[^\s{};][^{};]*\{": "a { color: red; b { color: blue; } }",
}
PREFIXED = ["print-color-adjust", "user-select", "text-size-adjust", "backdrop-filter", "hyphens"]
PREFIXED += ["mask", "mask-image", "line-clamp", "box-decoration-break", "background-clip"]


def styles(subject=None):
    every = own_files(ROOT / "static", "css")
    files = [file for file in every if subject in (None, file.stem, file.parent.name)]
    assert files
    return "".join(re.sub(r"(?s)/\*.*?\*/", "", file.read_text("utf-8")) for file in files)


@pytest.mark.parametrize("pattern", TOO_NEW)
def test_no_style_is_newer_than_the_oldest_phones(pattern):
    assert re.search(pattern, TOO_NEW[pattern])
    assert [found[0] for found in re.finditer(pattern, styles())] == []


def test_a_property_that_old_phones_know_only_with_a_prefix_has_it():
    for block in re.findall(r"\{([^{}]*)\}", styles()):
        declared = dict(re.findall(r"([\w-]+):\s*([^;]+);", block))
        for name in declared.keys() & PREFIXED:
            assert declared.get(f"-webkit-{name}") == declared[name], block


def test_paper_has_no_css_columns_which_webkit_drops_there():
    assert not re.search(r"\s(columns|column-count|column-width):", styles("print"))
