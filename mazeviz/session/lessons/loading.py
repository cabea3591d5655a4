"""Read a lesson from its TOML file, and check that every page of it can be played."""

import json
import tomllib
from dataclasses import replace
from pathlib import Path
from typing import Any, cast, get_args

from mazeviz.bundle import ASSETS
from mazeviz.drawings.drawing import Drawing
from mazeviz.formats.read import file_bytes
from mazeviz.formats.write import Stored, write
from mazeviz.jobs import Job
from mazeviz.problems.catalogue import (
    PROBLEMS,
    PUZZLES,
    SETTINGS,
    every_search,
    example_for,
    problem_called,
    problem_for,
)
from mazeviz.problems.moves import MOVES
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup
from mazeviz.session.lessons.drawings import READING_KEYS, drawing_in, drawing_in_a_file
from mazeviz.session.lessons.lesson import Lesson, Page
from mazeviz.session.lessons.table import LessonError, TomlTable
from mazeviz.session.lessons.task_loading import LONGEST_ASK, TASK_KEYS, task_in
from mazeviz.session.lessons.tasks import Build
from mazeviz.session.lessons.wording import Wording
from mazeviz.trace.playback import Unit
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position
from mazeviz.words import Text

BUILT_IN = (
    "wave",
    "queue",
    "visited",
    "path",
    "stack",
    "mud",
    "spread",
    "islands",
    "state",
    "graph",
    "why",
    "jugs",
    "deque",
    "uses",
)
VERSION = 3
_UNSTATED_VERSION = 2  # lessons could be stored without one
LONGEST_TITLE, LONGEST_TEXT = 36, 360

_PAGE_KEYS = (
    *("text", "maze", "set", "mode", "search", "second", "order", "second_order", "flood", "diagonal"),
    *("problem", "moves", *SETTINGS, "step", "step_by", "code", "tree", "hide_queue", "task"),
    *("within_step", "other_edges", *READING_KEYS),
)


def find_lesson(name: str) -> Job[Lesson]:
    """Return a built-in lesson by its name, or a teacher's by its path."""
    if name in BUILT_IN:
        try:
            return (yield from _read(_built_in_file(name), name))
        except LessonError:  # the file is sound, so it is the search that has changed
            raise LessonError("lesson.no_longer_fits") from None
    if not Path(name).suffix and not Path(name).exists():
        raise LessonError("lesson_file.no_such", name=name, names=list(BUILT_IN))
    return (yield from _read(Path(name), str(Path(name).resolve())))


def lesson_title(name: str) -> Wording:
    """Return a lesson's title for the menu. Reading the whole lesson would run the searches of every page."""
    return _top_table(_built_in_file(name) if name in BUILT_IN else Path(name)).wording(
        "title", LONGEST_TITLE
    )


def lesson_words(name: str) -> str:
    """Return the words on the pages of a teacher's lesson. A built-in one is known by its name alone."""
    pages = [] if name in BUILT_IN else _top_table(Path(name)).get("page", list)
    return " ".join(str(page.get(key, "")) for page in pages for key in ("text", "task"))


def _built_in_file(name: str) -> Path:
    return ASSETS / "lessons" / f"{name}.toml"


def _top_table(path: Path) -> TomlTable:
    data = file_bytes(path)
    try:
        values = tomllib.loads(data.decode(json.detect_encoding(data)))
    except UnicodeDecodeError:
        raise LessonError("lesson_file.not_utf8", file=path.name) from None
    except (ValueError, RecursionError) as error:
        raise LessonError("lesson_file.not_toml", file=path.name, why=str(error)) from None
    return _checked_top(values, path.name)


def _checked_top(values: dict[str, Any], file: str) -> TomlTable:
    if isinstance(values.get("version"), int) and values["version"] > VERSION:
        raise LessonError("lesson_file.newer", file=file, version=values["version"], known=VERSION)
    table = TomlTable(values, ("version", "title", "page"), Text("lesson_file.top", file=file))
    table.count("version", 1, VERSION)
    return table


def _read(path: Path, name: str) -> Job[Lesson]:
    return (yield from lesson_from(_top_table(path).values, name, path))


def lesson_from(values: dict[str, Any], name: str, path: Path | None = None) -> Job[Lesson]:
    """Make a lesson of the values of a TOML file."""
    path = path or Path(name)
    table = _checked_top(values, path.name)
    title, tables = table.wording("title", LONGEST_TITLE), table.get("page", list)
    if not tables or not all(isinstance(page, dict) for page in tables):
        raise table.error("page", "not_list")
    version, pages, whole_pages = table.count("version", 1, _UNSTATED_VERSION), list[Page](), []
    for number, keys in enumerate(tables, 1):
        page = TomlTable(dict(keys), _PAGE_KEYS, Text("lesson_file.page", file=path.name, page=number))
        pages.append((yield from _page(page, pages[-1] if pages else None, version, path.parent)))
        whole_pages.append(_with_its_own_drawing(keys, pages[-1]))
    return Lesson(name, title, tuple(pages), values | {"version": VERSION, "page": whole_pages})


