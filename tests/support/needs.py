"""What tests need of the system. Without it a test is skipped, loudly; in CI it fails."""

import os
import shutil
import subprocess

import pytest


def lacking(thing, package):
    give_up = pytest.fail if os.environ.get("CI") else pytest.skip
    return give_up(f"!!! NOT RUN: this test needs `{thing}`, from Debian's package {package}.")


def program(name, package):
    return shutil.which(name) or lacking(name, package)


def python_with_webkit():
    """The system's Python: the bindings cannot be installed in ours without a compiler."""
    python = program("/usr/bin/python3", "python3-gi")
    check = [python, "-c", "import gi; gi.require_version('WebKit2', '4.1')"]
    if subprocess.run(check, capture_output=True).returncode:
        lacking("gi.repository.WebKit2", "gir1.2-webkit2-4.1, with python3-gi")
    return python


def font(family, package):
    listing = subprocess.run([program("fc-list", "fontconfig"), family], capture_output=True)
    return family if listing.stdout else lacking(family, package)


def namespaces():
    """The command that runs a program in a network of its own."""
    alone = [program("unshare", "util-linux"), "--map-root-user", "--net"]
    link = [program("ip", "iproute2"), "link", "add", "name", "a", "type", "veth"]
    if subprocess.run([*alone, *link], capture_output=True).returncode:
        pytest.skip("!!! NOT RUN: this system allows no network namespace.")
    return alone
