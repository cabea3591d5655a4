"""Read a page's task, and check that it can be done."""

from random import Random

from mazeviz.drawings.drawing import Drawing
from mazeviz.drawings.placing import placed
from mazeviz.formats.examples import example
from mazeviz.formats.older import read_as_before_version_3
from mazeviz.formats.options import Options
from mazeviz.formats.read import read
from mazeviz.formats.write import Stored
from mazeviz.jobs import finish
from mazeviz.problems.catalogue import EXAMPLES
from mazeviz.problems.problem import Problem
from mazeviz.problems.setup import Setup
from mazeviz.session.lessons.table import TomlTable
from mazeviz.session.lessons.tasks import (
    MEASURES,
    RELATIONS,
    SECOND,
    Build,
    Option,
    Prediction,
    Reasoning,
    Task,
    question,
)
from mazeviz.trace.search import Search

LARGEST_SIDE = 100
LONGEST_ASK, _LONGEST_OPTION = 180, 56
TASK_KEYS = {
    "predict": ("steps",),
    "question": ("ask", "answer"),
    "choice": ("ask", "right", "wrong"),
    "build": ("ask", "measure", *RELATIONS, "solution"),
}


def drawing_in(table: TomlTable, key: str, problem: Problem | None, version: int) -> tuple[Drawing, Stored]:
    text = table.get(key, str)
    if text.isidentifier() and not text.isupper():
        return example(table.choice(key, EXAMPLES)), Stored()
    with table.blaming(key):
        reading = (
            read_as_before_version_3(text, problem)
            if version < 3
            else finish(read(text, Options(problem=problem)))
        )
        # The progress that a web page stored for an older lesson is named by its nodes' places.
        drawing = finish(placed(reading.drawing, untangles=version >= 3))
        Setup.from_stored(reading.stored.settings)
    if drawing.extent.side > LARGEST_SIDE:
        raise table.error(key, "maze_too_large", limit=LARGEST_SIDE)
    return drawing, reading.stored


def task_in(table: TomlTable, kind: str, searches: list[Search], step: int, version: int) -> Task:
    measures = [prefix + name for prefix in ("", SECOND)[: len(searches)] for name in MEASURES]
    if kind == "question":
        return question(table.choice("answer", measures), searches, step)
    if kind == "choice":
        return _reasoning(table)
    if kind == "build":
        return _build(table, measures, searches, step, version)
    steps = table.count("steps", 1) if "steps" in table.values else None
    trace = searches[0].trace
    if step + (steps or 0) > trace.taken or (step == trace.taken and not trace.moves):
        raise table.error("steps", "past_the_end", last=trace.taken)
    return Prediction(steps)


def _reasoning(table: TomlTable) -> Reasoning:
    """Read a task with written choices. The options are shuffled, but alike for every student."""
    options = [Option(table.wording("right", _LONGEST_OPTION), None)]
    wrong = table.values.get("wrong")
    if not (
        isinstance(wrong, list) and 1 <= len(wrong) <= 3 and all(isinstance(each, dict) for each in wrong)
    ):
        raise table.error("wrong", "not_options")
    for values in wrong:
        option = TomlTable(values, ("text", "reply"), table.where, "task.wrong.")
        options.append(Option(option.wording("text", _LONGEST_OPTION), option.wording("reply", LONGEST_ASK)))
    Random(str(options[0].text.texts)).shuffle(options)
    return Reasoning(tuple(options))


def _build(table: TomlTable, measures: list[str], searches: list[Search], step: int, version: int) -> Build:
    relations = [relation for relation in RELATIONS if relation in table.values]
    if len(relations) != 1:
        raise table.error("equals", "one_relation", relations=list(RELATIONS))
    relation = relations[0]
    target: float | str | None
    if isinstance(table.values[relation], str):
        target = table.choice(relation, [*measures, "none"] if relation == "equals" else measures)
    elif isinstance(table.values[relation], float):
        target = table.get(relation, float)
    else:
        target = table.count(relation, 0)
    solution = None
    if "solution" in table.values:
        solution, _ = drawing_in(table, "solution", searches[0].setup.problem, version)
    build = Build(table.choice("measure", measures), relation, None if target == "none" else target, solution)
    if build.is_met(searches, step):
        raise table.error(relation, "already_met")
    if solution and not (
        solution.frame == searches[0].drawing.frame
        and build.is_met([Search(solution, search.setup) for search in searches], step)
    ):
        raise table.error("solution", "no_solution")
    return build
