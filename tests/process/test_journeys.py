"""What `make test` keeps of the browser's tests."""

import subprocess
import sys

from host.games import GAMES
from tests.support.laptop import ROOT


def test_every_game_has_a_journey_and_none_needs_webkit():
    listing = ["--collect-only", "--quiet", "-m", "not exhaustive", "tests/browser"]
    command = [sys.executable, "-m", "pytest", *listing]
    kept = subprocess.check_output(command, cwd=ROOT, encoding="utf-8")
    assert [game for game in GAMES if f"games/{game}/test_screens.py::" not in kept] == []
    assert "webkit" not in kept
