"""Runs the phone's unit tests, which are in TypeScript."""

import subprocess

import pytest

from tests.support.laptop import ROOT
from tools.build import deno

FILES = [file.relative_to(ROOT).as_posix() for file in sorted(ROOT.glob("tests/**/[!.]*.test.ts"))]


@pytest.mark.parametrize("file", FILES)
def test_in_deno(file):
    command = [deno(), "test", "--no-check", file]
    result = subprocess.run(command, cwd=ROOT, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
