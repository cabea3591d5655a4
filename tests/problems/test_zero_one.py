"""The fewest walls, against networkx and against the listing's own deque."""

import io
import json
import re
import subprocess
import sys
from collections import deque
from itertools import product

import networkx as nx
import numpy as np
import pytest

import mazeviz
from mazeviz import Maze
from mazeviz.formats.examples import example
from mazeviz.formats.write import write
from mazeviz.scene.compose import Choices, scene_at
from mazeviz.scene.listing import listing
from mazeviz.trace.lines import lines_of, step_at
from tests.oracle import needs, searched
from tests.puzzles import OFFSETS
from tests.scene.test_programs import GPP, JAVA, JAVAC
from tests.user import User

NAMED = ["--problem", "zero-one"]
SEARCHES = ["zero_one_bfs", "adds_at_back", "dijkstra"]
RIGHT = """from collections import deque
m, n = map(int, input().split())
grid = [input() for _ in range(n)]
cost = [[-1] * m for _ in range(n)]
cost[0][0] = 0
queue = deque([(0, 0)])
while queue:
    r, c = queue.popleft()
    for y, x in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
        if 0 <= y < n and 0 <= x < m and cost[y][x] == -1:
            cost[y][x] = cost[r][c] + int(grid[y][x])
            if grid[y][x] == "0":
                queue.appendleft((y, x))
            else:
                queue.append((y, x))
print(cost[n - 1][m - 1])
"""
WITH_A_QUEUE = RIGHT.replace("appendleft", "append")
# It takes cells in any order, and again whenever they get cheaper. That is slow, but right.
RELAXING = WITH_A_QUEUE.replace("[-1]", "[999]").replace("== -1", "> cost[r][c] + int(grid[y][x])")
SAMPLE = "6 4\n011100\n011101\n000001\n111110\n"


def random_maze(seed):
    random = np.random.default_rng(seed)
    shape = random.integers(1, 8, 2)
    start, goal = (tuple(random.integers(shape).tolist()) for _ in range(2))
    return Maze(
        random.random(shape) < random.choice([0.3, 0.6, 0.9]), start, goal, random.random(shape) < 0.2
    )


def fewest_walls(maze, moves="4"):
    network = nx.DiGraph()
    network.add_nodes_from(np.ndindex(maze.walls.shape))
    for (row, col), (down, right) in product(list(network), OFFSETS[moves]):
        if (near := (row + down, col + right)) in network:
            cuts_a_corner = down and right and (maze.walls[near[0], col] or maze.walls[row, near[1]])
            if not (moves == "8-strict" and cuts_a_corner):
                network.add_edge((row, col), near, weight=int(maze.walls[near]))
    return nx.single_source_dijkstra_path_length(network, maze.start).get(maze.goal)


@pytest.mark.parametrize("algorithm", [[], ["--algorithm", "bfs"], ["--algorithm", "dijkstra"]])
def test_solve_agrees_with_networkx(run, algorithm):
    for seed in range(60):
        maze, moves = random_maze(seed), list(OFFSETS)[seed % 4]
        options, wanted = [*NAMED, *algorithm, "--moves", moves], fewest_walls(maze, moves)
        found = json.loads(run("solve", "--json", *options, stdin=write(maze))[1])
        walls_entered = sum(maze.walls[row - 1, col - 1] for row, col in found["path"][1:])
        assert (found["answer"], walls_entered) == (wanted, wanted or 0)
        assert not any("edited" in note or "no path" in note for note in found["notes"])
        words = "No solution!" if wanted is None else f"The least number of walls is: {wanted}"
        assert run("solve", *options, stdin=write(maze))[1] == words + "\n"


