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
class Search:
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


SEARCHES = {
    search.name: search
    for search in [
        Search(bfs, "queue", promises="moves"),
        Search(dfs, "stack"),
        Search(dijkstra, "heap", ranks_by="g", promises="cost"),
        Search(astar, "heap", ranks_by="fh", promises="cost"),
        Search(greedy, "heap", ranks_by="h"),
        Search(takes_back, "stack", exposed_by="room"),
        Search(marks_late, "queue", exposed_by="room", cap=RUNAWAY_CAP),
        Search(never_marks, "queue", exposed_by="sealed", cap=RUNAWAY_CAP),
        Search(right_and_down, "queue", exposed_by="turn_back", only_tries="RD"),
    ]
}


@dataclass(frozen=True)
class Setup:
    """A search, and the choices that it runs with."""

    search: Search = SEARCHES["bfs"]
    order: str = "RDLU"
    flood: bool = False
    diagonal: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "order", checked_order(self.order))

    @property
    def tried_order(self) -> str:
        """The order that the search really uses."""
        return self.search.only_tries or self.order
