import shlex
import sys

import pytest

from tests.support.laptop import ROOT, Laptop, temoin, until


@pytest.mark.skipif(sys.platform != "linux", reason="it would write on the real desktop")
def test_the_shortcut_starts_temoin_and_its_browser_shows_the_pairing_code(new_phone, tmp_path):
    data, opened = tmp_path / "my data", tmp_path / "opened"
    temoin("shortcut", "--data", data, XDG_DATA_HOME=str(tmp_path))
    entry = (tmp_path / "applications" / "temoin.desktop").read_text(encoding="utf-8")
    *command, serve, option, folder = shlex.split(entry.split("Exec=")[1].splitlines()[0])
    assert (serve, option, folder) == ("serve", "--data", str(data))

    browser = tmp_path / "browser"
    browser.write_text(f'#!/bin/sh\necho "$1" >> {shlex.quote(str(opened))}\n')
    browser.chmod(0o755)
    laptop = Laptop(data, command=command, cwd=tmp_path, opens_browser=True)
    try:
        laptop.start(BROWSER=str(browser), PYTHONPATH=str(ROOT))
        screen = new_phone()
        screen.page.goto(until(lambda: opened.exists() and opened.read_text().strip()))
        screen.sees("Pair your phone", f"{laptop.url}/pair/")
        temoin("--host", "127.0.0.1", "--data", data, BROWSER=str(browser))
        until(lambda: opened.read_text().strip().endswith("/#/laptop"))
    finally:
        laptop.kill()
