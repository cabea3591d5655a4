"""The size of a web page, and how long it takes to write."""

import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter

from mazeviz.formats.write import write
from tests.benchmarks.common import maze_of, row, table


def measure():
    pages = {
        "the example": ([], ""),
        "all the lessons": (["--lesson", "all"], ""),
        "an open room of 31×31, near the limit": (["-"], write(maze_of("open", 31))),
    }
    table("Page", "kB", "seconds")
    with TemporaryDirectory() as folder:
        path = Path(folder) / "page.html"
        for name, (words, maze) in pages.items():
            began = perf_counter()
            subprocess.run(
                [sys.executable, "-m", "mazeviz", "export", *words, "-o", path],
                input=maze.encode(),
                check=True,
            )
            row(name, path.stat().st_size // 1000, f"{perf_counter() - began:.1f}")
