"""What outlasts a Session. The front end carries it to and from a folder, or the browser's storage."""

import json
import re
from collections.abc import Iterable, Mapping
from difflib import SequenceMatcher
from hashlib import sha256
from typing import Any

Data = dict[str, Any]  # as JSON holds it


class Storage:
    """A copy of what is stored, as JSON by name. Each name begins with the version of its format."""

    def __init__(self) -> None:
        self._texts: dict[str, str] = {}
        self._writes: dict[str, str | None] = {}
        self.has_news = False  # from another tab or window, which the Session has yet to show

    def take_changes(self, changes: Mapping[str, str | None]) -> None:
        """Note what was found at the start, or what others have stored since. None stands for a deletion."""
        self._note(changes)
        self.has_news |= bool(changes)

    def _note(self, changes: Mapping[str, str | None]) -> None:
        self._texts = {name: text for name, text in {**self._texts, **changes}.items() if text is not None}

    def give_writes(self) -> dict[str, str | None]:
        writes, self._writes = self._writes, {}
        return writes

    def get(self, name: str) -> Any:
        try:
            return json.loads(self._texts.get(name, "null"))
        except ValueError:
            return None

    def has_any(self, prefix: str) -> bool:
        return any(name.startswith(prefix) for name in self._texts)

    def under(self, prefix: str) -> Data:
        found = {name: self.get(name) for name in self._texts if name.startswith(prefix)}
        return {name: value for name, value in found.items() if isinstance(value, dict)}

    def put(self, name: str, value: object) -> None:
        text = None if value is None else json.dumps(value, separators=(",", ":"))
        if text != self._texts.get(name):
            self._writes[name] = text
            self._note({name: text})


def digest(*facts: object) -> str:
    return sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16]


def likeness(first: str, second: str) -> float:
    """Return the share of their words that two texts have in common. A Chinese character is one word."""
    if first == second:
        return 1
    ones, others = (re.findall(r"[a-z0-9]+|\w", text.lower()) for text in (first, second))
    return SequenceMatcher(None, ones, others, autojunk=False).ratio()


def most_alike(words: str, records: Iterable[Data], least: float) -> Data | None:
    """Return the record whose words are most like these, if they are alike enough."""
    best = max(records, key=lambda record: likeness(words, record["words"]), default=None)
    return best if best and likeness(words, best["words"]) >= least else None
