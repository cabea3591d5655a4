"""One frame asks many times about the same step, so the last few answers are kept."""

from collections.abc import Callable
from functools import wraps
from typing import TypeVar
from weakref import WeakKeyDictionary

from mazeviz.trace.search import Search

Told = TypeVar("Told")
_MOST_KEPT = 8


def kept_for_a_while(tell: Callable[[Search, int], Told]) -> Callable[[Search, int], Told]:
    """Until the search moves on. Unlike `lru_cache`, it keeps no old search in memory."""
    kept: WeakKeyDictionary[Search, dict[object, Told]] = WeakKeyDictionary()

    @wraps(tell)
    def remembering(search: Search, step: int) -> Told:
        answers, trace = kept.setdefault(search, {}), search.trace
        key = step, trace.taken, len(trace.adds), trace.finished, search.finished
        if key not in answers:
            if len(answers) == _MOST_KEPT:
                answers.clear()
            answers[key] = tell(search, step)
        return answers[key]

    return remembering
