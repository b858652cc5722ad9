"""Draws the home-screen icons from `static/icon.svg`. Run it when that drawing changes."""

from playwright.sync_api import sync_playwright

from host.common.resources import ROOT
from tests.support import chromium

if __name__ == "__main__":
    # Square to the edge: each system cuts its own corners.
    drawing = (ROOT / "static" / "icon.svg").read_text(encoding="utf-8").replace(' rx="14"', "")
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)
        for size in (180, 192, 512):
            page = browser.new_page(viewport={"width": size, "height": size})
            page.set_content(f'<body style="margin: 0; display: grid">{drawing}</body>')
            page.screenshot(path=ROOT / "static" / "icons" / f"{size}.png")
