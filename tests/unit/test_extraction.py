"""Babel passes over some calls nested in another's arguments, which would then stay in English."""

import re

from tools import build


def test_every_sentence_in_a_script_is_extracted():
    extracted = {forms[0] for forms, _, _ in build.sentences()}
    written = {
        sentence
        for file in build.own_files(build.ROOT / "static", "ts tsx")
        for sentence in re.findall(r'\btn?\(\s*"([^"\\]*)"', file.read_text(encoding="utf-8"))
    }
    assert written
    assert written - extracted == set()
