"""Measures speed and endurance, and prints the table of `docs/figures.md`. It needs Linux.

python -m benchmarks [sizes] [reopenings] [taps] [growth] [server] [strain] [kills]
"""

import sys
import tempfile
from pathlib import Path

from benchmarks.speed import browser, kills, server, strain

PARTS = {
    **browser.PARTS,
    "server": server.measure,
    "strain": strain.measure,
    "kills": kills.measure,
}

print("| What | Measured | Target | |\n|---|---|---|---|")
for name in sys.argv[1:] or PARTS:
    with tempfile.TemporaryDirectory() as folder:
        for figure in PARTS[name](Path(folder)):
            print(figure.row(), flush=True)
