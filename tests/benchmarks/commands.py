"""Reading large mazes, refusing larger ones, checking a program, solving a large graph, and worksheets."""

import subprocess
import sys
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from mazeviz import MazeError, parse
from mazeviz.checker.check import Check
from mazeviz.checker.problem.assignment import usual_assignment
from mazeviz.checker.running.program import Program
from mazeviz.checker.trial import Judge, Runs
from mazeviz.formats.options import Options
from mazeviz.formats.write import write
from mazeviz.problems.setup import Setup
from mazeviz.session.lessons.loading import BUILT_IN
from mazeviz.session.records.hand_in import begun_lessons, hand_in_text
from tests.benchmarks.common import interleaved, maze_of, row, table
from tests.checker import styles
from tests.checker.programs import PYTHON
from tests.session.test_session import do_the_task
from tests.user import User


def read(data):
    with suppress(MazeError):
        parse(data)


def passes(form):
    program = Program([sys.executable, "-c", f"FORMAT = {form!r}\n{PYTHON}"], timeout=5)
    judge = Judge(Runs(program), usual_assignment(form, Setup(), Options(), unsolvable=False))
    assert Check(judge, 100, True, True, "").run(0, lambda text: None).verdict == "right"


def watches():
    with TemporaryDirectory() as folder:
        Path(folder, "bfs.py").write_text(styles.python())
        words = ["-m", "mazeviz", "watch", "-", "--json", "--source", f"{folder}/bfs.py"]
        subprocess.run([sys.executable, *words], input=styles.MAZE.encode(), capture_output=True, check=True)


def solve_a_graph(text, words):
    subprocess.run([sys.executable, *words], input=text, text=True, capture_output=True, check=True)


def graph_jobs():
    """Each a whole process, which reads the graph and searches all of it."""
    edges = np.random.default_rng(0).integers(1, 100_001, (200_000, 3)).tolist()
    for kind, line, reader in [
        ("numbered", "{} {}", "read_edgelist(sys.stdin.buffer)"),
        ("named", "v{} v{}", "read_edgelist(sys.stdin.buffer)"),
        ("weighted", "{} {} {}", "read_weighted_edgelist(sys.stdin.buffer)"),
    ]:
        text = "\n".join(line.format(*edge) for edge in edges)
        search = "single_source_shortest_path_length(graph, min(graph))"
        peer = f"import sys, networkx as nx; graph = nx.{reader}; nx.{search}"
        yield f"solve 200,000 {kind} edges", partial(solve_a_graph, text, ["-m", "mazeviz", "solve"])
        yield f"networkx on the same {kind} edges", partial(solve_a_graph, text, ["-c", peer])


def worksheets(copies):
    with TemporaryDirectory() as folder:
        words = ["worksheet", "-o", f"{folder}/class.pdf", "--copies", str(copies), "--seed", "1"]
        subprocess.run([sys.executable, "-m", "mazeviz", *words], check=True)


def collecting(count):
    """A job that collects so many hand-ins, each of all the lessons."""
    user, folder = User(), TemporaryDirectory()
    for name in BUILT_IN:
        user.choose("lessons", f"lesson:{name}")
        while lesson := user.view.lesson:
            while not user.view.controls[lesson.turners[1]].is_enabled:
                do_the_task(user)
            user.press(lesson.turners[1])
    lessons = begun_lessons(user.session.host.storage)
    for number in range(count):
        Path(folder.name, f"{number}.txt").write_text(hand_in_text(str(number), datetime.now(UTC), lessons))
    command = [sys.executable, "-m", "mazeviz", "collect", folder.name, "-o"]
    return lambda: subprocess.run([*command, f"{folder.name}/class.csv"], capture_output=True, check=True)


def measure():
    maze = maze_of("20% walls", 1000)
    texts = {
        "read 1000², native": write(maze),
        "read 1000², format 01": write(maze, "01"),
        "read 1000², CSV": write(maze, "01").replace(" ", ","),
        "read 1000², drawing": maze.as_text({maze.start: "S", maze.goal: "G"}).replace(".", " "),
        "read 1000², nested lists": str(maze.walls.astype(int).tolist()),
        "refuse a header of 99999²": "99999 99999\n0 0",
        "refuse 100,000 brackets": "[" * 100_000,
        "refuse 4000², packed": ("01" * 2000 + "\n") * 4000,
        "refuse 4000², spaced (31 MB)": ("0 1 " * 2000 + "\n") * 4000,
        "refuse 33 MB": "0" * 33 * 2**20,
    }
    jobs = {name: partial(read, text.encode()) for name, text in texts.items()}
    jobs |= {f"check a correct Python program, {form}": partial(passes, form) for form in ("01", "12")}
    jobs["watch a Python program on a sample"] = watches
    jobs.update(graph_jobs())
    jobs |= {f"{copies} worksheets": partial(worksheets, copies) for copies in (30, 200)}
    jobs["collect 1,000 hand-ins"] = collecting(1000)
    table("Job", "seconds")
    for name, seconds in interleaved(jobs, 3).items():
        row(name, f"{seconds:.2f}")
