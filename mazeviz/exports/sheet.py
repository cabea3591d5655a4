"""What is on the worksheets: an exercise for each student, then the key to each."""

from collections.abc import Iterator, Sequence

from mazeviz.scene.board import board_at
from mazeviz.scene.network import network_at
from mazeviz.scene.parts import Diagram, Sheet, SheetTable
from mazeviz.scene.spots import states_reached
from mazeviz.scene.table import table_at
from mazeviz.scene.tree import tree_at
from mazeviz.scene.wording import phrase, rules_of_moving, text_for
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
    is_key, problem = blank_rows is None, search.problem
    start, end = Step(search, Position(0)), Step(search, END)
    shown = end if is_key else start
    if blank_rows is None:
        rows = [_row(Step(search, Position(step))) for step in range(search.trace.taken + 1)]
    else:
        rows = [_row(start), *((str(step), "", "") for step in range(1, blank_rows + 1))]
    name = Text(f"search.{search.algorithm.name}.name")
    queue_heading = say("sheet.after", name=phrase(start, "heading"), first=phrase(start, "first"))
    states = states_reached(end) if problem.picture == "board" else []
    has_a_path = search.space.seeks_a_goal and not search.algorithm.is_two_sided
    return Sheet(
        title=say(
            "sheet.key" if is_key else "sheet.title",
            name=name,
            kind=problem.text("sheet.kind"),
            number=number,
        ),
        signature="" if is_key else say("sheet.name"),
        footer=say("sheet.footer", seed=str(seed)),
        instructions=" ".join(filter(None, map(str, _instructions(start)))),
        boards=tuple(board_at(shown, state=state) for state in states),
        walls_are_entered=bool(states) and _enters_a_wall(search),
        diagram=None if states else _diagram(shown, end),
        questions=tuple(_questions(search, is_key)),
        path_note=str(text_for(search, "sheet.path_drawn" if is_key else "sheet.circle_path")) * has_a_path,
        nodes=_table_of_nodes(shown, is_key) if problem.picture == "network" else None,
        steps=SheetTable((say("sheet.step"), say("sheet.taken"), queue_heading), tuple(rows)),
    )


def _enters_a_wall(search: Search) -> bool:
    nodes = (search.trace.adds[entry].node for entry in range(search.trace.added))
    return any(search.maze.walls[search.space.position(node)] for node in nodes)


def _diagram(shown: Step, end: Step) -> Diagram:
    """Return a graph, or a puzzle's tree. An exercise has only the root, and more rows than are needed."""
    if shown.search.problem.picture == "network":
        return network_at(shown, shown.search.network)
    tree, rows = tree_at(shown, other_edges=False), tree_at(end, other_edges=False).rows + (shown != end)
    dots = tuple(dot._replace(place=(dot.place[0], dot.place[1] * tree.rows / rows)) for dot in tree.dots)
    return tree._replace(dots=dots, rows=rows, layers=tuple(f"d {depth}" for depth in range(rows)))


def _table_of_nodes(step: Step, is_key: bool) -> SheetTable:
    table = table_at(step, step.search.network)
    name, _, *columns = table.headings
    rows = tuple((row.name, *(cell * is_key for cell in row.cells)) for row in table.rows)
    return SheetTable((name, *columns), rows)


def _instructions(start: Step) -> Iterator[Text | str]:
    search, setup, problem = start.search, start.search.setup, start.search.problem
    if typed := problem.typed_settings(search.drawing):
        yield problem.text("about")
        for name, text in typed.items():
            yield Text("sheet.setting", name=problem.text(f"setting.{name}"), text=text or "–")
    if problem.picture == "network" and problem.ends:  # by name, since other nodes may be called S or G
        for end, nodes in ("start", search.space.starts), ("goal", search.space.goals):
            yield from (problem.text(f"sheet.{end}", node=search.space.label(node)) for node in nodes)
    if problem.has_directions:
        yield from rules_of_moving(setup)
    else:
        yield problem.order_on_paper(search.drawing)
    yield phrase(start, "rule")
    yield phrase(start, "marking")
    if search.space.seeks_a_goal:
        yield problem.text("sheet.flood" if setup.flood else "sheet.until_goal")
    yield problem.text("sheet.rules", **setup.settings)
    yield problem.text("sheet.write_costs" if search.algorithm.weighs else "sheet.write_distances")
    if problem.has_mud and search.space.is_weighted:
        yield Text("sheet.mud")


def _questions(search: Search, is_key: bool) -> Iterator[str]:
    problem, answers = search.problem, dict[str, object]()
    if search.space.seeks_a_goal:
        answers["measure.moves"] = search.trace.moves
    elif not problem.has_goal:
        answers["sheet.answer"] = problem.answer(search)
    answers["measure.taken"] = search.trace.taken
    if search.space.seeks_a_goal and search.space.is_weighted:
        answers["measure.cost"] = search.cost
    for key, answer in answers.items():
        shown = Text("code.yes" if answer else "code.no") if isinstance(answer, bool) else answer
        shown = Text("lesson.none") if shown is None else shown
        blank = "_" * (30 if isinstance(answer, list) else 6)
        yield say("sheet.blank", name=text_for(search, key), answer=shown if is_key else blank)


def _row(step: Step) -> tuple[str, str, str]:
    label = step.search.space.label
    taken = label(step.search.trace.takes[step.number - 1].node) if step.number else "–"
    waiting = "  ".join(map(label, step.waiting_nodes.tolist()))
    return str(step.number), taken, waiting or say("queue.empty")
