"""What the organiser's phone downloads, and how fast it answers with its CPU slowed four times."""

import statistics
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Page, sync_playwright

from benchmarks.speed.figures import Figure, evening_of, ratio, store
from host.cli.demo import NAMES
from host.games import GAMES
from tests.support import chromium
from tests.support.checkouts import the_release
from tests.support.crowd import two_games
from tests.support.laptop import ROOT, Laptop
from tests.support.phone import Phone, phone_options
from tests.support.script import Script

Measure = Callable[[Path], Iterator[Figure]]

SENT = """() => performance.getEntries()
    .filter((entry) => entry.transferSize && !entry.name.includes("/api/"))
    .map((entry) => entry.transferSize / 1000)"""
# Notes when the frame that has the screen's first action is painted.
WATCH = """window.usable = new Promise((resolve) => new MutationObserver((_, observer) => {
  if (!document.querySelector(".dock .button")) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => resolve(performance.now())));
}).observe(document, {childList: true, subtree: true}));"""
# It waits for all that the tap changes: the couples, the story, and the message that says so.
TAP = """async ([label, couples, lines]) => {
  const button = [...document.querySelectorAll(".dock .button")]
    .find((b) => b.textContent === label);
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  button.click();
  do await new Promise(requestAnimationFrame);
  while (
    document.querySelectorAll(".couple").length !== couples ||
    document.querySelectorAll(".story li:not(.noted)").length !== lines ||
    !document.querySelector(".toast")?.textContent.startsWith(label.slice(0, 3))
  );
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""
# Playwright's own search for a text is heavy, and its garbage would be swept during the next tap.
SAVED = """() => document.querySelector(".link").textContent.includes("Saved on the laptop")"""


@contextmanager
def session(
    browser: Browser, folder: Path, *scripts: Script, language: str = "en", code: Path = ROOT
) -> Iterator[Phone]:
    folder.mkdir()
    laptop = Laptop(folder / "data", cwd=code).start()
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


def reopening(*visits: tuple[Phone, str]) -> list[float]:
    """For each, the median of 15 new tabs. They take turns, so a busy moment slows them all."""
    times: dict[tuple[Phone, str], list[float]] = {visit: [] for visit in visits}
    for phone, url in visits * 15:
        with slowed(phone.context.new_page()) as page:
            page.goto(url)
            times[phone, url].append(page.evaluate("usable"))
        phone.page.wait_for_timeout(300)  # A closing tab would slow the next one.
    return [statistics.median(each) for each in times.values()]


def left_at(phone: Phone, script: Script) -> tuple[Phone, str]:
    """The app is closed on this game, of which it has every entry."""
    phone.open(script.path).sees("The story so far").saved().page.goto("about:blank")
    return phone, f"{phone.laptop.url}/#{script.path}"


def tapping(*games: tuple[Phone, Script]) -> list[list[float]]:
    """A wedding undone and redone forty times on each phone in turn: stored, folded and painted."""
    for phone, script in games:
        phone.open(script.path).tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record").saved()
    times: dict[Page, list[float]] = {slowed(phone.page): [] for phone, _ in games}
    for step in [["Undo", 7, 2], ["Redo", 6, 3]] * 40:
        for page, taken in times.items():
            taken.append(page.evaluate(TAP, step))
            page.wait_for_function(SAVED, polling=100)
            page.wait_for_timeout(300)
    return list(times.values())


def built(commit: str, into: Path) -> Path:
    """A copy of that commit, ready to serve."""
    if (the_release(into, commit) / "tools" / "build.py").exists():
        subprocess.run([sys.executable, "-m", "tools.build"], cwd=into, check=True)
    return into


def sizes(browser: Browser, folder: Path) -> Iterator[Figure]:
    script = evening_of(0)
    with session(browser, folder / "sizes", script, language="fr") as phone:
        kept = phone.page.evaluate(SENT)
        yield Figure("All that a phone keeps for offline use", sum(kept), "KB", 450)
        yield Figure("The same, in requests", len(kept), "requests", 30)
        yield Figure("Guest's page", first_visit(browser, phone.laptop, script), "KB", 50)
        tables = [two_games(rules) for rules in GAMES if not GAMES[rules].ABOUT.behind]
        most = max(first_visit(browser, phone.laptop, store(phone.laptop, each)) for each in tables)
        yield Figure("The same, at the table of a second game", most, "KB", 50)


def first_visit(browser: Browser, laptop: Laptop, script: Script) -> float:
    with browser.new_context(**phone_options("fr")) as context:
        page = context.new_page()
        page.goto(f"{laptop.url}/s/{script.token(NAMES[0])}", wait_until="load")
        page.wait_for_timeout(500)  # Its icon comes after the load.
        return float(sum(page.evaluate(SENT)))


def reopenings(browser: Browser, folder: Path, against: str) -> Iterator[Figure]:
    script = evening_of(0)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    with (
        session(browser, folder / "ours", script) as phone,
        session(browser, folder / "theirs", script, code=built(against, folder / "code")) as old,
    ):
        visits = left_at(phone, script), left_at(old, script)
        ours, theirs = reopening(*visits)
        yield ratio(f"Reopening to a game, against {against}", ours, theirs, 0.85)
        phone.laptop.kill(), old.laptop.kill()
        ours, theirs = reopening(*visits)
        yield ratio("The same, with the laptop off", ours, theirs, 0.85)


def taps(browser: Browser, folder: Path, against: str) -> Iterator[Figure]:
    long, empty = evening_of(2000), evening_of(0)
    with (
        session(browser, folder / "ours", long) as phone,
        session(browser, folder / "theirs", long, code=built(against, folder / "code")) as old,
        session(browser, folder / "empty", empty) as new,
    ):
        times = tapping((phone, long), (old, long), (new, empty))
    ours, theirs, at_first = map(statistics.median, times)
    yield ratio(f"A tap in an evening of 2,000 entries, against {against}", ours, theirs, 0.7)
    yield ratio("The same, against an empty evening", ours, at_first, 1.5)


def growth(browser: Browser, folder: Path) -> Iterator[Figure]:
    def open_time(name: str, *scripts: Script) -> float:
        with session(browser, folder / name, *scripts) as phone:
            return reopening(left_at(phone, scripts[-1]))[0]

    base = open_time("base", evening_of(500, 20))
    for what, scripts in [
        ("5,000 entries, against 500", [evening_of(5000, 20)]),
        ("200 guests, against 20", [evening_of(500, 200)]),
        ("10 evenings, against 1", [evening_of(500, 20) for _ in range(10)]),
    ]:
        yield ratio(f"Reopening with {what}", open_time(what.split()[0], *scripts), base, 10)


def in_chromium(part: Callable[..., Iterator[Figure]], *given: str) -> Measure:
    def measure(folder: Path) -> Iterator[Figure]:
        with sync_playwright() as playwright:
            path = chromium.find(playwright)
            browser = playwright.chromium.launch(executable_path=path, args=chromium.FLAGS)
            yield from part(browser, folder, *given)

    return measure
