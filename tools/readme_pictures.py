"""Takes the three pictures of the README."""

import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests import chromium
from tests.support.laptop import ROOT, Laptop
from tests.support.phone import Phone, phone_options
from tests.support.script import amours

IMAGES = ROOT / "docs" / "images"


def photograph(english: Phone, french: Phone) -> None:
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Inès", "Maëlys"])
    script.play("wedding", lovers=["Gaëlle", "Jules"], witnesses=["Éloïse", "Anaïs"])
    script.write("clock", game=script.game.id, elapsed=1_447_000, running=True, limit=3_600_000)
    english.laptop.send(script)
    english.pair().open(script.path).tap("Done").never_sees("On the table")
    english.page.screenshot(path=IMAGES / "game.png")
    english.tap("Rules").page.get_by_text("Put the packets back").evaluate(
        "e => e.scrollIntoView()"
    )
    english.page.screenshot(path=IMAGES / "guide.png")
    french.pair().open(script.path).tap("Mariage", "Khadija", "Djamel", "Hugo", "Maëlys")
    french.sees("se marient").page.screenshot(path=IMAGES / "wedding.png")


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data:
        path = chromium.find(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)
        laptop = Laptop(Path(data) / "data").start()
        styles = (
            phone_options(code, dark=code == "fr", device_scale_factor=1.5) for code in ("en", "fr")
        )
        try:
            photograph(*(Phone(browser.new_context(**style), laptop) for style in styles))
        finally:
            laptop.kill()
