"""Takes the README's pictures, from the real app in English."""

import tempfile
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from host.cli.demo import NAMES
from host.common.randomness import new_token
from tests.support import chromium
from tests.support.laptop import ROOT, Laptop
from tests.support.phone import Phone, phone_options
from tests.support.script import Script, amours

IMAGES = ROOT / "docs" / "images"
TITLE = "The wedding of the year"
FRAME, GAP = "#4a1d3d", 12


def shot(device: Phone) -> Image.Image:
    device.page.wait_for_function("() => [...document.images].every((each) => each.complete)")
    return Image.open(BytesIO(device.page.screenshot(animations="disabled")))


def save(name: str, *screens: Image.Image) -> None:
    """Side by side in a frame, with a palette to keep the file small."""
    width, height = screens[0].width + GAP, max(screen.height for screen in screens)
    sheet = Image.new("RGB", (len(screens) * width + GAP, height + 2 * GAP), FRAME)
    for place, screen in enumerate(screens):
        sheet.paste(screen, (GAP + place * width, GAP))
    palette = sheet.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=1)
    palette.save(IMAGES / f"{name}.png", optimize=True)


def titled(script: Script) -> Script:
    script.write("evening", name=TITLE)
    return script


def two_weddings(script: Script) -> Script:
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Inès", "Maëlys"])
    script.play("wedding", lovers=["Gaëlle", "Jules"], witnesses=["Éloïse", "Anaïs"])
    script.write("clock", game=script.game.id, elapsed=1_447_000, running=True, limit=3_600_000)
    return script


def watch(television: Phone, script: Script) -> Image.Image:
    script.write("board", token=(token := new_token()))
    television.laptop.send(script)
    television.page.goto(f"{television.laptop.url}/b/{token}")
    return shot(television)


def tables() -> Script:
    script = titled(amours())
    two_weddings(script).start("candyman", NAMES[:6])
    for seller, police, buyers in [(1, 0, [2, 3, 4]), (2, 5, [1, 3])]:
        sales = {"buyers": [NAMES[n] for n in buyers], "accused": [], "caught": True}
        script.play("round", candyman=NAMES[seller], police=NAMES[police], **sales)
    return script


def hosting(host: Phone) -> Iterator[Image.Image]:
    script = host.laptop.send(two_weddings(titled(amours())))
    yield shot(host.open(f"/e/{script.id}").sees("Guests"))
    yield shot(host.open(script.path).tap("Yes", "Done").never_sees("On the table"))
    yield shot(host.tap("Wedding", "Khadija", "Djamel", "Hugo", "Maëlys").sees("Record"))


def photograph(host: Phone, television: Phone) -> None:
    save("television", watch(television, tables()))
    save("hosting", *hosting(host.pair()))


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data:
        path = chromium.find(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)
        laptop = Laptop(Path(data) / "data").start()
        wide = phone_options(viewport={"width": 1280, "height": 720}, is_mobile=False)
        styles = (phone_options(), wide)
        try:
            photograph(*(Phone(browser.new_context(**style), laptop) for style in styles))
        finally:
            laptop.kill()
