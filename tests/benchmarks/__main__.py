"""Measure mazeviz against its targets: `python -m tests.benchmarks [PART...]`.

It needs the `benchmark` extra, and a display of at least 1920×1080 for the window and launch figures.
"""

import os
import platform
import sys

from tests.benchmarks import commands, frame, jobs, pages, processes, puzzles, search, window

PARTS = {
    "search": search.measure,
    "puzzles": puzzles.measure,
    "memory": processes.memory,
    "window": window.measure,
    "frame": frame.measure,
    "launch": processes.launch,
    "commands": commands.measure,
    "jobs": jobs.measure,
    "pages": pages.measure,
}

os.environ["SDL_NO_SIGNAL_HANDLERS"] = "1"  # or, once a window has opened, Ctrl+C would only post an event
print(f"Python {platform.python_version()} on {platform.system()}")
for name in sys.argv[1:] or PARTS:
    print(f"\n## {name}\n")
    PARTS[name]()
