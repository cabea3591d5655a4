"""Long work as a generator that pauses often, so that a window can share its time with it."""

from collections.abc import Callable, Generator, Sequence
from contextlib import ExitStack, closing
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


def without_its_result(make_job: Callable[..., Job[object]], *arguments: object) -> Job[None]:
    """Drop a job's result, so that a child process does not have to send it."""
    yield from make_job(*arguments)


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


def together(jobs: Sequence[Job[Result]]) -> Job[list[Result]]:
    """Run jobs side by side, each for one pause in its turn."""
    results: dict[int, Result] = {}
    with ExitStack() as stack:
        for job in jobs:
            stack.enter_context(closing(job))
        while len(results) < len(jobs):
            for number in set(range(len(jobs))) - results.keys():
                try:
                    next(jobs[number])
                except StopIteration as end:
                    results[number] = end.value
            yield len(results) / len(jobs)
    return [results[number] for number in range(len(jobs))]
