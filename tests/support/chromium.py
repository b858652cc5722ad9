"""Finds Chromium for the tests. Run as a program, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

NAMES = (
    "chromium",
    "chromium-browser",
    "google-chrome",
    "chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
)
# Phones reach the laptop at an address that is not a secure context, unlike localhost.
FLAGS = [
    "--host-resolver-rules=MAP *.test 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--disable-quic",
    "--no-first-run",
    # Otherwise each new context draws a browser's own toolbar, which costs as much as the test.
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,"
    "PreloadTopChromeWebUI,InitialWebUI,WebUIReloadButton,SpareRendererForSitePerProcess,"
    "HttpsUpgrades,MediaRouter,OptimizationHints,PaintHolding,Translate",
]
# A test's page is gone before optimising its scripts pays back. Benchmarks must not use this.
SHORT_LIVED = "--js-flags=--no-turbofan --no-maglev --single-threaded --min-semi-space-size=32"
MISSING = """
!!! NO CHROMIUM: THE BROWSER TESTS AND THE JAVASCRIPT RULES CANNOT RUN.
!!! Install Chromium or Chrome, or set TEMOIN_CHROMIUM to its path.
"""


def find(playwright):
    if chosen := os.environ.get("TEMOIN_CHROMIUM"):
        return shutil.which(chosen)
    own = playwright.chromium.executable_path
    return next(filter(None, map(shutil.which, NAMES)), own if Path(own).exists() else None)


def lighter():
    """The bare shell opens a page for less. Tests that install the app need the whole browser."""
    shell = "TEMOIN_CHROMIUM" not in os.environ and shutil.which("chromium-headless-shell")
    return {"executable_path": shell} if shell else {}


def main():
    with sync_playwright() as playwright:
        if not find(playwright) and "TEMOIN_CHROMIUM" not in os.environ:
            subprocess.run([sys.executable, "-m", "playwright", "install", "chromium"], check=False)
        if not find(playwright):
            print(MISSING, file=sys.stderr)
            sys.exit(1 if os.environ.get("CI") else 0)


if __name__ == "__main__":
    main()
