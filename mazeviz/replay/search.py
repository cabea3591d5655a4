"""A search, and the second opinions that say how good its path is."""

from time import perf_counter
from typing import Literal, Self

from mazeviz.maze.model import Maze
from mazeviz.replay.trace import Trace
from mazeviz.search.catalogue import ALGORITHMS, Setup

Quality = Literal["both", "shortest", "cheapest", "neither"]
_REFEREES = {"moves": ALGORITHMS["bfs"], "cost": ALGORITHMS["dijkstra"]}


class Search:
    def __init__(self, maze: Maze, setup: Setup) -> None:
        self.trace = Trace(maze, setup)
        self.muddy = bool(maze.mud.any())
        self.least: dict[str, int | None] = {}  # the fewest moves and the least cost of any path
        self._referee: Trace | None = None

    @property
    def finished(self) -> bool:
        return len(self.least) == len(_REFEREES)

    def work(self, deadline: float) -> None:
        self.trace.work(deadline)
        while self.trace.finished and not self.finished:
            measure = "cost" if self.least else "moves"
            judge = self._judge_of(measure)
            judge.work(deadline)
            if not judge.finished:
                return
            self.least[measure] = getattr(judge, measure)
            if self.muddy or self.finished:
                self._referee = None

    def finish(self) -> Self:
        self.trace.finish()
        while not self.finished:
            self.work(perf_counter() + 1)
        return self

    def _judge_of(self, measure: str) -> Trace:
        """A trace that is sure to be best by this measure. Without mud, the two measures are one."""
        promise = self.trace.search.promises
        if promise == measure or (promise and not self.muddy):
            return self.trace
        if self._referee is None:
            setup = Setup(_REFEREES[measure], diagonal=self.trace.setup.diagonal)
            self._referee = Trace(self.trace.maze, setup)
        return self._referee

    @property
    def quality(self) -> Quality:
        shortest, cheapest = self.trace.moves == self.least["moves"], self.trace.cost == self.least["cost"]
        if shortest:
            return "both" if cheapest else "shortest"
        return "cheapest" if cheapest else "neither"