def _with_its_own_drawing(keys: dict[str, Any], page: Page) -> dict[str, Any]:
    """Return a page's keys so that it needs no file and no page before it."""
    rules = Stored(settings=page.searches[0].setup.as_stored)
    others = {key: value for key, value in keys.items() if key not in (*READING_KEYS, "set")}
    if isinstance(page.task, Build) and page.task.solution:
        others["task"] = keys["task"] | {"solution": write(page.task.solution)}
    return others | {"maze": write(page.maze, stored=rules)}


def _page(table: TomlTable, earlier: Page | None, version: int, folder: Path) -> Job[Page]:
    """Read one page. A page with no maze of its own keeps that of the page before, and its problem too."""
    problem = PROBLEMS[table.choice("problem", PROBLEMS)] if "problem" in table.values else None
    is_a_new_puzzle = problem and problem.name in PUZZLES and not (earlier and problem.accepts(earlier.maze))
    has_a_file = "file" in table.values
    if problem and is_a_new_puzzle and not has_a_file:
        table.values.setdefault("maze", example_for(problem))
    if earlier and not has_a_file and "maze" not in table.values:
        if misplaced := table.values.keys() & set(READING_KEYS):
            raise table.error(min(misplaced), "nothing_to_read")
        maze, problem = earlier.maze, problem or earlier.searches[0].setup.problem
    else:
        maze, stored = (
            drawing_in_a_file(table, folder, problem)
            if has_a_file
            else drawing_in(table, "maze", problem, version)
        )
        # The rules that a pasted mazeviz file holds stand in for those that the page leaves out.
        table.values = _as_page_keys(stored) | table.values
        problem = problem or problem_called(table.values.get("problem"))
    problem = problem_for(maze, problem)
    if "set" in table.values:
        with table.blaming("set"):
            maze = problem.with_typed(
                maze, {name: str(text) for name, text in table.get("set", dict).items()}
            )
    maze, table.values["order"] = problem.with_order(maze, table.get("order", str, "RDLU"))
    task_values: dict[str, Any] = table.get("task", dict, {})
    predicts = task_values.get("kind") == "predict"
    compares = "second" in table.values or "second_order" in table.values
    implied = "predict" if predicts else "compare" if compares else "explore"
    mode = table.choice("mode", ("explore", "compare", "predict"), implied)
    if (
        (mode != implied and implied != "explore")
        or (predicts and compares)
        or (mode == "predict" and task_values and not predicts)
    ):
        raise table.error("mode", "wrong_mode")
    searches = [_search(table, maze, problem, "search", "order")]
    if mode == "compare":
        searches.append(_search(table, maze, problem, "second", "second_order"))
    for search in searches:
        yield from search.in_slices()
    step = END.step if table.values.get("step") == "end" else table.count("step", 0, 0)
    last = max(search.trace.taken for search in searches)
    if max(search.trace.last_step for search in searches) < step < END.step or (
        mode == "predict" and step == END.step
    ):
        raise table.error("step", "past_the_end", last=last)
    within = table.get("within_step", list, [])
    if len(within) > 2 or not all(type(number) is int and number >= 0 for number in within):
        raise table.error("within_step", "not_a_place")
    task, ask, explain = None, Wording({}), Wording({})
    if "task" in table.values:
        kind = TomlTable(task_values, task_values, table.where, "task.").choice("kind", TASK_KEYS)
        task_table = TomlTable(task_values, ("kind", "explain", *TASK_KEYS[kind]), table.where, "task.")
        task = task_in(task_table, kind, searches, step, version)
        ask = task_table.wording("ask", LONGEST_ASK, required=kind != "predict")
        explain = task_table.wording("explain", LONGEST_ASK, required=False)
    return Page(
        table.wording("text", LONGEST_TEXT, required=False),
        maze,
        tuple(searches),
        mode,
        Position(step, *within),
        cast(Unit, table.choice("step_by", get_args(Unit), "cell")),
        table.get("hide_queue", bool, False),
        table.get("code", bool, False),
        table.get("tree", bool, False),
        table.get("other_edges", bool, table.get("tree", bool, False)),
        task,
        ask,
        explain,
    )


def _as_page_keys(stored: Stored) -> dict[str, Any]:
    setup = Setup.from_stored(stored.settings)
    return {name: value.lower() for name, value in stored.settings} | {"flood": setup.flood} | setup.settings


def _search(table: TomlTable, drawing: Drawing, problem: Problem, search_key: str, order_key: str) -> Search:
    algorithm = every_search()[table.choice(search_key, every_search(), table.get("search", str, "bfs"))]
    moves = table.choice("moves", MOVES, "8" if table.get("diagonal", bool, False) else "4")
    setup = Setup(flood=table.get("flood", bool, False), moves=moves, problem=problem)
    with table.blaming(order_key):
        setup = replace(setup, order=table.get(order_key, str, table.values["order"]))
    for name, usual in setup.settings.items():
        with table.blaming(name):
            setup = setup.with_settings(**{name: table.count(name, 0, usual)})
    with table.blaming(search_key):
        return Search(drawing, replace(setup, algorithm=algorithm))