@pytest.mark.parametrize("seed", range(25))
def test_every_line_shows_the_deque_that_the_listing_has(monkeypatch, capsys, seed):
    maze, states = random_maze(seed), []
    if maze.start == maze.goal or maze.walls[maze.start] or maze.walls[maze.goal]:
        maze = Maze(np.pad(maze.walls, 1))
    search = searched("bfs", maze, problem="zero-one")

    class Watched(deque):
        def __getattribute__(self, name):
            def noting(*arguments):
                result = getattr(deque, name)(self, *arguments)
                states.append((name, [f"({row},{col})" for row, col in self]))
                return result

            return noting

    monkeypatch.setattr("sys.stdin", io.StringIO(drawn(maze)))
    exec(
        listing(search.setup, "python").program.replace("from collections import deque", ""),
        {"deque": Watched},
    )
    assert int(capsys.readouterr().out) == fewest_walls(maze)
    shown, calls = [], {"take": "popleft", "front": "appendleft", "add": "append"}
    for line in (line for step in range(search.trace.taken + 1) for line in lines_of(search, step)):
        if line.name in calls:
            scene = scene_at(step_at(search, line.position), Choices(listing="python", chips_at_each_end=99))
            shown.append((calls[line.name], [chip.label for chip in scene.queue.chips]))
            assert any(row.is_running and f".{calls[line.name]}(" in row.text for row in scene.code.lines)
            assert ("back" if line.name == "add" else "front") in scene.sentence.title
    assert shown == states


def drawn(maze):
    return f"{maze.rows} {maze.cols}\n" + maze.without_mud().as_text({maze.start: "S", maze.goal: "G"})


@pytest.mark.parametrize(
    ("language", "file", "build", "start"),
    [
        ("python", "main.py", None, [sys.executable, "main.py"]),
        pytest.param("cpp", "main.cpp", GPP, ["./main"], marks=needs("g++")),
        pytest.param(
            "java", "Main.java", [*JAVAC, "Main.java"], [*JAVA, "Main"], marks=needs("javac", "java")
        ),
    ],
)
@pytest.mark.parametrize("name", SEARCHES)
def test_each_listing_prints_what_its_search_finds(run, tmp_path, name, language, file, build, start):
    flood = ["--flood"] * (language == "java")
    assert (
        run("code", *NAMED, *flood, "--algorithm", name, "--language", language, "-o", tmp_path / file)[0]
        == 0
    )
    if build:
        subprocess.run(build, cwd=tmp_path, check=True)
    printed = subprocess.run(
        start, cwd=tmp_path, input=drawn(example("quarry")).encode(), capture_output=True
    )
    assert int(printed.stdout) == searched(name, example("quarry"), problem="zero-one").answer


def test_both_ends_are_seen_at_work_and_a_plain_queue_fails():
    user = User()
    user.choose("problem", "problem_zero-one")
    user.press("cell", "forward", "forward")
    queue = user.view.scenes[0].queue
    assert user.view.sentence.why == "Its cost so far is 0. Joining: (2,2) at the back, (3,1) at the front."
    assert (queue.heading, [chip.label for chip in queue.chips]) == (
        "Deque · 3 waiting",
        ["(3,1)", "(1,2)", "(2,2)"],
    )
    user.press("compare", "last")
    titles = [scene.sentence.title for scene in user.view.scenes]
    assert titles == [f"Fewest walls: {fewest_walls(user.drawing)}", "Walls entered: 6, not the fewest"]


def test_python_gives_the_deque_front_first():
    frames = list(mazeviz.bfs(mazeviz.parse("S#\n.G"), problem="zero-one"))
    assert (frames[1].queue, frames[-1].path) == ([(1, 0), (0, 1)], [(0, 0), (1, 0), (1, 1)])


@pytest.mark.parametrize(("source", "status"), [(RIGHT, 0), (RELAXING, 0), (WITH_A_QUEUE, 1)])
def test_check_and_watch_blame_only_the_plain_queue(run, tmp_path, source, status, in_process):
    files = [tmp_path / name for name in ("in", "out", "main.py")]
    for file, text in zip(files, (SAMPLE, "1\n", source), strict=True):
        file.write_text(text)
    program = ["--timeout", 20, "--source", files[2]]
    checked, said, _ = run("check", *NAMED, "--sample", *files[:2], "--max-size", 7, *program)
    assert (checked, "Use a deque" in said, "number of walls" in said) == (status, status == 1, True)
    watched, out, _ = run("watch", files[0], *NAMED, "--json", *program)
    assert (watched, bool(re.search("farther", out))) == (status, status == 1)
