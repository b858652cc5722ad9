"""Every sheet reaches a page, and none has a style that iOS 16.4 or Chrome 110 would drop.

`text-wrap: balance` is allowed: without it, lines only break elsewhere.
"""

import re
from collections import Counter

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
IMPORT = r'(?m)^@import "(.+)";'
SHEETS = own_files(ROOT / "static", "css")
ENTRIES = [
    ROOT / "static" / name
    for name in re.findall(r'\.css": "(.+)"', (ROOT / "tools/bundle.ts").read_text("utf-8"))
]


def imported(sheet):
    """The sheet, and all that it imports, however deep."""
    yield sheet
    for pattern in re.findall(IMPORT, sheet.read_text("utf-8")):
        for each in sheet.parent.glob(pattern):
            yield from imported(each.resolve())


def styles(files=SHEETS):
    """The rules alone, without imports or comments."""
    texts = (re.sub(IMPORT, "", file.read_text("utf-8")) for file in files)
    return "".join(re.sub(r"(?s)/\*.*?\*/", "", text) for text in texts)


def test_every_sheet_is_imported_by_some_pages_entry_sheet():
    assert SHEETS
    assert set(SHEETS) - {sheet for entry in ENTRIES for sheet in imported(entry)} == set()


def test_no_page_imports_a_sheet_twice_which_would_hide_its_place_in_the_cascade():
    for entry in ENTRIES:
        assert [sheet for sheet, times in Counter(imported(entry)).items() if times > 1] == []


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
    paper = styles(imported(ROOT / "static/pages/print/main.css"))
    assert "@page" in paper
    assert not re.search(r"\s(columns|column-count|column-width):", paper)
