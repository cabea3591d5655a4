"""Read a lesson from its TOML file, and check that every page of it can be played."""

import json
import tomllib
from pathlib import Path
from typing import Any, cast, get_args

from mazeviz.bundle import ASSETS
from mazeviz.jobs import Job
from mazeviz.lessons.lesson import Lesson, Page, Wording
from mazeviz.lessons.table import LessonError, TomlTable
from mazeviz.lessons.tasks import (
    MEASURES,
    RELATIONS,
    SECOND,
    Build,
    Prediction,
    Task,
    question,
)
from mazeviz.maze.examples import EXAMPLES, example
from mazeviz.maze.model import Maze, MazeError
from mazeviz.maze.reader import file_bytes, parse
from mazeviz.replay.playback import Unit
from mazeviz.replay.search import Search, Setup
from mazeviz.replay.step import END
from mazeviz.search.catalogue import ALGORITHMS
from mazeviz.words import Text

BUILT_IN = ("wave", "queue", "visited", "path", "stack", "mud")
VERSION = 1
LARGEST_SIDE = 100
_LONGEST_TITLE, _LONGEST_TEXT, _LONGEST_ASK = 36, 360, 180

_PAGE_KEYS = (
    *("text", "maze", "mode", "search", "second", "order", "second_order", "flood", "diagonal"),
    *("step", "step_by", "code", "hide_queue", "task"),
)
_TASK_KEYS = {
    "predict": ("steps",),
    "question": ("ask", "answer"),
    "build": ("ask", "measure", *RELATIONS, "solution"),
}


def find_lesson(name: str) -> Job[Lesson]:
    """A built-in lesson by its name, or a teacher's by its path."""
    if name in BUILT_IN:
        try:
            return (yield from _read(_built_in_file(name), name))
        except LessonError:  # the file is sound, so it is the search that has changed
            raise LessonError("lesson.no_longer_fits") from None
    if not Path(name).suffix and not Path(name).exists():
        raise LessonError("lesson_file.no_such", name=name, names=list(BUILT_IN))
    return (yield from _read(Path(name), str(Path(name).resolve())))


def built_in_title(name: str) -> Wording:
    """For the menu. Reading the whole lesson would run the searches of every page."""
    return _top_table(_built_in_file(name)).wording("title", _LONGEST_TITLE)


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
    if isinstance(values.get("version"), int) and values["version"] > VERSION:
        raise LessonError("lesson_file.newer", file=path.name, version=values["version"], known=VERSION)
    table = TomlTable(values, ("version", "title", "page"), Text("lesson_file.top", file=path.name))
    table.count("version", 1, VERSION)
    return table


def _read(path: Path, name: str) -> Job[Lesson]:
    table = _top_table(path)
    title, tables = table.wording("title", _LONGEST_TITLE), table.get("page", list)
    if not tables or not all(isinstance(page, dict) for page in tables):
        raise table.error("page", "not_list")
    pages: list[Page] = []
    for number, page in enumerate(tables, 1):
        where = Text("lesson_file.page", file=path.name, page=number)
        earlier_maze = pages[-1].maze if pages else None
        pages.append((yield from _page(TomlTable(page, _PAGE_KEYS, where), earlier_maze)))
    return Lesson(name, title, tuple(pages))


def _page(table: TomlTable, earlier_maze: Maze | None) -> Job[Page]:
    maze = earlier_maze if earlier_maze and "maze" not in table.values else _maze(table, "maze")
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
    setups = [_setup(table, "search", "order")]
    if mode == "compare":
        setups.append(_setup(table, "second", "second_order"))

    searches = [Search(maze, setup) for setup in setups]
    for search in searches:
        yield from search.in_slices()
    step = END.step if table.values.get("step") == "end" else table.count("step", 0, 0)
    last = max(search.trace.taken for search in searches)
    if last < step < END.step or (mode == "predict" and step == END.step):
        raise table.error("step", "past_the_end", last=last)
    task, ask, explain = None, Wording({}), Wording({})
    if "task" in table.values:
        kind = TomlTable(task_values, task_values, table.where, "task.").choice("kind", _TASK_KEYS)
        task_table = TomlTable(task_values, ("kind", "explain", *_TASK_KEYS[kind]), table.where, "task.")
        task = _task(task_table, kind, searches, step)
        ask = task_table.wording("ask", _LONGEST_ASK, required=kind != "predict")
        explain = task_table.wording("explain", _LONGEST_ASK, required=False)
    return Page(
        table.wording("text", _LONGEST_TEXT),
        maze,
        tuple(searches),
        mode,
        step,
        cast(Unit, table.choice("step_by", get_args(Unit), "cell")),
        table.get("hide_queue", bool, False),
        table.get("code", bool, False),
        task,
        ask,
        explain,
    )


def _maze(table: TomlTable, key: str) -> Maze:
    text = table.get(key, str)
    if text.isidentifier() and not text.isupper():
        return example(table.choice(key, EXAMPLES))
    try:
        maze = parse(text)
    except MazeError as error:
        raise table.error(key, "quoted", why=error.text) from None
    if max(maze.rows, maze.cols) > LARGEST_SIDE:
        raise table.error(key, "maze_too_large", limit=LARGEST_SIDE)
    return maze


def _setup(table: TomlTable, search_key: str, order_key: str) -> Setup:
    algorithm = ALGORITHMS[table.choice(search_key, ALGORITHMS, table.get("search", str, "bfs"))]
    order = table.get(order_key, str, table.get("order", str, "RDLU"))
    try:
        return Setup(algorithm, order, table.get("flood", bool, False), table.get("diagonal", bool, False))
    except MazeError as error:
        raise table.error(order_key, "quoted", why=error.text) from None


def _task(table: TomlTable, kind: str, searches: list[Search], step: int) -> Task:
    measures = [prefix + name for prefix in ("", SECOND)[: len(searches)] for name in MEASURES]
    if kind == "question":
        return question(table.choice("answer", measures), searches, step)
    if kind == "build":
        return _build(table, measures, searches, step)
    steps = table.count("steps", 1) if "steps" in table.values else None
    trace = searches[0].trace
    if step + (steps or 0) > trace.taken or (step == trace.taken and not trace.moves):
        raise table.error("steps", "past_the_end", last=trace.taken)
    return Prediction(steps)


def _build(table: TomlTable, measures: list[str], searches: list[Search], step: int) -> Build:
    relations = [relation for relation in RELATIONS if relation in table.values]
    if len(relations) != 1:
        raise table.error("equals", "one_relation", relations=list(RELATIONS))
    relation = relations[0]
    target: int | str | None
    if isinstance(table.values[relation], str):
        target = table.choice(relation, [*measures, "none"] if relation == "equals" else measures)
    else:
        target = table.count(relation, 0)
    solution = _maze(table, "solution") if "solution" in table.values else None
    build = Build(table.choice("measure", measures), relation, None if target == "none" else target, solution)
    if build.is_met(searches, step):
        raise table.error(relation, "already_met")
    if solution and not (
        same_frame(solution, searches[0].maze)
        and build.is_met([Search(solution, search.setup) for search in searches], step)
    ):
        raise table.error("solution", "no_solution")
    return build


def same_frame(maze: Maze, given: Maze) -> bool:
    """Whether only walls and mud differ: a build task is not met by moving the goal."""
    return (maze.walls.shape, maze.start, maze.goal) == (given.walls.shape, given.start, given.goal)
