"""Measures speed and endurance, and prints the table of `docs/figures.md`. It needs Linux."""

import argparse
import tempfile
from pathlib import Path

from benchmarks.speed import browser, kills, limits, lists, seating, server, shared, strain

parser = argparse.ArgumentParser("python -m benchmarks", description=__doc__)
parser.add_argument("parts", nargs="*", help="which to run; by default, all")
parser.add_argument("--against", default="6531479", help="the commit to compare the app with")
given = parser.parse_args()

PARTS = {
    "sizes": browser.in_chromium(browser.sizes),
    "reopenings": browser.in_chromium(browser.reopenings, given.against),
    "taps": browser.in_chromium(browser.taps, given.against),
    "growth": browser.in_chromium(browser.growth),
    "seating": seating.measure,
    "server": server.measure,
    "shared": shared.measure,
    "strain": strain.measure,
    "kills": kills.measure,
    "lists": lists.measure,
    "limits": limits.measure,
}

if unknown := set(given.parts) - PARTS.keys():
    parser.error(f"No such part: {', '.join(sorted(unknown))}. Choose among: {', '.join(PARTS)}.")
print("| What | Measured | Target | |\n|---|---|---|---|")
for name in given.parts or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for figure in PARTS[name](Path(folder)):
            print(figure.row(), flush=True)
