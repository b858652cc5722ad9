"""What tests share. Importing any of it puts multicast out of reach: see `no_multicast/`."""

import os
import sys
from pathlib import Path

NO_MULTICAST = str(Path(__file__).with_name("no_multicast"))

sys.path.insert(0, NO_MULTICAST)
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, [NO_MULTICAST, os.getenv("PYTHONPATH")]))
