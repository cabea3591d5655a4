"""Read a page's task, and check that it can be done."""

from random import Random

from mazeviz.session.lessons.drawings import drawing_in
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

LONGEST_ASK, _LONGEST_OPTION = 180, 56
TASK_KEYS = {
    "predict": ("steps",),
    "question": ("ask", "answer"),
    "choice": ("ask", "right", "wrong"),
    "build": ("ask", "measure", *RELATIONS, "solution"),
}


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
