"""A frame differs little from the one before, so only the difference is stored. recording.js undoes this."""

from collections.abc import Iterable, Iterator
from typing import Any

Data = dict[str, Any]  # as JSON holds it


def as_patches(frames: Iterable[Data]) -> Iterator[Data]:
    previous: Data = {}
    for frame in frames:
        yield _patch(previous, frame)
        previous = frame


def _patch(old: Any, new: Any) -> Any:
    """Return a patch.

    An object names the parts that change, a list is a splice, and any other value replaces the old.
    """
    if isinstance(new, dict):
        old = old or {}
        return {key: _patch(old.get(key), new.get(key)) for key in new | old if old.get(key) != new.get(key)}
    if not isinstance(new, list):
        return new
    if old and len(old) == len(new):
        pairs = enumerate(zip(old, new, strict=True))
        return {at: _patch(before, after) for at, (before, after) in pairs if before != after}
    return _splice(old or [], new)


def _splice(old: list[Any], new: list[Any]) -> list[Any]:
    """Return where to begin, how many items to remove, and the items to put there."""
    head = _shared_length(old, new)
    tail = _shared_length(old[head:][::-1], new[head:][::-1])
    return [head, len(old) - head - tail, *new[head : len(new) - tail]]


def _shared_length(first: list[Any], second: list[Any]) -> int:
    pairs = enumerate(zip(first, second, strict=False))
    return next((at for at, (one, other) in pairs if one != other), min(len(first), len(second)))
