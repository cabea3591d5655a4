"""One algorithm at work on one maze: its trace, and how good its path is."""

from dataclasses import dataclass
from math import inf
from time import perf_counter
from typing import Literal, Self

from mazeviz.jobs import Job
from mazeviz.maze.model import Maze
from mazeviz.replay.recorder import EventRecorder, LayerRecorder, Recorder
from mazeviz.replay.referee import Least, judge
from mazeviz.replay.shortcut import goes_by_layers
from mazeviz.replay.trace import Trace
from mazeviz.search.catalogue import ALGORITHMS, Algorithm, Measure
from mazeviz.spaces.grid import GridSpace, checked_order
from mazeviz.spaces.space import Space

RUNAWAY_CAP = 250_000  # adds
_SLICE = 0.002  # seconds
Quality = Literal["both", "shortest", "cheapest", "neither"]


@dataclass(frozen=True)
class Setup:
    """An algorithm, and the rules that it runs under."""

    algorithm: Algorithm = ALGORITHMS["bfs"]
    order: str = "RDLU"
    flood: bool = False
    diagonal: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "order", checked_order(self.order))

    @property
    def tried_order(self) -> str:
        """The order that the search really uses."""
        return self.algorithm.only_tries or self.order

    @property
    def tries_diagonals(self) -> bool:
        return self.diagonal and not self.algorithm.only_tries


class Search:
    def __init__(self, maze: Maze, setup: Setup) -> None:
        self.maze = maze
        self.setup = setup
        self.algorithm = setup.algorithm
        self.muddy = bool(maze.mud.any())
        self.space = space = GridSpace(maze, setup.tried_order, setup.tries_diagonals)
        every_move = space.open_nodes * space.most_neighbours  # no sound search adds more
        self.cap = RUNAWAY_CAP if self.algorithm.runs_away else RUNAWAY_CAP + every_move
        self.recorder: Recorder
        if goes_by_layers(self.algorithm.run, space):
            self.recorder = LayerRecorder(space, setup.flood)
        else:
            self.recorder = EventRecorder(space, self.algorithm.run(space, setup.flood), self.cap)
        self.trace = self.recorder.trace
        self.least: dict[Measure, Least] = {}  # empty until the referee has spoken
        self._judging: Job[None] | None = None

    def __reduce__(self) -> tuple[type[Self], tuple[Maze, Setup]]:
        """A running generator cannot be pickled, so another process starts the search afresh."""
        return type(self), (self.maze, self.setup)

    @property
    def finished(self) -> bool:
        return bool(self.least)

    @property
    def share_done(self) -> float:
        """Roughly: a search may stop early, or take a node twice."""
        most = self.cap if self.algorithm.runs_away else self.space.open_nodes
        return min(1, self.trace.taken / max(1, most))

    def work(self, deadline: float) -> None:
        """Search, and then judge the result, until the clock reaches `deadline`."""
        self.recorder.work(deadline)
        if not self.trace.finished:
            return
        if self._judging is None:
            # by_layers.py is no file for students to edit, so it is trusted as the referee is.
            is_sure = isinstance(self.recorder, LayerRecorder) and not self.algorithm.only_tries
            self._judging = _judge_both(self.every_way, self.trace, is_sure, self.muddy, self.least)
        for _ in self._judging:
            if perf_counter() >= deadline:
                break

    def in_slices(self) -> Job[None]:
        while not self.finished:
            self.work(perf_counter() + _SLICE)
            yield self.share_done

    def finish(self) -> Self:
        self.work(inf)
        return self

    def run(self) -> Self:
        """To the end of the trace, without the referee."""
        self.recorder.work()
        return self

    def price(self, node: int, near: int) -> int:
        """What a move adds to a distance. Only the searches with a heap weigh their moves."""
        return self.space.cost(node, near) if self.algorithm.ranks_by else 1

    @property
    def every_way(self) -> GridSpace:
        """The space with the directions that a broken search leaves out."""
        if self.algorithm.only_tries:
            return GridSpace(self.maze, diagonal=self.setup.diagonal)
        return self.space

    @property
    def quality(self) -> Quality:
        is_shortest = self.trace.moves == self.least["moves"].amount
        is_cheapest = self.trace.cost == self.least["cost"].amount
        if is_shortest:
            return "both" if is_cheapest else "shortest"
        return "cheapest" if is_cheapest else "neither"


def _judge_both(
    space: Space, trace: Trace, is_sure: bool, muddy: bool, least: dict[Measure, Least]
) -> Job[None]:
    """No method, as that circle would keep each old search in memory until the collector came by."""
    moves = Least(trace.moves, is_proved=True) if is_sure else (yield from judge(space, trace, "moves"))
    cost = (yield from judge(space, trace, "cost")) if muddy else moves
    least.update({"moves": moves, "cost": cost})
