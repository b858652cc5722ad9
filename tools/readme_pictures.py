"""Takes the manual's pictures, from the real app in English."""

import tempfile
from collections.abc import Iterator
from datetime import date
from io import BytesIO
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from host.cli.demo import NAMES
from host.common.randomness import new_token
from tests.support import chromium
from tests.support.crowd import crowd
from tests.support.door import knock, open_door
from tests.support.laptop import ROOT, Laptop
from tests.support.phone import Phone, phone_options
from tests.support.script import Script, amours, whole_evening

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


def three_games() -> Script:
    script = titled(whole_evening()).start("magie", ["Anaïs", "Éloïse", "Hugo"])
    script.play("win", player="Anaïs")
    return script


def podium() -> Script:
    script = three_games()
    script.write("show", scene="finale", subject="podium", step=5)
    return script


def lesson() -> Script:
    script = titled(Script()).start("amours")
    script.write("show", scene="lesson", subject=script.game.id, step=2)
    return script


def hosting(host: Phone) -> Iterator[Image.Image]:
    script = host.laptop.send(two_weddings(titled(amours())))
    yield shot(host.open(f"/e/{script.id}").sees("Guests"))
    yield shot(host.open(script.path).tap("Done").never_sees("On the table"))
    yield shot(host.tap("Wedding", "Khadija", "Djamel", "Hugo", "Maëlys").sees("Record"))


def dealing(host: Phone) -> Iterator[Image.Image]:
    script = host.laptop.send(titled(Script(NAMES[:7])).start("assassin"))
    yield shot(host.open(script.path).tap("Other ways to deal").sees("The app deals"))
    yield shot(host.tap("Deal and pass the phone", "I am Anaïs", "Show without holding").saved())
    yield shot(host.tap("Show it to everyone", "Yes, show it").sees("Put it away"))
    host.tap("Put it away")


def seating(host: Phone) -> Iterator[Image.Image]:
    script = host.laptop.send(titled(crowd(26)))
    yield shot(host.open(script.path).tap("Seat everyone", "Assassin", "Candyman"))
    yield shot(host.tap("Propose tables").sees("Mix again"))
    host.page.locator(".dock button").last.tap()
    yield shot(host.sees("Everyone is playing.").saved())


def arriving(host: Phone, guest: Phone) -> Iterator[Image.Image]:
    script = host.laptop.send(titled(amours()))
    word = knock(guest, open_door(host, script.id), "Hugo")
    yield shot(guest)
    yield shot(host.sees(word))
    host.tap("Let in")
    guest.page.wait_for_url("**/s/*")
    yield shot(guest)


def card(host: Phone) -> Image.Image:
    image = host.page.locator("img.shareable")
    image.evaluate("(image) => image.decode()")
    return Image.open(BytesIO(image.screenshot()))


def sharing(host: Phone) -> Iterator[Image.Image]:
    script = host.laptop.send(three_games())
    for name in ("The podium", "The awards", "Anaïs"):
        yield card(host.open(f"/e/{script.id}/keepsakes").tap(name))


def inviting(host: Phone) -> Iterator[Image.Image]:
    script = titled(amours())
    day = (date.today() - date(1970, 1, 1)).days + 14
    script.write("invitation", day=day, start=20 * 60, place="At our house, under the lime tree")
    host.laptop.send(script)
    card(host.open(f"/e/{script.id}").tap("Invitation"))
    yield shot(host)
    yield shot(host.open(script.path).tap("Make the introductions").sees("Next"))
    yield shot(host.tap("Next").sees("Basile"))


def photograph(host: Phone, guest: Phone, television: Phone) -> None:
    for name, script in {"television": tables(), "lesson": lesson(), "finale": podium()}.items():
        save(name, watch(television, script))
    host.pair()
    for walk in (hosting, dealing, seating, sharing, inviting):
        save(walk.__name__, *walk(host))
    save("arriving", *arriving(host, guest))


if __name__ == "__main__":
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data:
        path = chromium.find(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)
        laptop = Laptop(Path(data) / "data").start()
        wide = phone_options(viewport={"width": 1280, "height": 720}, is_mobile=False)
        styles = (phone_options(), phone_options(), wide)
        try:
            photograph(*(Phone(browser.new_context(**style), laptop) for style in styles))
        finally:
            laptop.kill()
