"""Measures speed and endurance, and prints the table of `docs/figures.md`. It needs Linux.

python -m benchmarks [sizes] [reopenings] [taps] [growth] [seating] [server] [shared] [strain]
                    [kills] [lists] [limits]
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.speed import browser, kills, limits, lists, seating, server, shared, strain

PARTS = {
    **browser.PARTS,
    "seating": seating.measure,
    "server": server.measure,
    "shared": shared.measure,
    "strain": strain.measure,
    "kills": kills.measure,
    "lists": lists.measure,
    "limits": limits.measure,
}

if unknown := set(sys.argv[1:]) - PARTS.keys():
    sys.exit(f"No such part: {', '.join(sorted(unknown))}. Choose among: {', '.join(PARTS)}.")
print("| What | Measured | Target | |\n|---|---|---|---|")
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for figure in PARTS[name](Path(folder)):
            print(figure.row(), flush=True)
