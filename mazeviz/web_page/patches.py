"""A View differs little from the one before, so only the difference is sent. patches.js undoes this."""

import json
from typing import Any

import numpy as np


def patch(old: Any, new: Any) -> Any:
    """Return what turns the old value into the new one.

    A dict names the parts that change, by key or by index. Any other value takes the old one's place.
    """
    if hasattr(new, "_fields"):
        old, new = old._asdict() if type(old) is type(new) else None, new._asdict()
    if isinstance(new, dict):
        if not isinstance(old, dict):
            return {key: patch(None, part) for key, part in new.items()}
        return {key: patch(old.get(key), new.get(key)) for key in new | old if old.get(key) != new.get(key)}
    if isinstance(new, tuple):
        if not (old and type(old) is tuple and isinstance(old[0], tuple | list | dict)):
            return [patch(None, item) for item in new]
        return patch(_by_index(old), _by_index(new)) | {"length": len(new)}
    return round(new, 4) if isinstance(new, float) else new


def _by_index(items: tuple[object, ...]) -> dict[int, object]:
    return dict(enumerate(items))


def as_json(data: object) -> str:
    return json.dumps(data, separators=(",", ":"), default=np.generic.item)
