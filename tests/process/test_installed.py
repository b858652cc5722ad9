"""The app as organisers get it: installed, and run from some other folder."""

import json
import re
import subprocess
import sys

import pytest

from tests.support.laptop import ROOT, Laptop

pytestmark = pytest.mark.exhaustive


def pip(*arguments):
    subprocess.run([sys.executable, "-m", "pip", "--quiet", *map(str, arguments)], check=True)


@pytest.mark.parametrize("source", ["wheel", "git"])
def test_an_installed_temoin_has_its_templates_scripts_and_french(source, tmp_path):
    if source == "wheel":
        pip("wheel", "--no-deps", "--wheel-dir", tmp_path, ROOT)
        [package] = tmp_path.glob("*.whl")
    elif (ROOT / ".git").exists():
        package = f"git+{ROOT.as_uri()}"
    else:
        pytest.skip("not a git clone")
    site = tmp_path / "site"
    pip("install", "--no-deps", "--target", site, package)
    assert (site / "host" / "translations" / "fr" / "LC_MESSAGES" / "messages.mo").exists()

    laptop = Laptop(
        tmp_path / "data", command=[sys.executable, site / "bin" / "temoin"], cwd=tmp_path
    )
    laptop.start("--demo", PYTHONPATH=str(site), LANGUAGE="fr")
    try:
        assert "Scannez ce code" in laptop.terminal()
        folder = re.search(r'"(/static/\w+/)main.js', laptop.request("/").read().decode())[1]
        names = json.load(laptop.request(f"{folder}files.json"))
        assert {laptop.request(folder + name).status for name in names} == {200}
        assert "Lancer le chrono" in laptop.request("/").read().decode()
        assert "preact" in (site / "host" / "static" / "licences.txt").read_text("utf-8")
        assert "En une minute" in laptop.request("/rules/amours?lang=fr").read().decode()
    finally:
        laptop.kill()
