"""A search as a program: the lines that the window shows, and the whole that can be built and run."""

import re
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from mazeviz.bundle import ASSETS, PROBLEM_FOLDERS
from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.maze import MazeError
from mazeviz.problems.moves import DIRECTIONS
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup
from mazeviz.search.outlines import Outline, line_under
from mazeviz.words import Text, catalogue, count_from, entries_in, language

PROGRAMMING_LANGUAGES = ("python", "cpp", "java")
LISTINGS = (*PROGRAMMING_LANGUAGES, "pseudocode")
EVERY_LISTING = (*LISTINGS, "moves")

_BLANK = re.compile(r"\$(?:(\w+)|\{(\w+)\})", re.ASCII)
_INDENT = "    "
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
    """A search's listing in one language, as lines and as a whole program."""

    search: tuple[WrittenLine, ...]  # with the directions above it
    trace_back: tuple[WrittenLine, ...]
    program: str


def listings_of(problem: Problem) -> tuple[str, ...]:
    """Return what the code panel can show. A puzzle also has its own `moves`."""
    return EVERY_LISTING if problem.picture == "states" else LISTINGS


def program_for(setup: Setup, drawing: Drawing | None, kind: str) -> str:
    """Return a whole program. For a puzzle it holds the drawing, and any other reads one."""
    return setup.problem.whole_program(listing(setup, kind).program, drawing, kind)


def outline_of(setup: Setup) -> Outline:
    """Return the names of a listing's lines. A problem with no listing is refused."""
    if setup.outline is None:
        raise MazeError("maze.no_listing", problem=setup.problem.title)
    return setup.outline


def listing(setup: Setup, kind: str) -> Listing:
    return _listing(setup, kind, language(), count_from())


@lru_cache(32)
def _listing(setup: Setup, kind: str, spoken: str, first: int) -> Listing:
    outline, entries = outline_of(setup), _entries(setup, kind, spoken, first)
    moves = _rows([(0, "moves")], entries)
    search = _rows(_nested(outline), entries)
    trace_back = _rows(_TRACING_BACK, entries) if outline.traces_back else ()
    entries |= {"search": _indented(search), "trace_back": _indented(trace_back)}
    return Listing(moves + search, trace_back, _filled("$program", entries) + "\n")


def _nested(outline: Outline) -> Iterator[tuple[int, str]]:
    def block(depth: int, names: str) -> Iterator[tuple[int, str]]:
        for name in names.split():
            yield depth, name
            if leaving := line_under(name):
                yield depth + 1, leaving

    is_scanned = outline.starts == "scanned"
    yield from block(0, {"one": "", "many": "for_start", "scanned": "zero for_start"}[outline.starts])
    yield from block(int(outline.starts != "one"), outline.start)
    yield from block(0, "end" if outline.starts == "many" else "")
    depth = int(is_scanned)
    yield from block(depth, "while")
    yield from block(depth + 1, f"{outline.turn} {outline.take} for")
    yield from block(depth + 2, outline.neighbour)
    yield from ((inner, "end") for inner in reversed(range(depth + 2)))


def _rows(lines: Iterable[tuple[int, str]], entries: dict[str, str]) -> tuple[WrittenLine, ...]:
    return tuple(
        WrittenLine(name, depth + text.startswith(_INDENT), text.removeprefix(_INDENT))
        for depth, name in lines
        for text in _filled(f"${name}", entries).splitlines()
    )


def _indented(rows: Iterable[WrittenLine]) -> str:
    return "\n".join(_INDENT * row.depth + row.text for row in rows)


def _filled(template: str, entries: dict[str, str]) -> str:
    """Fill a template's blanks.

    An entry of several lines keeps the indent of its blank, and an empty one leaves no line behind.
    """
    lines = []
    for line in template.splitlines():
        indent = " " * (len(line) - len(line.lstrip()))
        filled = _BLANK.sub(lambda blank: _filled(entries[blank[1] or blank[2]], entries), line)
        if filled.strip() or not line:
            lines += [part.rstrip() for part in filled.replace("\n", f"\n{indent}").split("\n")]
    return "\n".join(lines)


def _entries(setup: Setup, kind: str, spoken: str, first: int) -> dict[str, str]:
    """Return the text for each line and blank.

    Each entry comes from the most particular heading that has it.
    """
    name = setup.algorithm.name
    written = catalogue(spoken) if kind == "pseudocode" else _written_in(kind)
    entries = {"name": name, "title": Text(f"search.{name}.name").spoken("en")}
    entries |= {name: str(value) for name, value in setup.settings.items()}
    entries |= _directions(setup, spoken)
    for heading in reversed(_headings(setup, first)):
        prefix = f"{kind}.{heading}."
        entries |= {key.removeprefix(prefix): text for key, text in written.items() if key.startswith(prefix)}
    return entries


def _headings(setup: Setup, first: int) -> list[str]:
    name, problem = setup.algorithm.name, setup.problem
    of_the_rules = ["flood"] * (setup.floods and problem.has_goal) + list(setup.traits)
    of_the_search = [name, *outline_of(setup).shares]
    of_the_problem = []
    for subject in problem.name, *problem.shares:
        of_the_problem += [*(f"{subject}_{search}" for search in of_the_search), subject]
    moves = {"4": "straight", "knight": "knight"}.get(setup.rules.moves, "diagonal")
    return [
        *of_the_rules,
        *of_the_problem,
        *of_the_search,
        setup.rules.moves,
        moves,
        f"from{first}",
        "common",
    ]


@cache
def _written_in(kind: str) -> dict[str, str]:
    """Return the entries of one language. What a program says of itself is the same in all three."""
    entries: dict[str, str] = {}
    for name in ("about", kind):
        entries |= {f"{name}.{key}": text for key, text in entries_in(ASSETS / "listings" / f"{name}.toml")}
    for file in (file for folder in PROBLEM_FOLDERS for file in folder.glob("listings.toml")):
        entries |= entries_in(file)
    return {re.sub("^about", kind, key): text for key, text in entries.items()}


def _directions(setup: Setup, spoken: str) -> dict[str, str]:
    moves = [DIRECTIONS[direction] for direction in setup.directions]
    downs, rights = zip(*moves, strict=True)
    lists = {"first_moves": moves[:4], "other_moves": moves[4:], "downs": downs, "rights": rights}
    names = Text("order.name", directions=[Text(f"direction.{letter}") for letter in setup.rules.order])
    return {
        **{name: ", ".join(map(str, items)) for name, items in lists.items()},
        "move_count": str(len(moves)),
        "directions": names.spoken(spoken),
    }
