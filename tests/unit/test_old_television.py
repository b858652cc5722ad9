"""The board's built style sheet has nothing that Chrome 69 would drop, by browser-compat-data."""

import json
import re
import subprocess

import pytest

from host.common.resources import ROOT
from tools.build import deno

BUNDLE = (ROOT / "tools/bundle.ts").read_text("utf-8")
[VERSION] = re.findall(r'TELEVISIONS = \["chrome(\d+)"', BUNDLE)
# Without these the board is light and still, and its lines break elsewhere. The rest are for
# phones, keyboards and paper.
NOT_MISSED = {
    "color-scheme",
    "@media (prefers-color-scheme)",
    "@media (prefers-reduced-motion)",
    "text-wrap",
    "-webkit-text-size-adjust",
    ":focus-visible",
    "print-color-adjust",
    "-webkit-print-color-adjust: exact",
}
SAMPLES = {
    "a { width: 2cqw }": ["cqw"],
    "a { --wing: 2cqh }": ["cqh"],
    "a { width: min(1em, 2vw) }": ["min()"],
    "a:has(b), :is(c, d), :not(e, f) { top: 0 }": [":has", ":is", ":not(a, b)"],
    "a { margin-inline: auto; inset: 0 }": ["margin-inline", "inset"],
    "a { display: flex; gap: 1em }": ["gap"],
    "a { display: grid; gap: 1em }": [],
    "a { overflow: clip }": ["overflow: clip"],
    "a { background: linear-gradient(#000 1% 2%, #fff) }": ["linear-gradient() with two positions"],
    "a { height: 100vh; height: 100dvh }": [],
    "a { height: 100vh; height: calc(var(--a) * 1dvh) }": ["dvh"],
    "@container (min-width: 1px) { a { top: 0 } }": ["@container"],
}


@pytest.fixture(scope="module")
def lacking():
    """For the board and for each sample: what is not supported, and in which rule."""
    sheets = {"board": (ROOT / "build/static/board.css").read_text("utf-8")}
    sheets |= {sample: sample for sample in SAMPLES}
    output = subprocess.check_output(
        [deno(), "run", "--quiet", "--frozen", "unsupported.ts", VERSION],
        cwd=ROOT / "tests/support/compat",
        input=json.dumps(list(sheets.values())),
        encoding="utf-8",
    )
    return dict(zip(sheets, json.loads(output), strict=True))


def test_the_board_needs_nothing_newer_than_its_oldest_television(lacking):
    assert [found for found in lacking["board"] if found[0] not in NOT_MISSED] == []


def test_the_check_tells_what_is_new_from_what_is_old(lacking):
    assert {sample: [name for name, _rule in lacking[sample]] for sample in SAMPLES} == SAMPLES
