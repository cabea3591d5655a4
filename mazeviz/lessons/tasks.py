"""What a page can ask of the student. Every answer is measured on the search, never stored."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random

from mazeviz.maze.model import Maze
from mazeviz.replay.search import Search
from mazeviz.replay.step import Position, Step
from mazeviz.replay.trace import Trace

Amount = int | None  # None where there is no path, or nothing in the queue
SECOND = "second."  # before a measure, for the right-hand search


def _distances_waiting(step: Step) -> list[int]:
    distances: list[int] = step.search.trace.adds.distances(step.waiting).tolist()
    return distances


# The first six are of the whole search; the rest are of the page's step.
MEASURES: dict[str, Callable[[Trace, Step], Amount]] = {
    "moves": lambda trace, step: trace.moves,
    "path_cells": lambda trace, step: len(trace.path) or None,
    "cost": lambda trace, step: trace.cost,
    "taken": lambda trace, step: trace.taken,
    "added": lambda trace, step: trace.added,
    "longest_queue": lambda trace, step: trace.longest_queue(trace.taken),
    "waiting": lambda trace, step: step.queue_length,
    "front_distance": lambda trace, step: _distances_waiting(step)[0] if step.queue_length else None,
    "back_distance": lambda trace, step: _distances_waiting(step)[-1] if step.queue_length else None,
    "distances_waiting": lambda trace, step: len(set(_distances_waiting(step))),
}
RELATIONS = {"equals": operator.eq, "more_than": operator.gt, "less_than": operator.lt}


def measure(name: str, searches: Sequence[Search], step: int) -> Amount:
    search = searches[name.startswith(SECOND)].run()
    return MEASURES[name.removeprefix(SECOND)](search.trace, Step(search, Position(step)))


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

    def is_met(self, searches: Sequence[Search], step: int) -> bool:
        amount = measure(self.measure, searches, step)
        if self.target is None:
            return amount is None
        target = measure(self.target, searches, step) if isinstance(self.target, str) else self.target
        return amount is not None and target is not None and RELATIONS[self.relation](amount, target)


Task = Prediction | Question | Build
