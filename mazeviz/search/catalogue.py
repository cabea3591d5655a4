"""The list of searches. To add one:

1. Write a generator in a new file, in the shape of breadth_first.py.
2. Add a line to `ALGORITHMS` below. It names the search's container and the lines of its listing.
3. Write the lines that differ from BFS's under `[NAME]`, in each file of assets/listings/ and in each
   language's pseudocode.toml.
4. Put it into words under `[search.NAME]` in each language's searches.toml.
5. Add its name to `searches` in each problem that it suits, and its rules to tests/textbook.py.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import partial
from typing import Literal, NamedTuple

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
from mazeviz.search.outlines import Outline
from mazeviz.search.space import Space

Container = Literal["queue", "stack", "deque", "heap", "unknown"]
Measure = Literal["moves", "cost"]
_USUAL = Outline()


class ItemTexts(NamedTuple):
    """The items of a student's own queue, in the order of joining and in the order of leaving."""

    added: Sequence[str]
    taken: Sequence[str]


@dataclass(frozen=True)
class Algorithm:
    """A search, and what it is meant to do. None of that is shown unless its trace bears it out."""

    name: str
    run: Callable[[Space, bool], Events]
    container: Container
    outline: Outline | None = _USUAL  # None for a student's program, which has no listing of ours
    weighs: bool = False  # its distances add up the prices of the moves
    ranks_by: str = ""  # a heap's keys, from g, h and f; the oldest entry wins a tie
    promises: Measure | None = None  # what its path has the least of
    repeats: bool = False  # it may add a node again
    runs_away: bool = False  # it may add nodes without end
    exposed_by: str = ""  # for a broken search, the example maze that shows its fault
    diagnosis: str = ""  # for a broken search, what `check` tells a student whose program is like it
    only_tries: str = ""  # for a search whose fault is its list of directions
    ignores_state: bool = False  # it takes a node for seen if its cell is
    is_two_sided: bool = False  # it also searches from the goals

    stands_for: str = ""  # the common search whose name also asks for this one, in its own problem
    meets: Callable[[int, int], bool] | None = None  # by two distances: whether it stops at a seen node
    texts: ItemTexts | None = field(default=None, compare=False)  # for a student's program

    @property
    def needs(self) -> list[str]:
        """What it asks of a Space besides its moves."""
        needs = {
            "costs": self.weighs,
            "estimates": bool(set("fh") & set(self.ranks_by)),
            "backwards": self.is_two_sided,
        }
        return [need for need, is_needed in needs.items() if is_needed]

    @property
    def is_followed(self) -> bool:
        """Whether this is a student's program, of which only the adds and takes are known."""
        return self.outline is None


_DEPTH_FIRST = Outline(take="take if_stale done if_goal")
_DIJKSTRA = Outline(
    take="take if_stale if_goal",
    neighbour="near if_outside price if_blocked mark parent add",
    shares=("cheapest", "heap"),
)
_A_STAR = _DIJKSTRA._replace(
    neighbour="near if_outside price if_blocked mark parent estimate add",
    shares=("cheapest", "estimated", "heap"),
)
_GREEDY = Outline(
    neighbour="near if_outside if_blocked mark parent estimate add", shares=("estimated", "heap")
)
_TWO_SIDED = Outline(turn="turn", take="take", neighbour="near if_outside if_met if_blocked mark side add")
# With no mark to hold a waiting cell's distance, its entry must carry that.
_NEVER_MARKS = Outline("start", neighbour="near if_outside if_blocked add", shares=("carried",), faulty="add")
_MARKS_LATE = _NEVER_MARKS._replace(take="take mark_late if_goal", faulty="mark_late")

_with_a_heap = partial(Algorithm, container="heap", weighs=True)
_runaway = partial(Algorithm, container="queue", repeats=True, runs_away=True)

ALGORITHMS = {
    algorithm.name: algorithm
    for algorithm in [
        Algorithm("bfs", bfs, "queue", promises="moves"),
        Algorithm("dfs", dfs, "stack", _DEPTH_FIRST, repeats=True),
        _with_a_heap("dijkstra", dijkstra, outline=_DIJKSTRA, ranks_by="g", promises="cost", repeats=True),
        _with_a_heap("astar", astar, outline=_A_STAR, ranks_by="fh", promises="cost", repeats=True),
        _with_a_heap("greedy", greedy, outline=_GREEDY, ranks_by="h"),
        Algorithm("bidirectional", bidirectional, "queue", _TWO_SIDED, promises="moves", is_two_sided=True),
        Algorithm("takes_back", takes_back, "stack", Outline(faulty="take"), exposed_by="room"),
        _runaway("marks_late", marks_late, outline=_MARKS_LATE, exposed_by="room"),
        _runaway("never_marks", never_marks, outline=_NEVER_MARKS, exposed_by="sealed"),
        Algorithm(
            "right_and_down", bfs, "queue", Outline(faulty="moves"), exposed_by="turn_back", only_tries="RD"
        ),
        Algorithm(
            "marks_cells",
            marks_cells,
            "queue",
            Outline(faulty="if_blocked"),
            exposed_by="keys",
            diagnosis="diagnosis.states",
            ignores_state=True,
        ),
    ]
}
