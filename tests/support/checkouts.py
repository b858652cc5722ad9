"""Other copies of Témoin: this one, to be edited, and the release."""

import io
import shutil
import subprocess
import zipfile

import pytest

from tests.support.laptop import ROOT

RELEASE = "dfc589e"  # The last one whose phones hold a shell of separate modules.


def copy_of_this(into):
    for folder in ("host", "tools", "static", "templates", "translations", "build/static"):
        shutil.copytree(ROOT / folder, into / folder, ignore=shutil.ignore_patterns("*.mo"))
    for name in ("pyproject.toml", "README.md", ".gitignore", "deno.json", "deno.lock"):
        shutil.copy(ROOT / name, into)
    return into


def the_release(into, commit=RELEASE):
    if not (ROOT / ".git").exists():
        pytest.skip("!!! NOT RUN: this test needs the git history.")
    archive = subprocess.check_output(["git", "archive", "--format=zip", commit], cwd=ROOT)
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(into)
    return into
