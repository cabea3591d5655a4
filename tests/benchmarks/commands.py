"""Reading large mazes, refusing larger ones, and checking a correct program."""

import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from time import perf_counter

import numpy as np

from mazeviz import MazeError, parse
from mazeviz.checker.check import check
from mazeviz.checker.program import Program
from mazeviz.checker.trial import Judge
from mazeviz.export import Slide, write_gif
from mazeviz.jobs import finish
from mazeviz.maze.examples import example
from mazeviz.maze.reader import Options
from mazeviz.maze.reader import read as read_in_slices
from mazeviz.maze.write import drawing, write
from mazeviz.replay.search import Search, Setup
from tests.benchmarks.common import interleaved, maze_of, row, table
from tests.checker.programs import PYTHON


def read(data):
    with suppress(MazeError):
        parse(data)


def passes(form):
    program = Program([sys.executable, "-c", f"FORMAT = {form!r}\n{PYTHON}"], timeout=5)
    assert check(Judge(program, form, False), 100, 0, lambda text: None).failing is None


def measure():
    maze = maze_of("20% walls", 1000)
    texts = {
        "read 1000², native": write(maze),
        "read 1000², format 01": write(maze, "01"),
        "read 1000², CSV": write(maze, "01").replace(" ", ","),
        "read 1000², drawing": drawing(maze).replace(".", " "),
        "read 1000², nested lists": str(maze.walls.astype(int).tolist()),
        "refuse a header of 99999²": "99999 99999\n0 0",
        "refuse 100,000 brackets": "[" * 100_000,
        "refuse 4000², packed": ("01" * 2000 + "\n") * 4000,
        "refuse 4000², spaced (31 MB)": ("0 1 " * 2000 + "\n") * 4000,
        "refuse 33 MB": "0" * 33 * 2**20,
    }
    jobs = {name: partial(read, text.encode()) for name, text in texts.items()}
    jobs |= {f"check a correct Python program, {form}": partial(passes, form) for form in ("01", "12")}
    table("Job", "seconds")
    for name, seconds in interleaved(jobs, 3).items():
        row(name, f"{seconds:.2f}")


def longest_slice(job):
    times = [perf_counter()]
    finish(job, lambda share: times.append(perf_counter()))
    return 1000 * np.diff([*times, perf_counter()]).max()


def slices():
    text = write(maze_of("20% walls", 1000), "01")
    slide = Slide([Search(example("first"), Setup())])
    table("Job", "longest slice, ms")
    with tempfile.TemporaryDirectory() as folder:
        jobs = {
            "read 1000², format 01": lambda: read_in_slices(text, Options()),
            "the first example as a GIF": lambda: write_gif(slide, Path(folder, "a.gif")),
        }
        for name, job in jobs.items():
            row(name, round(min(longest_slice(job()) for _ in range(3))))
