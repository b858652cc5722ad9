"""Other people's laptops. Their systems are stood in for: none of this runs on them."""

import shutil
import subprocess
import sys
import tomllib
import zipfile
from unittest.mock import Mock

import pytest
from hatchling.builders.wheel import WheelBuilder
from packaging.requirements import Requirement

from host.cli import announce
from host.i18n.catalogues import KINDS, own_files
from host.serving import console
from host.serving.addresses import likeliest_first
from tests.support.checkouts import copy_of_this
from tests.support.commands import read_code
from tests.support.laptop import ROOT, environment
from tools.build import SOURCES

HOTSPOT = "172.20.10.2"
VIRTUAL = [
    *("bridge100", "utun4", "vmenet0", "vnic0", "feth1234", "ipsec0", "ppp0", "gpd0", "cscotun0"),
    *("wg0", "wg-home", "tun0", "tap0", "tailscale0", "ztks5abcde", "ham0", "vboxnet0", "vmnet8"),
    *("lxdbr0", "lxcbr0", "incusbr0", "virbr0", "docker0", "br-0123456789ab", "podman0", "cni0"),
    "TAP-Windows Adapter V9",
    "WireGuard Tunnel",
    "Wintun Userspace Tunnel",
    "OpenVPN Data Channel Offload",
    "Radmin VPN Ethernet Adapter",
    "Hyper-V Virtual Ethernet Adapter",
    "VirtualBox Host-Only Ethernet Adapter",
    "Microsoft Wi-Fi Direct Virtual Adapter #2",
    "Npcap Loopback Adapter",
]
REAL = [
    *("en0", "eth0", "eth0:1", "enp3s0", "enx00e04c680001", "wlan0", "wlp2s0", "usb0", "br0"),
    "Intel(R) Wi-Fi 6 AX201 160MHz",
    "Qualcomm Atheros QCA9377 Wireless Network Adapter",
    "Broadcom 802.11ac Network Adapter",
    "Realtek PCIe GbE Family Controller",
    "Intel(R) 82579LM Gigabit Network Connection",
    "Apple Mobile Device Ethernet",
    "Remote NDIS based Internet Sharing Device",
    "WG111v3 54Mbps Wireless USB 2.0 Adapter",
    "Neptune Wireless Adapter",
]


def test_a_hotspot_comes_before_any_unknown_adapter_and_that_before_any_virtual_one():
    expected = [HOTSPOT, "192.168.2.1", "192.168.1.1"]
    for real in REAL:
        for virtual in VIRTUAL:
            adapters = [(virtual, "192.168.1.1"), ("office", "192.168.2.1"), (real, HOTSPOT)]
            assert likeliest_first(adapters) == expected, (real, virtual)


@pytest.mark.parametrize(
    ("system", "machine", "newest"),
    [("darwin", "x86_64", "48.0.1"), ("darwin", "arm64", "49.0.0"), ("linux", "x86_64", "49.0.0")],
)
def test_only_an_intel_mac_is_kept_to_the_last_cryptography_built_for_it(system, machine, newest):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    laptop, versions = {"sys_platform": system, "platform_machine": machine}, ["48.0.1", "49.0.0"]
    for need in map(Requirement, project["dependencies"]):
        if need.name == "cryptography" and (not need.marker or need.marker.evaluate(laptop)):
            versions = list(need.specifier.filter(versions))
    assert versions[-1] == newest


@pytest.mark.parametrize("accepts", [True, False])
def test_a_windows_console_is_asked_for_ansi_and_keeps_its_other_modes(accepts):
    def read_mode(handle, mode):
        mode.contents.value = 0x0002
        return 1

    kernel = Mock(GetConsoleMode=read_mode)
    kernel.GetStdHandle.return_value, kernel.SetConsoleMode.return_value = 12, int(accepts)
    assert console.switch_on_ansi(kernel) is accepts
    handle, mode = kernel.SetConsoleMode.call_args.args
    assert (handle.value, mode) == (12, 0x0007)


def test_a_console_without_colours_gets_no_escapes_and_a_code_that_is_dark_on_light(
    capsys, monkeypatch
):
    monkeypatch.setattr(console, "takes_colours", lambda: False)
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    announce.pairing("http://laptop.test/pair/key", "123")
    announce.moved("http://a.test", "http://b.test")
    terminal = capsys.readouterr().out
    assert "\x1b" not in terminal
    assert read_code(terminal, ink=255) == "http://laptop.test/pair/key"


STRAYS = [
    *("static/.DS_Store", "static/Thumbs.db", "static/desktop.ini", "static/notes.md"),
    *("static/._main.js", "static/main.js~", "static/main.js.bak", "static/.main.js.swp"),
    *("static/#main.js#", "static/main copy.js", "static/.idea/a.json", "static/ui/._a.css"),
    *("templates/.DS_Store", "templates/print/._ink.html", "templates/shell.html.orig"),
    *("translations/.DS_Store", "translations/fr/._app.po", "translations/fr copy/app.po"),
    *("translations/fr/amours/._guide.md", "host/._demo.py"),
    *("static/._main.ts", "static/games/magie/._app.css", "static/ui/text copy.tsx"),
    *("build/static/.DS_Store", "build/static/._main.js", "static/games/magie copy/app.css"),
]
SERVED = """
import hashlib, pathlib, sys
from host.web import create_app
from tools.build import build
build()
app = create_app(pathlib.Path(sys.argv[1]))
phone, url = app.test_client(), app.extensions["temoin"].assets.url
for name in phone.get(url("files.json")).json:
    answer = phone.get(url(name))
    print(url(name), answer.status_code, hashlib.sha256(answer.data).hexdigest())
"""


def test_stray_files_change_nothing_that_is_served_or_built(tmp_path):
    copy = copy_of_this(tmp_path / "checkout")

    def served():
        command = [sys.executable, "-c", SERVED, tmp_path / "data"]
        return subprocess.check_output(command, cwd=copy, env=environment(), timeout=60)

    clean = served()
    for name in STRAYS:
        (copy / name).parent.mkdir(exist_ok=True)
        (copy / name).write_bytes(b"\x00\x05\x16\x07\xff")
    assert served() == clean and b"main.js 200" in clean
    shutil.rmtree(copy / "build")
    assert served() == clean

    [wheel] = WheelBuilder(str(copy)).build(directory=str(tmp_path), versions=["standard"])
    with zipfile.ZipFile(wheel) as built:
        inside = {name.removeprefix("host/") for name in built.namelist()}
    assert "static/main.js" in inside and not inside & set(STRAYS)


@pytest.mark.skipif(not (ROOT / ".git").exists(), reason="not a git clone")
def test_no_file_of_ours_is_mistaken_for_a_stray():
    for folder, kinds in (KINDS | {"static": SOURCES}).items():
        ours = subprocess.check_output(["git", "ls-files", folder], cwd=ROOT, text=True).split()
        assert {ROOT / name for name in ours} <= set(own_files(ROOT / folder, f"{kinds} po"))
