"""What is remembered between starts. Nothing in the file can stop one."""

import json
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from mazeviz.disk import write_text
from mazeviz.scene.listing import EVERY_LISTING
from mazeviz.words import LANGUAGES, UserError

VERSION = 1
SIZES = (75, 90, 100, 110, 125, 150, 175, 200)  # of the interface, in per cent

_CHOICES: dict[str, tuple[object, ...]] = {
    "language": LANGUAGES,
    "count_from": (0, 1),
    "size": SIZES,
    "listing": EVERY_LISTING,
    **dict.fromkeys(
        ("dark", "textbook", "presenting", "reduced_motion", "full_screen", "shows_code"), (False, True)
    ),
}


@dataclass
class Preferences:
    """The user's choices, which are kept in a JSON file."""

    path: Path
    language: str | None = None  # None follows the system
    count_from: int = 1
    size: int = 100
    dark: bool = False
    presenting: bool = False
    reduced_motion: bool = False
    full_screen: bool = False
    listing: str = "python"
    shows_code: bool = False
    finished_lessons: list[str] = field(default_factory=list)  # only read: records now hold this
    textbook: bool = False  # white, grey and black nodes

    def __post_init__(self) -> None:
        stored = self._stored()
        for name, choices in _CHOICES.items():
            if stored.get(name) in choices:
                setattr(self, name, choices[choices.index(stored[name])])
        self.finished_lessons = _finished(stored)

    def change(self, **changes: object) -> None:
        """Change some choices. Only the changes are written, so that two windows do not undo each other's."""
        vars(self).update(changes)
        with suppress(OSError, UserError):
            self.path.parent.mkdir(parents=True, exist_ok=True)
            write_text(self.path, json.dumps({"version": VERSION} | self._stored() | changes, indent=1))

    def _stored(self) -> dict[str, Any]:
        try:
            stored = json.loads(self.path.read_bytes())
        except (OSError, ValueError, RecursionError):
            return {}
        return stored if isinstance(stored, dict) else {}


def _finished(stored: dict[str, Any]) -> list[str]:
    names = stored.get("finished_lessons")
    return [name for name in names if isinstance(name, str)] if isinstance(names, list) else []
