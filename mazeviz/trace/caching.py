"""One frame asks many times about the same step, so the last few answers are kept."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar, TypeVarTuple

from mazeviz.trace.search import Search

Cached = TypeVar("Cached")
StepNumbers = TypeVarTuple("StepNumbers")

_MOST_KEPT = 8


def cache_per_step(
    function: Callable[[Search, *StepNumbers], Cached],
) -> Callable[[Search, *StepNumbers], Cached]:
    """Keep a function's last few answers, until the search moves on. They are freed with the search."""

    def cached(search: Search, *step: *StepNumbers) -> Cached:
        answers: dict[object, Cached] = search.cache.setdefault(function, {})
        key = step, search.trace.taken, len(search.trace.adds), search.trace.finished, search.finished
        if key not in answers:
            if len(answers) == _MOST_KEPT:
                answers.clear()
            answers[key] = function(search, *step)
        return answers[key]

    return wraps(function)(cached)
