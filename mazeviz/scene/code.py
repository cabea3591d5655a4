"""The listing at one step: the line that has just run, and the values of those that led up to it."""

from collections.abc import Sequence
from functools import lru_cache

from mazeviz.maze.model import Cell
from mazeviz.replay.edits import shows_an_edit
from mazeviz.replay.lines import lines_of, main_line
from mazeviz.replay.search import Setup
from mazeviz.replay.step import WHOLE, Line, Position, Step
from mazeviz.scene.listing import WrittenLine, listing
from mazeviz.scene.parts import Code, CodeLine, LineValue
from mazeviz.scene.values import value_of, widest_value
from mazeviz.search.outlines import OUTLINES
from mazeviz.words import count_from, language, say

_INDENT = "  "  # half the program's, to fit the pane


def code_at(step: Step, kind: str, rival: Setup | None = None) -> Code:
    """A listing is not the code that runs, so where the two part ways, no line is said to have run."""
    search = step.search
    own = listing(search.setup, kind)
    is_edited = shows_an_edit(step if step.part == WHOLE else Step(search, Position(step.number)))
    values = {} if is_edited else _values(step, keeps_to_the_search=rival is not None)
    running = next(reversed(values), None)
    rows = own.trace_back if any(row.name == running for row in own.trace_back) else own.search
    others = listing(rival, kind) if rival else None
    faulty = OUTLINES[search.algorithm.name].faulty

    def shown(row: WrittenLine, above: WrittenLine | None) -> CodeLine:
        is_first = not (above and above.name == row.name)
        return CodeLine(
            text=_text(row),
            value=values.get(row.name) if is_first else None,
            is_running=row.name == running,
            fault=say("code.bug") if row.name == faulty and is_first else "",
            differs=others is not None and rows is own.search and row not in others.search,
        )

    of_one_size = (search.setup, rival) if rival else (search.setup,)
    return Code(
        lines=tuple(map(shown, rows, (None, *rows))),
        widest=_widest(of_one_size, kind, search.maze.walls.shape, language(), count_from()),
        most_lines=max(len(listing(setup, kind).search) for setup in of_one_size),
        warning=say("code.edited") if is_edited else "",
        is_prose=kind == "pseudocode",
    )


def pointing_at(code: Code, cell: Cell) -> Code:
    """With the values that are about this cell lit."""

    def lit(line: CodeLine) -> CodeLine:
        if line.value and line.value.cell == cell:
            return line._replace(value=line.value._replace(is_pointed=True))
        return line

    return code._replace(lines=tuple(map(lit, code.lines)))


@lru_cache(8)
def _widest(
    setups: tuple[Setup, ...], kind: str, shape: tuple[int, ...], spoken: str, first: int
) -> tuple[CodeLine, ...]:
    return tuple(
        CodeLine(
            _text(row),
            LineValue(widest_value(row.name, setup, shape)),
            fault=say("code.bug") if row.name == OUTLINES[setup.algorithm.name].faulty else "",
        )
        for setup in setups
        for row in listing(setup, kind).search + listing(setup, kind).trace_back
    )


def _text(row: WrittenLine) -> str:
    return _INDENT * row.depth + row.text


def _values(step: Step, keeps_to_the_search: bool) -> dict[str, LineValue]:
    """By the name of the line, in the order in which they ran.

    Two listings that are compared come to rest where their searches ended, since that is where they differ.
    """
    search = step.search
    lines = lines_of(search, step.number)
    running = step.line or _running(lines, step)
    has_ended = not running.name or (keeps_to_the_search and step.stage == "result")
    if has_ended and step.number > search.trace.taken:
        step = Step(search, Position(search.trace.taken))
        lines = lines_of(search, step.number)
        running = lines[-1]
    return {line.name: value_of(line, step) for line in _this_turn(lines, running) if line.name}


def _running(lines: Sequence[Line], step: Step) -> Line:
    if step.part == WHOLE:
        return main_line(lines)
    return main_line([line for line in lines if line.position.part == step.part] or lines)


def _this_turn(lines: Sequence[Line], running: Line) -> list[Line]:
    """The lines that have run since each loop around them began its turn."""
    if running.name == "while" and running.position.step > 0:
        return [running]
    parts = (0, running.position.part)
    ran = [line for line in lines if line.position.part in parts and line.position <= running.position]
    loop = {"take": "while", "back": "while_away"}.get(ran[0].name)
    if loop is None or loop == running.name:
        return ran
    return [running._replace(name=loop, holds=True, tried=None), *ran]
