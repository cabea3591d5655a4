"""What a page can ask of the student. Every answer is measured on the search, never stored."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from mazeviz.maze.model import Maze
from mazeviz.replay.frame import Moment, Position
from mazeviz.replay.trace import Trace

Amount = int | None  # None where there is no path, or nothing in the queue
SECOND = "second."  # before a measure, for the right-hand search


def _distance_at(moment: Moment, end: int) -> Amount:
    return moment.trace.record.dist[int(moment.waiting[end])] if moment.queue_length else None


# The first six are of the whole search; the rest are of the page's step.
MEASURES: dict[str, Callable[[Moment], Amount]] = {
    "moves": lambda moment: moment.trace.moves,
    "path_cells": lambda moment: len(moment.trace.path) or None,
    "cost": lambda moment: moment.trace.cost,
    "taken": lambda moment: moment.trace.taken,
    "added": lambda moment: len(moment.trace.record.cell),
    "longest_queue": lambda moment: moment.trace.longest_queue(moment.trace.taken),
    "waiting": lambda moment: moment.queue_length,
    "front_distance": lambda moment: _distance_at(moment, 0),
    "back_distance": lambda moment: _distance_at(moment, -1),
    "distances_waiting": lambda moment: len(set(moment.trace.record.dist.values[moment.waiting].tolist())),
}
RELATIONS = {"equals": operator.eq, "more_than": operator.gt, "less_than": operator.lt}


def measure(name: str, traces: Sequence[Trace], step: int) -> Amount:
    trace = traces[name.startswith(SECOND)].finish()
    return MEASURES[name.removeprefix(SECOND)](Moment(trace, Position(step)))


@dataclass(frozen=True)
class Prediction:
    steps: int | None  # None goes on to the end of the path


@dataclass(frozen=True)
class Question:
    answer: Amount

    def choices(self, seed: str) -> list[Amount]:
        """Four in order, so that the near misses are among them."""
        if self.answer is None:
            return [0, 1, 2, None]
        below = Random(seed).randrange(4)
        if self.answer >= 1000:
            return [round(self.answer * 6.1 ** (at - below)) for at in range(4)]
        gap = 1 if self.answer < 40 else self.answer // 5
        first = self.answer - min(below, self.answer) * gap
        return [first + at * gap for at in range(4)]


@dataclass(frozen=True)
class Build:
    measure: str
    relation: str
    target: Amount | str  # a number, no path, or another measure
    solution: Maze | None = None

    def is_met(self, traces: Sequence[Trace], step: int) -> bool:
        amount = measure(self.measure, traces, step)
        if self.target is None:
            return amount is None
        target = measure(self.target, traces, step) if isinstance(self.target, str) else self.target
        return amount is not None and target is not None and RELATIONS[self.relation](amount, target)


Task = Prediction | Question | Build
