"""One algorithm at work on one maze or graph: its trace, and how good its answer is."""

from contextlib import suppress
from dataclasses import replace
from functools import cached_property, partial
from itertools import count
from math import inf
from time import perf_counter
from typing import Any, Literal, Self, get_args

import numpy as np

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import Mask, Maze
from mazeviz.jobs import Job
from mazeviz.problems.grid import GridSpace
from mazeviz.problems.network import GraphSpace
from mazeviz.problems.numbering import PuzzleError, PuzzleSpace
from mazeviz.problems.setup import Setup
from mazeviz.search.catalogue import ALGORITHMS, Algorithm, Measure
from mazeviz.search.every_island import every_island
from mazeviz.search.space import Ints, Neighbour, Space
from mazeviz.trace.layer_recorder import LayerRecorder
from mazeviz.trace.recorder import EventRecorder, Recorder
from mazeviz.trace.referee import Least, judge, judge_flood, judge_islands
from mazeviz.trace.shortcut import goes_by_layers

RUNAWAY_CAP = 250_000  # adds
_NUMBERS = count()
_SLICE = 0.002  # seconds
Quality = Literal["both", "shortest", "cheapest", "neither"]


class Search:
    """One algorithm at work on one drawing. It runs only as far as it is asked to."""

    def __init__(self, drawing: Drawing, setup: Setup) -> None:
        self.number = next(_NUMBERS)  # a View names the search by this
        self.drawing = drawing
        self.setup = setup
        self.algorithm, self.problem = setup.algorithm, setup.problem
        self.space = space = self.problem.space(drawing, setup.rules)
        for need in self.algorithm.needs:
            space.check_it_has(need)
        self.scans = space.starting == "scanned"
        self.floods = setup.floods or not (space.seeks_a_goal or self.algorithm.is_two_sided)
        self.cap = RUNAWAY_CAP if self.algorithm.runs_away else RUNAWAY_CAP + space.most_moves
        self.recorder = self._recorder()
        self.trace = self.recorder.trace
        self.least: dict[Measure, Least] = {}  # empty until the referee has spoken
        self.cache: dict[object, Any] = {}  # for whatever is slow to work out from the trace
        self._judging: Job[None] | None = None

    def _recorder(self) -> Recorder:
        space, run = self.space, self.algorithm.run
        if self.scans:
            return EventRecorder(space, every_island(run, space), self.cap)
        if goes_by_layers(run, space):
            return LayerRecorder(space, self.floods)
        return EventRecorder(space, run(space, self.floods), self.cap)

    def __reduce__(self) -> tuple[type[Self], tuple[Drawing, Setup]]:
        """Pickle only the drawing and the Setup, since a running generator cannot be pickled."""
        return type(self), (self.drawing, self.setup)

    @property
    def grid(self) -> GridSpace:
        """The Space, for code that is sure that the picture is a board."""
        assert isinstance(self.space, GridSpace)
        return self.space

    @property
    def maze(self) -> Maze:
        return self.grid.maze

    @property
    def network(self) -> GraphSpace:
        """The Space, for code that is sure that the picture is a network."""
        assert isinstance(self.space, GraphSpace)
        return self.space

    @property
    def puzzle(self) -> PuzzleSpace:
        """The Space, for code that is sure that the picture is one of states."""
        assert isinstance(self.space, PuzzleSpace)
        return self.space

    @cached_property
    def as_listed(self) -> Setup:
        """The Setup, with what the drawing itself settles. For example, a graph with no goal is flooded."""
        return replace(self.setup, flood=self.floods, traits=self.space.traits(self.algorithm.weighs))

    @property
    def finished(self) -> bool:
        return bool(self.least)

    @property
    def share_done(self) -> float:
        """The share that is done, roughly. A search may stop early, or take a node twice."""
        nodes = self.space.size if self.space.is_lazy else self.space.open_nodes
        most = self.cap if self.algorithm.runs_away else nodes
        return min(1, self.trace.taken / max(1, most))

    def work(self, deadline: float) -> None:
        """Search, and then judge the result, until the clock reaches `deadline`."""
        self.recorder.work(deadline)
        if not self.trace.finished:
            return
        if self.problem.proves_its_answer:
            self.least = dict.fromkeys(get_args(Measure), Least(None, is_proved=True))
            return
        if self._judging is None:
            # by_layers.py is no file for students to edit, so it is trusted as the referee is.
            is_sure = isinstance(self.recorder, LayerRecorder) and not self.algorithm.only_tries
            self._judging = _judge_both(self.every_way, self.recorder, self.algorithm, is_sure, self.least)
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
        """Run to the end of the trace, without the referee."""
        self.recorder.work()
        return self

    def price(self, node: int, near: int) -> int:
        """Return what a move adds to a distance. A search that does not weigh its moves counts 1 for each."""
        return self.space.cost(node, near) if self.algorithm.weighs else 1

    def as_shown(self, distance: int) -> float:
        """Return a distance of the trace, in the units of the graph's weights if the search adds those up."""
        return self.space.weight(distance) if self.algorithm.weighs else self.space.mark_at(distance)

    @property
    def cost(self) -> float | None:
        """The cost of the path, in the units of the graph's weights."""
        return None if self.trace.cost is None else self.space.weight(self.trace.cost)

    def are_from_a_goal(self, nodes: Ints) -> Mask:
        """Whether a search from both ends reached these from the goal's. They must have joined."""
        if not self.algorithm.is_two_sided:
            return np.zeros(len(nodes), bool)
        return self.trace.origins.of(nodes) >= len(self.space.starts)

    def is_from_a_goal(self, node: int) -> bool:
        return self.algorithm.is_two_sided and bool(self.are_from_a_goal(np.array([node]))[0])

    def neighbours(self, node: int) -> list[Neighbour]:
        """Return the neighbours that the search tries from a node that it has taken."""
        return (self.space.backwards if self.is_from_a_goal(node) else self.space).neighbours(node)

    @property
    def unreached(self) -> int:
        return self.space.open_nodes - self.trace.adds.distinct_nodes(self.trace.added)

    @property
    def moves(self) -> int | None:
        return self.trace.moves

    @property
    def furthest(self) -> int:
        return self.trace.furthest

    @property
    def order(self) -> list[str]:
        """The labels of the nodes, in the order in which they were first taken."""
        takes = self.trace.takes
        return self.space.labels(takes.nodes(takes.first_events(0)))

    @property
    def joined(self) -> tuple[Ints, Ints, Ints]:
        """The nodes that joined the queue, in order, with their distances and their parents."""
        adds, added = self.trace.adds, slice(self.trace.added)
        return adds.nodes(added), adds.distances(added), adds.parents(added)

    @property
    def taken_nodes(self) -> Ints:
        return self.trace.takes.nodes(slice(self.trace.taken))

    @property
    def island_sizes(self) -> list[int]:
        adds = self.trace.adds
        sizes: list[int] = np.bincount(self.trace.origins.of(adds.nodes(adds.first_events(0)))).tolist()
        return sizes

    @property
    def answer(self) -> Any:
        """What a judge would ask of this problem, as the search has it."""
        return self.problem.answer(self)

    def is_least(self, measure: Measure) -> bool:
        """Tell whether the search promises the least of this measure, and the referee agrees."""
        promise = self.algorithm.promises
        is_promised = promise == measure or (promise is not None and not self.space.is_weighted)
        found = self.trace.amount(measure) if self.space.seeks_a_goal else self.furthest
        return is_promised and found == self.finish().least[measure].amount

    def is_hopeless(self) -> bool:
        """Tell whether the referee, too, finds no path."""
        least = self.finish().least["moves"]
        return least.is_known and least.amount is None

    @property
    def every_way(self) -> Space:
        """The Space with the directions that a broken search leaves out."""
        if self.algorithm.only_tries:
            return self.problem.space(self.drawing, replace(self.setup, algorithm=ALGORITHMS["bfs"]).rules)
        return self.space

    @property
    def quality(self) -> Quality:
        least = self.finish().least
        is_shortest = self.trace.moves == least["moves"].amount
        is_cheapest = self.trace.cost == least["cost"].amount
        if is_shortest:
            return "both" if is_cheapest else "shortest"
        return "cheapest" if is_cheapest else "neither"


def _judge_both(
    space: Space, recorder: Recorder, algorithm: Algorithm, is_sure: bool, least: dict[Measure, Least]
) -> Job[None]:
    """Judge both measures. This is no method, since that would keep each old search in memory for longer."""
    trace, moves = recorder.trace, Least(None, is_proved=False, is_known=False)
    uses_estimates = "estimates" in algorithm.needs or not space.is_lazy  # a puzzle's are slow
    referee = partial(judge, uses_estimates=uses_estimates) if space.seeks_a_goal else judge_flood
    with suppress(PuzzleError):
        if space.starting == "scanned":
            moves = yield from judge_islands(space, trace)
        elif is_sure:
            moves = Least(trace.moves if space.seeks_a_goal else trace.furthest, is_proved=True)
        elif not isinstance(recorder.failure, PuzzleError):
            moves = yield from referee(space, trace, "moves")
    cost = (yield from referee(space, trace, "cost")) if space.is_weighted else moves
    least.update({"moves": moves, "cost": cost})
