"""What the organiser's phone downloads, and how fast it answers with its CPU slowed four times."""

import statistics
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.speed.figures import Figure, evening_of, p95, ratio, store
from tests import chromium
from tests.support.laptop import Laptop
from tests.support.phone import Phone, phone_options
from tests.support.script import Script

BLANK = "data:text/html,<p id=blank>Blank"
SENT = """(until) => performance.getEntries()
    .filter((entry) => entry.transferSize && entry.startTime <= until)
    .filter((entry) => !entry.name.includes("/api/"))
    .reduce((sum, entry) => sum + entry.transferSize, 0) / 1000"""
# Notes when the screen's first action is in the page, and when the frame after that is painted.
WATCH = """performance.setResourceTimingBufferSize(1000);
window.usable = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(".dock .button, #blank")) return;
  observer.disconnect();
  window.drawn = performance.now();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, {childList: true, subtree: true}));"""
TAP = """async ([label, couples]) => {
  const button = [...document.querySelectorAll(".dock .button")]
    .find((b) => b.textContent === label);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (document.querySelectorAll(".couple").length !== couples);
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""
# Playwright's own search for a text is heavy, and its garbage would be swept during the next tap.
SAVED = """() => document.querySelector(".link").textContent.includes("Saved on the laptop")"""
# The screen as it stands, with its styles and without a script: the least that any app could load.
STILL = """() => {
  const rules = [...document.styleSheets].flatMap((sheet) => [...sheet.cssRules]);
  const styles = rules.map((rule) => rule.cssText).join("");
  const metas = [...document.querySelectorAll("meta")].map((meta) => meta.outerHTML).join("");
  const app = document.getElementById("app").outerHTML;
  return `<!doctype html>${metas}<style>${styles}</style>${app}`;
}"""


@contextmanager
def session(
    browser: Browser, folder: Path, *scripts: Script, language: str = "en"
) -> Iterator[Phone]:
    folder.mkdir()
    laptop = Laptop(folder / "data").start()
    try:
        for script in scripts:
            store(laptop, script)
        with browser.new_context(**phone_options(language)) as context:
            context.add_init_script(WATCH)
            yield Phone(context, laptop).pair()
    finally:
        laptop.kill()


def slowed(page: Page) -> Page:
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": 4})
    return page


def reopening(phone: Phone, *urls: str) -> list[float]:
    """For each, the median of nine new tabs. They take turns, so a busy moment slows them all."""
    times: dict[str, list[float]] = {url: [] for url in urls}
    for url in urls * 9:
        with slowed(phone.context.new_page()) as page:
            page.goto(url)
            times[url].append(page.evaluate("usable"))
        phone.page.wait_for_timeout(300)  # A closing tab would slow the next one.
    return [statistics.median(each) for each in times.values()]


def tapping(phone: Phone, script: Script) -> float:
    """A wedding undone and redone forty times: each is stored, folded, drawn and painted."""
    phone.open(script.path).tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record").saved()
    page, times = slowed(phone.page), []
    for step in [["Undo", 7], ["Redo", 6]] * 40:
        times.append(page.evaluate(TAP, step))
        page.wait_for_function(SAVED, polling=100)
        page.wait_for_timeout(300)
    return p95(times)


def sizes(browser: Browser, folder: Path) -> Iterator[Figure]:
    script = evening_of(0)
    with session(browser, folder, script, language="fr") as phone:
        first = phone.page.evaluate(SENT, phone.page.evaluate("drawn"))
        yield Figure("First load, up to the first screen, in French", first, "KB", 80)
        whole = phone.page.evaluate(SENT, 1e9)
        yield Figure(
            "The whole app, with both languages and every guide, fetched behind it", whole, "KB"
        )
        with browser.new_context(**phone_options("fr")) as context:
            page = context.new_page()
            page.goto(f"{phone.laptop.url}/s/{script.token('Hugo')}", wait_until="load")
            page.wait_for_timeout(500)  # Its icon comes after the load.
            yield Figure("Guest's page", page.evaluate(SENT, 1e9), "KB", 15)


def measure(folder: Path) -> Iterator[Figure]:
    with sync_playwright() as playwright:
        path = chromium.find(playwright)
        browser = playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)
        yield from sizes(browser, folder / "sizes")

        def open_time(name: str, *scripts: Script) -> float:
            with session(browser, folder / name, *scripts) as phone:
                phone.saved().sees("Noces de coton").page.goto("about:blank")
                return reopening(phone, f"{phone.laptop.url}/#{scripts[-1].path}")[0]

        empty, long = evening_of(0), evening_of(2000)
        with session(browser, folder / "empty", empty) as phone:
            quick = tapping(phone, empty)
            still = folder / "still.html"
            still.write_text(phone.page.evaluate(STILL), encoding="utf-8")
            phone.page.goto("about:blank")
            url = f"{phone.laptop.url}/#{empty.path}"
            blank, floor, online = reopening(phone, BLANK, still.as_uri(), url)
            yield ratio("Reopening to a game, against a blank page", online, blank, 2)
            yield ratio("The same, for a still copy with no script", floor, blank)
            phone.laptop.kill()
            blank, offline = reopening(phone, BLANK, url)
            yield ratio("Reopening to a game with the laptop off", offline, blank, 2)
        with session(browser, folder / "long", long) as phone:
            slow = tapping(phone, long)
        yield Figure("Tap to painted result in 2,000 entries, p95", slow, "ms", 50)
        yield ratio("The same, against an empty evening", slow, quick, 1.5)

        base = open_time("base", evening_of(500, 20))
        for what, scripts in [
            ("5,000 entries, against 500", [evening_of(5000, 20)]),
            ("200 guests, against 20", [evening_of(500, 200)]),
            ("10 evenings, against 1", [evening_of(500, 20) for _ in range(10)]),
        ]:
            yield ratio(f"Reopening with {what}", open_time(what.split()[0], *scripts), base, 10)
