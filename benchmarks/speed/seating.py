"""How long Seat everyone takes for the largest party, with the CPU slowed four times."""

import random
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser, Page

from benchmarks.speed.browser import in_chromium, session, slowed
from benchmarks.speed.figures import Figure
from tests.support.crowd import crowd
from tests.support.script import Script

# From the tap to the painted frame that has what the tap leads to.
TAP = """async (awaited) => {
  await new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));
  const start = performance.now();
  document.querySelector(".dock .primary").click();
  do await new Promise(requestAnimationFrame);
  while (!document.querySelector(awaited));
  await new Promise((resolve) => setTimeout(resolve));
  return performance.now() - start;
}"""


def late_in_the_evening() -> Script:
    """200 guests who have sat down at random eight times, with 50 wishes and 20 children."""
    script, rng = crowd(200), random.Random(0)
    guests = list(script.ids.values())
    for guest in guests[:20]:
        script.write("child", guest=guest, child=True)
    for _ in range(50):
        script.write("apart", guests=rng.sample(guests, 2), apart=True)
    for _ in range(8):
        rng.shuffle(guests)
        for first in range(0, 200, 20):
            script.start("assassin", guests[first : first + 20]).play("stop")
    return script


def worked(page: Page) -> float:
    """The main thread's own time for the tap, which other processes do not lengthen."""
    devtools = page.context.new_cdp_session(page)
    devtools.send("Performance.enable", {"timeDomain": "threadTicks"})

    def so_far() -> float:
        metrics = devtools.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == "TaskDuration")

    before = so_far()
    page.evaluate(TAP, ".seated")
    return so_far() - before


def seating(browser: Browser, folder: Path) -> Iterator[Figure]:
    script, times = late_in_the_evening(), []
    with session(browser, folder / "seating", script) as phone:
        phone.open(f"/e/{script.id}/seating").tap("Love and Betrayal", "Candyman")
        cold, page = worked(phone.page), slowed(phone.page)
        for _ in range(9):
            page.go_back()
            page.wait_for_selector(".stepper")
            times.append(page.evaluate(TAP, ".seated"))
        start = page.evaluate(TAP, "progress")
    slowest = f"slowest {max(times):.0f} ms"
    yield Figure("Seating 200, tap to painted tables", median(times), "ms", 1000, slowest)
    yield Figure("The first time, as four times its CPU time", 4 * cold, "ms", 1000)
    yield Figure("Starting those tables", start, "ms", 1000)


measure = in_chromium(seating)
