"""What is on the worksheets: an exercise for each student, then the key to each."""

from collections.abc import Iterator, Sequence

from mazeviz.scene.board import board_at
from mazeviz.scene.parts import Sheet
from mazeviz.scene.wording import phrase, rules_of_moving
from mazeviz.trace.search import Search
from mazeviz.trace.step import END, Position, Step
from mazeviz.words import Text, say

_SPARE_ROWS = 2  # they keep the table from telling how many steps there are


def sheets(searches: Sequence[Search], seed: int) -> list[Sheet]:
    blank_rows = max(search.trace.taken for search in searches) + _SPARE_ROWS
    numbered = list(enumerate(searches, 1))
    exercises = [_sheet(search, number, seed, blank_rows) for number, search in numbered]
    return exercises + [_sheet(search, number, seed, None) for number, search in numbered]


def _sheet(search: Search, number: int, seed: int, blank_rows: int | None) -> Sheet:
    """Make an exercise with so many empty rows, or with None, its key."""
    is_key = blank_rows is None
    start = Step(search, Position(0))
    if blank_rows is None:
        rows = [_row(Step(search, Position(step))) for step in range(search.trace.taken + 1)]
    else:
        rows = [_row(start), *((str(step), "", "") for step in range(1, blank_rows + 1))]
    name = Text(f"search.{search.algorithm.name}.name")
    queue_heading = say("sheet.after", name=phrase(start, "heading"), first=phrase(start, "first"))
    return Sheet(
        title=say("sheet.key" if is_key else "sheet.title", name=name, number=number),
        signature="" if is_key else say("sheet.name"),
        footer=say("sheet.footer", seed=str(seed)),
        instructions=" ".join(map(str, _instructions(start))),
        board=board_at(Step(search, END) if is_key else start),
        questions=tuple(_questions(search, is_key)),
        path_note=say("sheet.path_drawn" if is_key else "sheet.circle_path"),
        headings=(say("sheet.step"), say("sheet.taken"), queue_heading),
        rows=tuple(rows),
    )


def _instructions(start: Step) -> Iterator[Text]:
    search, setup = start.search, start.search.setup
    yield from rules_of_moving(setup)
    yield phrase(start, "rule")
    yield phrase(start, "marking")
    yield Text("sheet.flood" if setup.flood else "sheet.until_goal")
    yield Text("sheet.write_costs" if search.algorithm.weighs else "sheet.write_distances")
    if search.space.is_weighted:
        yield Text("sheet.mud")


def _questions(search: Search, is_key: bool) -> Iterator[str]:
    answers = {"moves": search.trace.moves, "taken": search.trace.taken}
    if search.space.is_weighted:
        answers["cost"] = search.trace.cost
    for name, answer in answers.items():
        shown = say("lesson.none") if answer is None else answer
        yield say("sheet.blank", name=Text(f"measure.{name}"), answer=shown if is_key else "______")


def _row(step: Step) -> tuple[str, str, str]:
    label = step.search.space.label
    taken = label(step.current.node) if step.current else "–"
    waiting = "  ".join(map(label, step.waiting_nodes.tolist()))
    return str(step.number), taken, waiting or say("queue.empty")
