"""Long work as a generator that pauses often, so that a window can share its time with it."""

from collections.abc import Callable, Generator
from contextlib import closing
from typing import TypeVar

Result = TypeVar("Result")

# Yields the share that is done, from 0 to 1, and returns the result.
Job = Generator[float, None, Result]


def finish(job: Job[Result], report: Callable[[float], object] = lambda share: None) -> Result:
    """Run a job to its end."""
    with closing(job):
        while True:
            try:
                report(next(job))
            except StopIteration as end:
                result: Result = end.value
                return result


def part_of(job: Job[Result], done: int, count: int) -> Job[Result]:
    """Return the job as one of `count` equal parts, of which so many are `done`."""
    with closing(job):
        while True:
            try:
                share = next(job)
            except StopIteration as end:
                result: Result = end.value
                return result
            yield (done + share) / count
