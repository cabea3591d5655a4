import pickle
import subprocess
import sys
import tracemalloc
from itertools import pairwise

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import mazeviz
from mazeviz.problems.setup import Setup
from mazeviz.trace.search import Search
from tests.oracle import ROOT, SAMPLE, cells_of, graph, least, mazes, orders, plain_bfs


def test_exact_frames_on_a_tiny_maze():
    frames = list(mazeviz.bfs(mazeviz.Maze([[0, 0], [0, 0]], (0, 0), (1, 1))))
    assert [(frame.current, frame.queue, frame.path) for frame in frames] == [
        (None, [(0, 0)], []),
        ((0, 0), [(0, 1), (1, 0)], []),
        ((0, 1), [(1, 0), (1, 1)], []),
        ((1, 0), [(1, 1)], []),
        ((1, 1), [], [(0, 0), (0, 1), (1, 1)]),
    ]


@given(mazes(), orders, st.booleans())
def test_frames_match_a_plain_bfs_at_once_and_afterwards(maze, order, flood):
    expected = list({step[0]: step[1:4] for step in plain_bfs(maze, order, flood)}.values())
    frames, seen_at_once = [], []
    for frame in mazeviz.bfs(maze, order=order, flood=flood):
        frames.append(frame)
        seen_at_once.append((frame.current, frame.queue, cells_of(frame.visited), frame.path))
    assert [seen[:3] for seen in seen_at_once] == expected
    assert [(f.current, f.queue, cells_of(f.visited), f.path) for f in frames] == seen_at_once


@given(mazes(), orders, st.booleans())
def test_path_is_legal_and_shortest(maze, order, flood):
    *_, last = mazeviz.bfs(maze, order, flood)
    assert (len(last.path) - 1 if last.path else None) == least(maze)
    assert all(graph(maze).has_edge(*move) for move in pairwise(last.path))
    assert not last.path or (last.path[0], last.path[-1]) == (maze.start, maze.goal)


def test_search_is_lazy():
    frames = mazeviz.bfs(mazeviz.Maze(np.zeros((500, 500), bool)))
    first = [next(frames) for _ in range(3)]
    assert first[-1].current == (0, 1)
    assert len(first[-1]._search.trace.adds) < 100


def test_changing_what_a_frame_gave_changes_nothing():
    frame = list(mazeviz.bfs(mazeviz.parse(SAMPLE)))[3]
    frame.queue.clear()
    frame.visited[:] = False
    assert frame.queue == [(1, 1), (2, 0)]
    assert frame.visited.sum() == 5


def test_history_is_at_most_40_bytes_a_cell():
    maze = mazeviz.Maze(np.zeros((300, 300), bool))
    tracemalloc.start()
    search = Search(maze, Setup()).finish()
    kept, _ = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert search.trace.taken == 90_000
    assert kept <= 40 * 90_000


@pytest.mark.parametrize("goal", [(0, 0), (0, 1)])
def test_start_on_a_wall_has_no_path(goal):
    frames = list(mazeviz.bfs(mazeviz.Maze([[1, 0]], (0, 0), goal)))
    assert [(frame.current, frame.queue, frame.path) for frame in frames] == [(None, [], [])]


@pytest.mark.parametrize("order", ["RDL", "RRDL", "WASD", "", None])
def test_bad_order_is_refused_at_once(order):
    with pytest.raises(mazeviz.MazeError, match="R, D, L and U"):
        mazeviz.bfs(mazeviz.parse(SAMPLE), order=order)


@pytest.mark.parametrize(
    "arguments",
    [([],), ([[0], [0, 0]],), ([[1, 2]],), ("##",), ([[0]], (1, 0)), ([[0]], (0, 0), (0, -1)), ([[0]], 3)],
)
def test_bad_maze_is_refused(arguments):
    with pytest.raises(mazeviz.MazeError):
        mazeviz.Maze(*arguments)


def test_maze_is_a_value():
    walls = np.zeros((2, 2), bool)
    maze = mazeviz.Maze(walls)
    walls[0, 1] = True
    assert {maze, mazeviz.Maze([[0, 0], [0, 0]], (0, 0), (1, 1))} == {maze}
    with pytest.raises(ValueError, match="read-only"):
        maze.walls[0, 1] = True
    with pytest.raises(AttributeError):
        maze.start = (1, 1)


def test_a_maze_pickled_by_another_process_is_the_same_value():
    code = f"""
import mazeviz, pickle, sys
maze = mazeviz.parse({SAMPLE!r})
hash(maze)
pickle.dump(maze, sys.stdout.buffer)"""
    maze = pickle.loads(subprocess.check_output([sys.executable, "-c", code], cwd=ROOT))
    assert maze in {mazeviz.parse(SAMPLE)}
    assert not (maze.walls.flags.writeable or maze.mud.flags.writeable)


def test_public_names():
    assert mazeviz.__all__ == [
        "Graph",
        "Maze",
        "MazeError",
        "Puzzle",
        "astar",
        "bfs",
        "bidirectional",
        "dfs",
        "dijkstra",
        "greedy",
        "load",
        "page",
        "parse",
        "show",
    ]


def test_solve_imports_neither_pygame_nor_pillow():
    code = "import sys, mazeviz.cli as c; c.main(['solve']); print({'pygame', 'PIL'} & set(sys.modules))"
    done = subprocess.run(
        [sys.executable, "-c", code], input=SAMPLE, capture_output=True, text=True, cwd=ROOT
    )
    assert done.stdout == "The min step is: 7\nset()\n"
