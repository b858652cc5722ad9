"""The build: what it makes, when it runs again, and what it says when it cannot."""

import json
import re
import shutil
import subprocess

import pytest

from host.common.resources import BUILT
from tests.support.checkouts import copy_of_this
from tests.support.commands import assert_plain
from tests.support.laptop import ROOT, TEMOIN, environment
from tools import build


def test_an_edit_is_built_and_a_fault_is_explained_and_breaks_nothing(tmp_path, capfd):
    copy = copy_of_this(tmp_path)
    source, script = copy / "static/app/main.ts", copy / "build" / "static" / "main.js"
    before = script.stat().st_mtime_ns
    assert build.build(copy) and script.stat().st_mtime_ns == before
    source.write_text(source.read_text("utf-8") + 'console.log("An edit");', "utf-8")
    assert build.build(copy) and "An edit" in script.read_text("utf-8")
    source.write_text('import "./nowhere.ts";', "utf-8")
    with pytest.raises(build.BuildFailed, match="Mend what is shown above"):
        build.build(copy)
    assert "static/app/main.ts:1" in capfd.readouterr().err
    assert "An edit" in script.read_text("utf-8")


def test_a_checkout_that_was_never_built_says_what_to_do(tmp_path):
    shutil.rmtree(copy_of_this(tmp_path) / "build")
    serve = [*TEMOIN, "--host", "127.0.0.1", "--port", "0", "--no-browser", "--data", "data"]
    options = {"env": environment(), "capture_output": True, "encoding": "utf-8", "timeout": 60}
    assert_plain(subprocess.run(serve, cwd=tmp_path, **options), "make run")


def test_without_deno_the_build_says_how_to_get_it(monkeypatch):
    monkeypatch.setattr(shutil, "which", lambda *_, **__: None)
    with pytest.raises(build.BuildFailed, match="pip install deno"):
        build.deno()


def test_the_libraries_licences_are_carried_and_the_lock_file_names_no_host():
    licences = (BUILT / "licences.txt").read_text("utf-8")
    assert re.findall(r"(?m)^(?:preact|idb|esbuild)$", licences) == ["idb", "preact"]
    assert licences.count("Copyright") == 2
    assert "://" not in (ROOT / "deno.lock").read_text("utf-8")


def test_babel_misses_no_sentence_of_the_scripts():
    """Its reader of JavaScript could lose its way in markup, so this counts another way."""
    call = re.compile(r'\b(?:t\(\s*"([^"]+)"|tn\(\s*"([^"]+)",\s*"([^"]+)")')
    texts = [file.read_text("utf-8") for file in build.own_files(ROOT / "static", "ts tsx")]
    written = {tuple(filter(None, forms)) for text in texts for forms in call.findall(text)}
    assert written == set(map(tuple, json.loads((BUILT / "sentences.json").read_bytes())))


def test_every_script_and_sheet_that_a_template_names_is_built():
    pages = "".join(file.read_text("utf-8") for file in build.own_files(ROOT / "templates", "html"))
    named = set(re.findall(r"asset\('([\w/]+\.(?:js|css))'\)", pages))
    assert "main.js" in named
    assert {name for name in named if not (BUILT / name).exists()} == set()
