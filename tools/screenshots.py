"""Photographs the screens of `tests/support/tours/`, and lays each tour out as one picture a style.

python -m tools.screenshots [TOUR ...] [--style fr-320-dark ...]
"""

import io
import tempfile
from pathlib import Path

import click
from PIL import Image
from playwright.sync_api import sync_playwright

from tests.support import chromium
from tests.support.laptop import Laptop
from tests.support.phone import Phone, phone_options
from tests.support.tours import TOURS, walk

STYLES = [f"{a}-{b}-{c}" for a in ("en", "fr") for b in (320, 390) for c in ("light", "dark")]
ACROSS = 6


@click.command()
@click.argument("tours", nargs=-1, type=click.Choice(list(TOURS)))
@click.option("--style", "styles", multiple=True, default=STYLES)
@click.option("--whole", is_flag=True, help="The whole of each page, not just the screen.")
def main(tours: tuple[str, ...], styles: tuple[str, ...], whole: bool) -> None:
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)
        for tour, style in ((tour, style) for tour in tours or TOURS for style in styles):
            language, width, theme = style.split("-")
            options = phone_options(language, int(width), theme == "dark")
            with tempfile.TemporaryDirectory() as data, browser.new_context(**options) as context:
                laptop = Laptop(Path(data) / "data").start()
                try:
                    photograph(tour, Phone(context, laptop), style, whole)
                finally:
                    laptop.kill()


def photograph(tour: str, phone: Phone, style: str, whole: bool) -> None:
    folder = Path("screenshots") / style
    shots = []
    for name in walk(tour, phone, style[:2]):
        picture = phone.page.screenshot(path=folder / f"{tour}-{name}.png", full_page=whole)
        shots.append(Image.open(io.BytesIO(picture)))
    for start in range(0, len(shots), 2 * ACROSS):
        target = folder.with_name(f"{tour}-{style}-{start // (2 * ACROSS) + 1}.png")
        side_by_side(shots[start : start + 2 * ACROSS]).save(target)
        click.echo(target)
    for error in phone.errors:
        click.echo(error, err=True)


def side_by_side(shots: list[Image.Image]) -> Image.Image:
    width, height = (max(shot.size[axis] for shot in shots) + 10 for axis in (0, 1))
    size = (width * min(len(shots), ACROSS), height * -(-len(shots) // ACROSS))
    sheet = Image.new("RGB", size, "grey")
    for index, shot in enumerate(shots):
        sheet.paste(shot, (index % ACROSS * width, index // ACROSS * height))
    return sheet


if __name__ == "__main__":
    main()
