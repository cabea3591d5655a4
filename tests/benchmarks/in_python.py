"""The walk through the Python API, inside one process."""

from collections import deque
from functools import partial

import mazeviz
from tests.benchmarks import inputs
from tests.benchmarks.commands import MOST_NODES


def last_frame(name, text):
    is_a_search = name == "bfs" or name in inputs.SEARCHES
    search, problem = (getattr(mazeviz, name), None) if is_a_search else (mazeviz.bfs, name)
    (frame,) = deque(search(mazeviz.parse(text, problem=problem), problem=problem), maxlen=1)
    return frame.path


def read_each_frame(maze):
    return [(frame.current, frame.queue, frame.visited, frame.path) for frame in mazeviz.bfs(maze)][-1]


def features(cells):
    for name, data in inputs.foreign_files(cells, MOST_NODES).items():
        yield name, partial(mazeviz.parse, data)
    for name, text in inputs.saved_files(cells, MOST_NODES).items():
        yield name, partial(last_frame, name, text)
    yield "step", partial(read_each_frame, inputs.maze_of(min(cells, 10_000)))
    yield "light page", partial(mazeviz.page, inputs.maze_of(60 if cells == inputs.SMALL else 1200))
