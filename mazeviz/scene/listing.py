"""A search as a program: the lines that the window shows, and the whole that can be built and run."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from mazeviz.bundle import ASSETS
from mazeviz.replay.search import Setup
from mazeviz.search.outlines import OUTLINES, line_under
from mazeviz.spaces.grid import DIAGONAL, STRAIGHT
from mazeviz.words import Text, catalogue, count_from, entries_in, language

PROGRAMMING_LANGUAGES = ("python", "cpp", "java")
LISTINGS = (*PROGRAMMING_LANGUAGES, "pseudocode")

_ABOUT = "{}, from the top left corner to the bottom right."
_USAGE = "It reads n and m, then n rows of 0 (floor) and 1 (wall), and prints the moves, or -1."
_BLANK = re.compile(r"\$(\w+)")
_TRACING_BACK = (
    *((0, "call"), (1, "path"), (1, "while_away"), (2, "back")),
    *((2, "grow"), (1, "end"), (1, "found"), (0, "end")),
)


class WrittenLine(NamedTuple):
    """A line as it is written. In some languages, one line of the outline takes two."""

    name: str
    depth: int
    text: str


class Listing(NamedTuple):
    search: tuple[WrittenLine, ...]  # with the directions above it
    trace_back: tuple[WrittenLine, ...]
    program: str


def listing(setup: Setup, kind: str) -> Listing:
    return _listing(setup, kind, language(), count_from())


@lru_cache(32)
def _listing(setup: Setup, kind: str, spoken: str, first: int) -> Listing:
    entries = _entries(setup, kind, spoken, first)
    moves = _rows([(0, "moves")], entries)
    search = _rows(_nested(setup), entries)
    trace_back = _rows(_TRACING_BACK, entries) if OUTLINES[setup.algorithm.name].traces_back else ()
    entries |= {"search": _indented(search), "trace_back": _indented(trace_back)}
    return Listing(moves + search, trace_back, _filled("$program", entries) + "\n")


def _nested(setup: Setup) -> Iterator[tuple[int, str]]:
    outline = OUTLINES[setup.algorithm.name]
    blocks = [
        [*outline.start.split(), "while"],
        [*outline.take_lines(setup.flood), "for"],
        outline.neighbour.split(),
    ]
    for depth, names in enumerate(blocks):
        for name in names:
            yield depth, name
            if leaving := line_under(name):
                yield depth + 1, leaving
    yield from ((1, "end"), (0, "end"))


def _rows(lines: Iterable[tuple[int, str]], entries: dict[str, str]) -> tuple[WrittenLine, ...]:
    return tuple(
        WrittenLine(name, depth, text)
        for depth, name in lines
        for text in _filled(f"${name}", entries).splitlines()
    )


def _indented(rows: Iterable[WrittenLine]) -> str:
    return "\n".join("    " * row.depth + row.text for row in rows)


def _filled(template: str, entries: dict[str, str]) -> str:
    """An entry of several lines keeps the indent of its blank, and an empty one leaves no line behind."""
    lines = []
    for line in template.splitlines():
        indent = " " * (len(line) - len(line.lstrip()))
        filled = _BLANK.sub(lambda blank: _filled(entries[blank[1]], entries), line)
        if filled.strip() or not line:
            lines += [part.rstrip() for part in filled.replace("\n", f"\n{indent}").split("\n")]
    return "\n".join(lines)


def _entries(setup: Setup, kind: str, spoken: str, first: int) -> dict[str, str]:
    """Each entry comes from the most particular heading that has it."""
    name = setup.algorithm.name
    rules = ("diagonal" if setup.tries_diagonals else "straight", f"from{first}")
    headings = (name, *OUTLINES[name].shares, *rules, "common")
    written = catalogue(spoken) if kind == "pseudocode" else _written_in(kind)
    entries = {"end": "", "helpers": "", "usage": _USAGE, **_directions(setup, spoken)}
    entries |= {"name": name, "about": _ABOUT.format(Text(f"search.{name}.name").spoken("en"))}
    for heading in reversed(headings):
        prefix = f"{kind}.{heading}."
        entries |= {key.removeprefix(prefix): text for key, text in written.items() if key.startswith(prefix)}
    return entries


@cache
def _written_in(kind: str) -> dict[str, str]:
    return {f"{kind}.{key}": text for key, text in entries_in(ASSETS / "listings" / f"{kind}.toml")}


def _directions(setup: Setup, spoken: str) -> dict[str, str]:
    straight = [STRAIGHT[letter] for letter in setup.tried_order]
    diagonals = list(DIAGONAL.values()) if setup.tries_diagonals else []
    downs, rights = zip(*straight, *diagonals, strict=True)
    lists = {"straight": straight, "diagonals": diagonals, "downs": downs, "rights": rights}
    names = Text("order.name", directions=[Text(f"direction.{letter}") for letter in setup.tried_order])
    return {
        **{name: ", ".join(map(str, items)) for name, items in lists.items()},
        "count": str(len(downs)),
        "directions": names.spoken(spoken),
    }
