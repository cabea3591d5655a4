"""The code that the window shows. A tag at the end of a line, such as `# @take`, says when it runs."""

import re
from functools import cache
from typing import NamedTuple

from mazeviz.bundle import ASSETS
from mazeviz.search.catalogue import Algorithm
from mazeviz.words import Text, first_worded, say

_SUFFIXES = {"python": "py", "cpp": "cpp"}
_PSEUDOCODE = ("start", "while", "take", "after_take", "goal", "for", "test", "add", "end")
_TAGS = re.compile(r"\s*(?://|#)?\s*((?:@\w+\s*)+)$")


class Listing(NamedTuple):
    """One function, and the line of each of its tags."""

    lines: tuple[str, ...]
    tags: dict[str, int]


def kinds_of_listing(algorithm: Algorithm) -> list[str]:
    return [kind for kind, suffix in _SUFFIXES.items() if _read(f"{algorithm.name}.{suffix}")] + [
        "pseudocode"
    ]


def kind_shown(algorithm: Algorithm, wanted: str) -> str:
    kinds = kinds_of_listing(algorithm)
    return wanted if wanted in kinds else kinds[0]


def listings(algorithm: Algorithm, kind: str) -> list[Listing]:
    """The search, and then the function that traces its path back."""
    if kind == "pseudocode":
        return _pseudocode(algorithm)
    return _read(f"{algorithm.name}.{_SUFFIXES[kind]}") + _read(f"grid.{_SUFFIXES[kind]}")


@cache
def _read(name: str) -> list[Listing]:
    """Of a file, only the paragraphs that have tags. Python's indents are halved, to fit the pane."""
    file = ASSETS / "listings" / name
    text = file.read_text("utf-8") if file.exists() else ""
    if file.suffix == ".py":
        text = text.replace("    ", "  ")
    return [_tagged(paragraph.strip()) for paragraph in text.split("\n\n") if "@" in paragraph]


def _pseudocode(algorithm: Algorithm) -> list[Listing]:
    container = f"container.{algorithm.container}"
    scopes = (f"search.{algorithm.name}", container, "story")
    keys = (first_worded(scopes, f"code.{part}") for part in _PSEUDOCODE)
    parts = [say(key, box=Text(f"{container}.noun")) for key in keys]
    return [_tagged("\n".join(filter(None, parts))), _tagged(say("story.code.trace_back"))]


def _tagged(text: str) -> Listing:
    lines: list[str] = []
    tags: dict[str, int] = {}
    for number, line in enumerate(text.splitlines()):
        if found := _TAGS.search(line):
            tags |= dict.fromkeys(re.findall(r"\w+", found[1]), number)
            line = line[: found.start()]
        lines.append(line)
    return Listing(tuple(lines), tags)
