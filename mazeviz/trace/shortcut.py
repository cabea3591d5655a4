"""When the quick BFS of by_layers.py may stand in for a search's own generator."""

from collections.abc import Callable
from functools import cache

import numpy as np

from mazeviz.drawings.maze import Maze
from mazeviz.problems.catalogue import GRID_PROBLEMS
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.problem import Rules
from mazeviz.problems.setup import Setup
from mazeviz.search.common import Events
from mazeviz.search.space import Space
from mazeviz.trace.layer_recorder import LayerRecorder
from mazeviz.trace.recorder import EventRecorder, Recorder

CLASSROOM_SIZE = 128 * 128  # cells. Up to here the generator always runs, so every edit of it shows.


def is_large(space: Space) -> bool:
    return (space.open_nodes if space.is_lazy else space.size) > CLASSROOM_SIZE and not space.is_sparse


def goes_by_layers(run: Callable[[Space, bool], Events], space: Space) -> bool:
    return is_large(space) and not space.is_lazy and _is_plain_bfs(run)


@cache
def _is_plain_bfs(run: Callable[[Space, bool], Events]) -> bool:
    """Tell whether a search does just what BFS does on a small maze. Nearly any edit shows there."""
    cells = np.arange(63).reshape(7, 9)
    maze = Maze(cells % 5 == 2, start=(3, 3), goal=(5, 6), mud=cells % 4 == 0)
    trials = [(GridSpace(maze), False), (GridSpace(maze, Rules("ULDR", "8")), True)]
    for problem in (problem for problem in GRID_PROBLEMS if problem.grid.has_states):
        trials.append((problem.space(maze, Setup(problem=problem).rules), True))
    return all(
        _outcome(EventRecorder(space, run(space, flood), space.size)) == _outcome(LayerRecorder(space, flood))
        for space, flood in trials
    )


def _outcome(recorder: Recorder) -> object:
    recorder.work()
    trace = recorder.trace
    adds = [trace.adds[number] for number in range(trace.added)]
    takes = [(trace.takes[number], trace.added_by(number)) for number in range(trace.taken)]
    return adds, takes, trace.path.tolist()
