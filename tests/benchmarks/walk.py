"""Time every feature through every interface that has it, on a small input and on a large one."""

from collections import defaultdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from tests.benchmarks import commands, in_python, pages, window
from tests.benchmarks.common import row, seconds, table
from tests.benchmarks.inputs import LARGE, LARGEST, SMALL

COLUMNS = ("window", "its frames", "command", "Python", "light page", "live page")


def seconds_taken(cells, folder):
    """Yield a feature, a column and a time. The time of an action that goes on and on is its frames'."""
    for name, feature, *arguments in window.features(cells, folder):
        frames = window.frames_of(name, feature, arguments, folder)
        if feature not in window.ENDLESS:
            yield name, "window", sum(frames)
        yield name, "its frames", np.percentile(frames, 99)
    for name, words in commands.features(cells, folder):
        yield name, "command", commands.seconds_and_megabytes(words, folder)[0]
    for name, function in in_python.features(cells):
        yield name, "Python", seconds(function)
    with pages.chromium() as browser:
        for column, walk in ("light page", pages.light_page), ("live page", pages.live_page):
            yield from ((name, column, time) for name, time in walk(browser, cells, folder))


def measure():
    times = defaultdict(lambda: defaultdict(list))
    for cells in SMALL, LARGE:
        with TemporaryDirectory() as folder:
            for name, column, time in seconds_taken(cells, Path(folder)):
                times[name][column].append(float(f"{1000 * time:.2g}"))
    table("ms, small/large", *COLUMNS)
    for name, columns in times.items():
        row(name, *("/".join(f"{time:g}" for time in columns[column]) for column in COLUMNS))


def measure_the_largest():
    table("The window at 2048²", "seconds", "longest frame ms")
    with TemporaryDirectory() as folder:
        for name, feature, *arguments in window.features(LARGEST, Path(folder)):
            frames = window.frames_of(name, feature, arguments, Path(folder))
            row(name, f"{sum(frames):.1f}", round(1000 * max(frames)))


def measure_growth():
    """The small input shows what a command needs just to start."""
    with TemporaryDirectory() as folder:
        start, *sizes = (
            {
                name: commands.seconds_and_megabytes(words, folder)
                for name, words in commands.features(cells, Path(folder))
            }
            for cells in (SMALL, LARGE // 10, LARGE)
        )
    table("Small, a tenth of large, and large", "seconds", "MB")
    for name in start:
        for_each_size = zip(*(each[name] for each in (start, *sizes)), strict=True)
        row(name, *(" → ".join(f"{figure:.3g}" for figure in figures) for figures in for_each_size))
