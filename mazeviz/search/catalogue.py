"""The list of searches. A new one needs its file, its wording in the locales, and a line here."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Literal

from mazeviz.search.a_star import astar
from mazeviz.search.breadth_first import bfs
from mazeviz.search.broken.marks_late import marks_late
from mazeviz.search.broken.never_marks import never_marks
from mazeviz.search.broken.right_and_down import right_and_down
from mazeviz.search.broken.takes_back import takes_back
from mazeviz.search.depth_first import dfs
from mazeviz.search.dijkstra import dijkstra
from mazeviz.search.greedy import greedy
from mazeviz.spaces.grid import Events, Grid, checked_order

RUNAWAY_CAP = 250_000


@dataclass(frozen=True)
class Algorithm:
    run: Callable[[Grid, bool], Events]
    container: Literal["queue", "stack", "heap", "unknown"]
    ranks_by: str = ""  # a heap's keys, from g, h and f; the oldest entry wins a tie
    promises: Literal["moves", "cost", ""] = ""  # what its path has the least of
    exposed_by: str = ""  # for a broken search, the example maze that shows its fault
    cap: int | None = None  # additions after which a runaway is stopped
    only_tries: str = ""  # for a search that ignores the neighbour order

    @property
    def name(self) -> str:
        return self.run.__name__


ALGORITHMS = {
    search.name: search
    for search in [
        Algorithm(bfs, "queue", promises="moves"),
        Algorithm(dfs, "stack"),
        Algorithm(dijkstra, "heap", ranks_by="g", promises="cost"),
        Algorithm(astar, "heap", ranks_by="fh", promises="cost"),
        Algorithm(greedy, "heap", ranks_by="h"),
        Algorithm(takes_back, "stack", exposed_by="room"),
        Algorithm(marks_late, "queue", exposed_by="room", cap=RUNAWAY_CAP),
        Algorithm(never_marks, "queue", exposed_by="sealed", cap=RUNAWAY_CAP),
        Algorithm(right_and_down, "queue", exposed_by="turn_back", only_tries="RD"),
    ]
}


@dataclass(frozen=True)
class Setup:
    """A search, and the choices that it runs with."""

    search: Algorithm = ALGORITHMS["bfs"]
    order: str = "RDLU"
    flood: bool = False
    diagonal: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "order", checked_order(self.order))

    @property
    def tried_order(self) -> str:
        """The order that the search really uses."""
        return self.search.only_tries or self.order
