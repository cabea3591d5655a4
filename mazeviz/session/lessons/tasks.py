"""What a page can ask of the student. Every number is measured on the search, never stored."""

import operator
from collections.abc import Callable, Sequence
from random import Random
from typing import NamedTuple

from mazeviz.drawings.drawing import Drawing
from mazeviz.session.lessons.wording import Wording
from mazeviz.trace.search import Search
from mazeviz.trace.step import Position, Step
from mazeviz.trace.trace import Trace

Amount = float | None  # None where there is no path, or nothing in the queue
SECOND = "second."  # before a measure, for the right-hand search


def _distances_waiting(step: Step) -> list[float]:
    return list(map(step.search.as_shown, step.search.trace.adds.distances(step.waiting).tolist()))


# The first seven are of the whole search; the rest are of the page's step.
MEASURES: dict[str, Callable[[Trace, Step], Amount]] = {
    "answer": lambda trace, step: step.search.problem.amount(step.search),
    "moves": lambda trace, step: trace.moves,
    "path_cells": lambda trace, step: len(trace.path) or None,
    "cost": lambda trace, step: step.search.cost,
    "taken": lambda trace, step: trace.taken,
    "added": lambda trace, step: trace.added,
    "longest_queue": lambda trace, step: trace.longest_queue(trace.taken),
    "waiting": lambda trace, step: step.queue_length,
    "front_distance": lambda trace, step: _distances_waiting(step)[0] if step.queue_length else None,
    "back_distance": lambda trace, step: _distances_waiting(step)[-1] if step.queue_length else None,
    "distances_waiting": lambda trace, step: len(set(_distances_waiting(step))),
}
OF_THE_QUEUE = ("waiting", "front_distance", "back_distance", "distances_waiting")
_MAY_BE_NONE = ("answer", "moves", "path_cells", "cost", "front_distance", "back_distance")
_CHOICES = 4
RELATIONS = {"equals": operator.eq, "more_than": operator.gt, "less_than": operator.lt}


def measure(name: str, searches: Sequence[Search], step: int) -> Amount:
    search = searches[name.startswith(SECOND)].run()
    return MEASURES[name.removeprefix(SECOND)](search.trace, Step(search, Position(step)))


class Prediction(NamedTuple):
    """A task in which the student predicts the search."""

    steps: int | None  # None goes on to the end of the path


class Question(NamedTuple):
    """A task whose answer is a number that is measured on the search."""

    answer: Amount
    offers_none: bool = False  # wherever it could be the answer, so that its presence tells nothing
    likely: int = 0  # where the answer is none, the numbers lie around this
    measure: str = ""

    def choices(self, seed: str) -> list[Amount]:
        """Return four numbers in order, with the near misses among them."""
        count = _CHOICES - self.offers_none
        centre = self.likely if self.answer is None else self.answer
        below = Random(seed).randrange(count)
        if centre >= 1000:
            numbers = [round(centre * 6.1 ** (at - below)) if at != below else centre for at in range(count)]
        else:
            gap = 1 if centre < 40 else centre // 5
            below = min(below, int(centre))
            numbers = [
                round(centre + (at - below) * gap, 9) if at != below else centre for at in range(count)
            ]
        return [*numbers, None] if self.offers_none else [*numbers]


def question(name: str, searches: Sequence[Search], step: int) -> Question:
    offers_none = name.removeprefix(SECOND) in _MAY_BE_NONE
    space = searches[0].space
    likely = space.estimate(space.starts[0]) if space.starts else 0
    return Question(measure(name, searches, step), offers_none, likely, name)


class Option(NamedTuple):
    """One written choice of a task."""

    text: Wording
    reply: Wording | None  # to a wrong one: what is amiss with that way of thinking


class Reasoning(NamedTuple):
    """A why or a what if, with written choices."""

    options: tuple[Option, ...]  # as they are shown


class Build(NamedTuple):
    """A task in which the student draws until a measure meets its target."""

    measure: str
    relation: str
    target: Amount | str  # a number, no path, or another measure
    solution: Drawing | None = None

    def is_met(self, searches: Sequence[Search], step: int) -> bool:
        amount = measure(self.measure, searches, step)
        if self.target is None:
            return amount is None
        target = measure(self.target, searches, step) if isinstance(self.target, str) else self.target
        return amount is not None and target is not None and RELATIONS[self.relation](amount, target)


Task = Prediction | Question | Reasoning | Build
