"""Measure mazeviz against its targets: `python -m tests.benchmarks [PART...]`. See docs/performance.md."""

import os
import platform
import sys

from tests.benchmarks import peers, processes, walk

PARTS = {
    "walk": walk.measure,
    "largest": walk.measure_the_largest,
    "growth": walk.measure_growth,
    "peers": peers.measure,
    "memory": processes.measure,
}

os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or, once a window has opened, Ctrl+C would only post an event
print(f"Python {platform.python_version()} on {platform.system()}")
for name in sys.argv[1:] or PARTS:
    PARTS[name]()
