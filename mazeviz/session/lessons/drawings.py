"""Read a page's drawing: from its own text, from an example, or from a file beside the lesson."""

from pathlib import Path

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.graph import GRAPH_ORDERS
from mazeviz.drawings.placing import placed
from mazeviz.formats.examples import example
from mazeviz.formats.older import read_as_before_version_3
from mazeviz.formats.options import Options, checked_role
from mazeviz.formats.read import file_bytes, read
from mazeviz.formats.write import Stored, write
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import EXAMPLES
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup
from mazeviz.session.lessons.table import TomlTable
from mazeviz.words import count_from, set_count_from

LARGEST_SIDE = 100
READING_KEYS = ("file", "start", "goal", "wall", "role", "cell", "directed", "read_as")


def drawing_in(table: TomlTable, key: str, problem: Problem | None, version: int) -> tuple[Drawing, Stored]:
    text = table.get(key, str)
    if text.isidentifier() and not text.isupper():
        found = example(table.choice(key, EXAMPLES))
        if not table.values.keys() & set(READING_KEYS):
            return found, Stored()
        text, version = write(found), 3
    return _read(table, key, text, problem, version)


def drawing_in_a_file(table: TomlTable, folder: Path, problem: Problem | None) -> tuple[Drawing, Stored]:
    """Read the file that a page names. A stranger's lesson must reach nothing outside its own folder."""
    path = (folder / table.get("file", str).replace("\\", "/").replace("\0", "")).resolve()
    if "maze" in table.values:
        raise table.error("file", "file_and_maze")
    if not path.is_relative_to(folder.resolve()):
        raise table.error("file", "not_beside")
    with table.blaming("file"):
        data = file_bytes(path)
    return _read(table, "file", data, problem, version=3)


def _read(
    table: TomlTable, key: str, data: str | bytes, problem: Problem | None, version: int
) -> tuple[Drawing, Stored]:
    with table.blaming(key):
        is_older = version < 3 and isinstance(data, str) and not table.values.keys() & set(READING_KEYS)
        reading = (
            read_as_before_version_3(str(data), problem)
            if is_older
            else finish(read(data, _options(table, problem)))
        )
        # The progress that a web page stored for an older lesson is named by its nodes' places.
        drawing = finish(placed(reading.drawing, untangles=not is_older))
        Setup.from_stored(reading.stored.settings)
    if drawing.extent.side > LARGEST_SIDE:
        raise table.error(key, "maze_too_large", limit=LARGEST_SIDE)
    return drawing, reading.stored


def _options(table: TomlTable, problem: Problem | None) -> Options:
    values, usual = table.values, count_from()
    options = Options(
        wall=str(values["wall"]) if "wall" in values else None,
        roles=tuple((checked_role(role), str(each)) for role, each in table.get("role", dict, {}).items()),
        cell=table.count("cell", 1) if "cell" in values else None,
        problem=problem,
        read_as=table.get("read_as", str, "") or None,
        directed=table.get("directed", bool) if "directed" in values else None,
        order=values["order"] if values.get("order") in GRAPH_ORDERS else None,
    )
    ends = (
        ",".join(map(str, end)) if isinstance(end, list) else end
        for end in map(values.get, ("start", "goal"))
    )
    set_count_from(1)  # a lesson must mean the same to every reader
    try:
        return options.with_ends(*(None if end is None else str(end) for end in ends))
    finally:
        set_count_from(usual)
