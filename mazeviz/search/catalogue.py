"""The list of searches. docs/searches.md says how to add one."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from mazeviz.search.a_star import astar
from mazeviz.search.bidirectional import bidirectional
from mazeviz.search.breadth_first import bfs
from mazeviz.search.broken.marks_cells import marks_cells
from mazeviz.search.broken.marks_late import marks_late
from mazeviz.search.broken.never_marks import never_marks
from mazeviz.search.broken.takes_back import takes_back
from mazeviz.search.common import Events
from mazeviz.search.depth_first import dfs
from mazeviz.search.dijkstra import dijkstra
from mazeviz.search.greedy import greedy
from mazeviz.search.space import Space

Container = Literal["queue", "stack", "heap", "unknown"]
Measure = Literal["moves", "cost"]


@dataclass(frozen=True)
class Algorithm:
    """A search, and what it is meant to do. None of that is shown unless its trace bears it out."""

    name: str
    run: Callable[[Space, bool], Events]
    container: Container
    ranks_by: str = ""  # a heap's keys, from g, h and f; the oldest entry wins a tie
    promises: Measure | None = None  # what its path has the least of
    repeats: bool = False  # it may add a node again
    runs_away: bool = False  # it may add nodes without end
    exposed_by: str = ""  # for a broken search, the example maze that shows its fault
    only_tries: str = ""  # for a search whose fault is its list of directions
    ignores_state: bool = False  # it takes a node for seen if its cell is
    is_two_sided: bool = False  # it also searches from the goals
    is_followed: bool = False  # it is a student's program, of which only the adds and takes are known


ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in [
        Algorithm("bfs", bfs, "queue", promises="moves"),
        Algorithm("dfs", dfs, "stack", repeats=True),
        Algorithm("dijkstra", dijkstra, "heap", ranks_by="g", promises="cost", repeats=True),
        Algorithm("astar", astar, "heap", ranks_by="fh", promises="cost", repeats=True),
        Algorithm("greedy", greedy, "heap", ranks_by="h"),
        Algorithm("bidirectional", bidirectional, "queue", promises="moves", is_two_sided=True),
        Algorithm("takes_back", takes_back, "stack", exposed_by="room"),
        Algorithm("marks_late", marks_late, "queue", repeats=True, runs_away=True, exposed_by="room"),
        Algorithm("never_marks", never_marks, "queue", repeats=True, runs_away=True, exposed_by="sealed"),
        Algorithm("right_and_down", bfs, "queue", exposed_by="turn_back", only_tries="RD"),
        Algorithm("marks_cells", marks_cells, "queue", exposed_by="keys", ignores_state=True),
    ]
}
